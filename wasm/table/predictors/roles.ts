// Which columns are predictors, and why the others are not.

import type { ColumnType } from "../../schema/reading.ts";
import type { Context } from "../context.ts";
import type { OutcomeColumns } from "../outcome/proposal.ts";
import { isIdentifier, isRowNames, uniqueness } from "../patients/identifiers.ts";
import { counted } from "../text.ts";
import { roughLevelCount } from "../values/categories.ts";
import type { Variable } from "../values/variable.ts";
import type { Heading } from "../words/headings.ts";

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
  leaks: Map<Variable, string>,
  unsteady: Map<Variable, string>,
): Role[] {
  const { variables, given, settings, named } = context;
  const own = new Set(Object.values(columns ?? {}));
  const chosenOnly = given.predictors && new Set(given.predictors.map(named));
  const filter = given.where && named(given.where.column);
  return variables.map((variable, at): Role => {
    const chosen = settings.get(variable.name)?.type;
    const valueType = variable.kind === "text" ? "category" : "number";
    const givesAway = leaks.has(variable) || own.has(variable);
    if (chosen === "number" || chosen === "category" || (!chosen && chosenOnly?.has(variable))) {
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
        : chosenOnly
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
