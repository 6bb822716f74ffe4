// Columns that are known only once the outcome is, and so would give it away.

import type { PatientOutcomes } from "../outcome/outcome.ts";
import type { OutcomeColumns, Proposal } from "../outcome/proposal.ts";
import { categoriesOf, roughLevelCount } from "../values/categories.ts";
import { determines, stepsTogether } from "../values/likeness.ts";
import { isFilled, type Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";

/** Fewer rows than this can match the outcome by chance. */
const ROWS_TO_PROVE_A_COPY = 24;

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

/** Each such column outside the outcome itself, with the reason. */
export function findLeaks(
  variables: Variable[],
  { columns, endpoints }: Proposal,
  outcomes: PatientOutcomes | null,
): Map<Variable, string> {
  const own = new Set(Object.values(columns ?? {}));
  const endpointColumns = new Set(endpoints.flatMap(({ change }) => [change.time, change.event]));
  const leaks = new Map<Variable, string>();
  for (const variable of variables) {
    if (variable.kind === "empty" || variable.kind === "date" || own.has(variable)) continue;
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
  return leaks;
}
