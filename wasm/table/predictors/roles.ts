// Which columns are predictors, and why the others are not.

import type { ColumnType } from "../../schema/reading.ts";
import { counted } from "../../words.ts";
import type { Context } from "../context.ts";
import type { OutcomeColumns } from "../outcome/proposal.ts";
import { isIdentifier, isRowNames, uniqueness } from "../patients/identifiers.ts";
import { roughLevelCount } from "../values/categories.ts";
import type { Variable } from "../values/variable.ts";
import { type Heading, says } from "../words/headings.ts";
import { CLUSTERS } from "../words/vocabulary.ts";
import { isTicked } from "./ticks.ts";

/** A text column with more distinct values than this is not proposed as a predictor. */
export const MOST_PROPOSED_CATEGORIES = 100;

export interface Role {
  variable: Variable;
  type: ColumnType;
  role: "predictor" | "outcome" | "unused";
  reason: string | null;
  /** Whether it would give the outcome away. */
  leaks: boolean;
}

function isPaperwork({ words, concepts }: Heading): boolean {
  return concepts.has("note") || (words.length > 1 && /^(complete|timestamp)$/.test(words.at(-1) ?? ""));
}

export const LABELS_GROUPS = "Its numbers label centres or other groups. Make it a category to use it.";
const CONSTANT = "It has the same value in every row.";

type Proposed = [type: ColumnType, reason: string | null];

function proposeForNumbers({ heading, whole, min, max, distinct }: Variable): Proposed {
  if (min === max) return ["ignored", CONSTANT];
  const codes = whole && distinct.length > 2;
  const [subject, ...rest] = heading.words.filter((word) => !/^(code|no|nr|number)$/.test(word));
  if (codes && CLUSTERS.has(subject) && rest.length === 0) return ["ignored", LABELS_GROUPS];
  if (codes && min >= 5000 && says(heading, "start") && heading.foreign.length === 0)
    return ["date", "It seems to hold dates."];
  return ["number", null];
}

function proposeForTexts(variable: Variable): Proposed {
  const levels = roughLevelCount(variable);
  if (levels === 1) return ["ignored", CONSTANT];
  const mostlyUnique =
    levels >= Math.min(10, Math.max(5, variable.cells.length)) && uniqueness(variable) > 0.6;
  if (levels <= MOST_PROPOSED_CATEGORIES && !mostlyUnique) return ["category", null];
  return [
    "identifier",
    `It has about ${counted(levels, "different text")}: names or free text, not categories.`,
  ];
}

/** The type that the values suggest, and why such a column is no predictor if it is none. */
function proposeType(variable: Variable, first: boolean): Proposed {
  const { kind, heading } = variable;
  if (kind === "empty") return ["ignored", "It is empty."];
  if (isIdentifier(variable)) return ["identifier", "It is an identifier."];
  if (isRowNames(variable, first)) return ["identifier", "It names or numbers the rows."];
  if (kind === "date") return ["date", "It holds dates."];
  if (isPaperwork(heading)) return ["ignored", "It is about the record, not the patient."];
  if (isTicked(variable)) return ["category", null];
  return kind === "number" ? proposeForNumbers(variable) : proposeForTexts(variable);
}

/** `leaks` and `unsteady` give the reasons against some columns. A type that the user set overrules them. */
export function assignRoles(
  context: Context,
  id: Variable | null,
  columns: OutcomeColumns | null,
  leaks: Map<Variable, string>,
  unsteady: Map<Variable, string>,
): Role[] {
  const { variables, given, settings, named } = context;
  const own = new Set(Object.values(columns ?? {}));
  const chosenOnly = given.predictors && new Set(given.predictors.map(named));
  const categories = given.categories && new Set(given.categories.map(named));
  const listedType = (variable: Variable) => {
    // A saved list must not make a predictor of a column that has since been named as the outcome.
    if (!chosenOnly?.has(variable) || own.has(variable)) return undefined;
    const category = categories?.has(variable) ?? (variable.kind === "text" || isTicked(variable));
    return category ? "category" : "number";
  };
  const filter = given.where && named(given.where.column);
  const objection = (variable: Variable) =>
    leaks.get(variable) ??
    unsteady.get(variable) ??
    (variable === filter ? "It selects the rows." : chosenOnly && "It is not among the chosen predictors.");
  return variables.map((variable, at): Role => {
    const { name, kind } = variable;
    const as = (role: Role["role"], type: ColumnType, reason: string | null, givesAway = false) => ({
      variable,
      type,
      role,
      reason,
      leaks: givesAway,
    });
    const chosen = settings.get(name)?.type ?? listedType(variable);
    if (chosen === "number" || chosen === "category")
      return as("predictor", chosen, null, leaks.has(variable) || own.has(variable));
    if (own.has(variable)) {
      const type = kind === "date" ? "date" : variable === columns?.status ? "category" : "number";
      return as("outcome", type, "It is part of the outcome.", true);
    }
    if (chosen) return as("unused", chosen, `Its type was set to ${chosen}.`);
    if (variable === id) return as("unused", "identifier", "It identifies the patient.");
    const [type, unfit] = proposeType(variable, at === 0);
    if (unfit) return as("unused", type, unfit);
    const reason = objection(variable);
    return reason ? as("unused", "ignored", reason, leaks.has(variable)) : as("predictor", type, null);
  });
}
