// Which columns are predictors, and why the others are not.
import type { ColumnType } from "../schema/reading.ts";
import { categoriesOf, roughLevelCount } from "./categories.ts";
import type { Context } from "./context.ts";
import { type Heading, says } from "./headings.ts";
import { isIdentifier, isRowNames, uniqueness } from "./identifiers.ts";
import { determines, stepsTogether } from "./likeness.ts";
import type { PatientOutcomes } from "./outcome.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { counted } from "./text.ts";
import { isFilled, type Variable } from "./variable.ts";

/** A text column with more distinct values than this is not proposed as a predictor. */
export const MOST_PROPOSED_CATEGORIES = 100;
/** Fewer rows than this can match the outcome by chance. */
const ROWS_TO_PROVE_A_COPY = 24;

export interface Role {
  variable: Variable;
  type: ColumnType;
  role: "predictor" | "outcome" | "unused";
  reason: string | null;
  /** Whether it would give the outcome away. */
  leaks: boolean;
}

function namesFollowUp({ name, heading, valued, kind, cells }: Variable): boolean {
  if (says(heading, "before")) return false;
  const alone = heading.foreign.length === 0;
  const timed = says(heading, "time", "unit", "date", "status");
  if (
    says(heading, "death", "alive", "survival", "censor", "event", "endpoint") ||
    heading.words.includes("follow")
  )
    return true;
  if (says(heading, "followUp", "last", "end")) return alone || timed || says(heading, "age");
  // "Tumour free" is a finding of the follow-up.
  if (
    says(heading, "status") &&
    cells.texts.length < 20 &&
    cells.texts.some((text) => /\bfree$|^ned$/i.test(text))
  )
    return true;
  if (says(heading, "age", "person", "id")) return false;
  if (says(heading, "start"))
    return alone && /start|entry|begin/.test(heading.stem) && valued > 0 && kind === "number";
  // A lone letter, such as T for the size of a tumour, says too little.
  return (
    alone &&
    name.length > 1 &&
    (says(heading, "failure", "cause", "status") || heading.words.includes("time"))
  );
}

/** Whether a column holds the follow-up time in many rows, as the time to another endpoint does for the censored. */
function sharesTimes(variable: Variable, time: Variable): boolean {
  if (
    variable.kind !== "number" ||
    time.kind === "date" ||
    time.distinct.length < 12 ||
    variable.distinct.length < 12
  )
    return false;
  const rows = Math.min(300, time.values.length);
  let equal = 0;
  for (let row = 0; row < rows; row++) equal += Number(variable.values[row] === time.values[row]);
  return equal > rows / 4 || stepsTogether(variable, time) >= ROWS_TO_PROVE_A_COPY;
}

/** Whether a time never exceeds the follow-up, though it would if the patients were shuffled. */
function liesWithinFollowUp({ name, heading, kind, values }: Variable, time: Variable): boolean {
  if (kind !== "number" || time.kind === "date" || !(says(heading, "time", "unit") || /time$/i.test(name)))
    return false;
  let shuffled = 0;
  for (let row = 0; row < values.length; row++) {
    if (values[row] > time.values[row]) return false;
    shuffled += Number(values[row] > time.values[(row + (values.length >> 1)) % values.length]);
  }
  return shuffled >= 8;
}

/** Why the values of a column give the outcome away, or null. */
function leakIn(
  variable: Variable,
  columns: OutcomeColumns,
  { rows, events }: PatientOutcomes,
): string | null {
  if (sharesTimes(variable, columns.time)) return "It repeats the follow-up time.";
  if (liesWithinFollowUp(variable, columns.time))
    return "It is the time of something that happened during follow-up.";
  if (rows.length < ROWS_TO_PROVE_A_COPY) return null;
  const settles = (code: (row: number) => number) =>
    determines(
      rows.length,
      (at) => code(rows[at]),
      (at) => events[at],
    ) && [0, 1].every((side) => events.filter((event) => event === side).length >= 5);
  if (variable.filled < variable.cells.length && settles((row) => Number(isFilled(variable, row)))) {
    return "Whether it is filled in gives the outcome away.";
  }
  const levels = variable.kind === "text" ? roughLevelCount(variable) : variable.distinct.length;
  const most = variable.kind === "text" ? rows.length / 8 : 3;
  if (variable.filled < 0.9 * variable.cells.length || levels > most) return null;
  const codes = variable.kind === "text" ? categoriesOf(variable).codes : null;
  return settles((row) => (codes ? codes[row] : variable.values[row] - variable.min))
    ? "Its value gives the status away."
    : null;
}

function isPaperwork({ words, concepts }: Heading): boolean {
  return concepts.has("note") || (words.length > 1 && /^(complete|timestamp)$/.test(words.at(-1) ?? ""));
}

/** The type that the values suggest, and why such a column is no predictor if it is none. */
function proposeType(variable: Variable, first: boolean): [ColumnType, string | null] {
  const { kind, heading, cells } = variable;
  if (kind === "empty") return ["ignored", "It is empty."];
  if (isIdentifier(variable)) return ["identifier", "It is an identifier."];
  if (isRowNames(variable, first)) return ["identifier", "It names or numbers the rows."];
  if (kind === "date") return ["date", "It holds dates."];
  if (isPaperwork(heading)) return ["ignored", "It is about the record, not the patient."];
  if (kind === "number")
    return variable.min === variable.max
      ? ["ignored", "It has the same value in every row."]
      : ["number", null];
  const levels = roughLevelCount(variable);
  if (levels === 1) return ["ignored", "It has the same value in every row."];
  if (
    levels > MOST_PROPOSED_CATEGORIES ||
    (levels >= Math.min(10, Math.max(5, cells.length)) && uniqueness(variable) > 0.6)
  ) {
    return [
      "identifier",
      `It has about ${counted(levels, "different text")}: names or free text, not categories.`,
    ];
  }
  return ["category", null];
}

export function assignRoles(
  context: Context,
  id: Variable | null,
  columns: OutcomeColumns | null,
  outcomes: PatientOutcomes | null,
  unsteady: Map<Variable, string>,
  endpointColumns: Set<string | null | undefined>,
): Role[] {
  const { variables, given, settings, named } = context;
  const own = new Set(Object.values(columns ?? {}));
  const listed = given.predictors && new Set(given.predictors.map(named));
  const filter = given.where && named(given.where.column);
  const leaks = new Map<Variable, string>();
  for (const variable of variables) {
    if (variable.kind === "empty" || variable.kind === "date" || variable === id || own.has(variable))
      continue;
    const reason = endpointColumns.has(variable.name)
      ? "It belongs to another endpoint."
      : namesFollowUp(variable)
        ? "Its heading says that it describes the outcome or the follow-up."
        : columns && outcomes && leakIn(variable, columns, outcomes);
    if (reason) leaks.set(variable, reason);
  }
  // The status that goes with another endpoint's time: "metastasis" beside "metastasis_time".
  const stems = new Set(
    [...leaks.keys()]
      .filter(({ heading }) => says(heading, "time", "unit"))
      .map(({ heading }) => heading.stem),
  );
  for (const variable of variables) {
    const { heading } = variable;
    if (heading.stem !== "" && stems.has(heading.stem) && !leaks.has(variable) && !own.has(variable))
      leaks.set(variable, "It belongs to another endpoint.");
  }

  return variables.map((variable, at): Role => {
    const chosen = settings.get(variable.name)?.type;
    const valueType = variable.kind === "text" ? "category" : "number";
    const givesAway = leaks.has(variable) || own.has(variable);
    if (chosen === "number" || chosen === "category" || (!chosen && listed?.has(variable))) {
      return { variable, type: chosen ?? valueType, role: "predictor", reason: null, leaks: givesAway };
    }
    if (own.has(variable)) {
      const type = variable.kind === "date" ? "date" : variable === columns?.status ? "category" : "number";
      return { variable, type, role: "outcome", reason: "It is part of the outcome.", leaks: true };
    }
    if (chosen)
      return {
        variable,
        type: chosen,
        role: "unused",
        reason: `Its type was set to ${chosen}.`,
        leaks: false,
      };
    const [type, plainReason] =
      variable === id
        ? (["identifier", "It identifies the patient."] as const)
        : proposeType(variable, at === 0);
    const reason =
      plainReason ??
      leaks.get(variable) ??
      unsteady.get(variable) ??
      (variable === filter
        ? "It selects the rows."
        : listed
          ? "It is not among the chosen predictors."
          : null);
    const left = reason !== null && plainReason === null;
    return {
      variable,
      type: left ? "ignored" : type,
      role: reason ? "unused" : "predictor",
      reason,
      leaks: left && givesAway,
    };
  });
}
