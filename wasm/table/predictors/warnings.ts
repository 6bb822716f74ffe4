// What a user should know about the predictors.
import type { Column } from "../../cohort.ts";
import type { Diagnostic } from "../../error.ts";
import { listed } from "../../words.ts";
import { quote } from "../text.ts";
import { LABELS_GROUPS, type Role } from "./roles.ts";

/** Pairs of numeric columns with equal values. Only columns that agree on a few rows are compared in full. */
function copiedColumns(predictors: Column[]): [string, string][] {
  const seen = new Map<number, Column>();
  return predictors.flatMap((column): [string, string][] => {
    if (column.levels.length > 0 || column.values.length < 20) return [];
    const key = column.values
      .subarray(0, 40)
      .reduce((sum, value, at) => sum + (value || 0) * Math.sqrt(at + 2), 0);
    const earlier = seen.get(key);
    if (!earlier) seen.set(key, column);
    return earlier?.values.every((value, at) => Object.is(value, column.values[at]))
      ? [[column.name, earlier.name]]
      : [];
  });
}

export function columnWarnings(
  roles: Role[],
  predictors: Column[],
  isChosen: (role: Role) => boolean,
): Diagnostic[] {
  const names = (among: Role[]) => listed(among, ({ variable }) => quote(variable.name));
  const warnings: Diagnostic[] = [];
  const left = roles.filter(({ role, leaks }) => role === "unused" && leaks);
  if (left.length > 0)
    warnings.push({
      code: "leaks_left_out",
      message: `Left out as likely to leak the outcome: ${names(left)}.`,
    });
  const kept = roles.filter(({ role, leaks }) => role === "predictor" && leaks);
  if (kept.length > 0)
    warnings.push({
      code: "leaks_kept",
      message: `Used as you chose, but likely to leak the outcome and flatter every result: ${names(kept)}.`,
    });
  const labels = roles.filter(({ reason }) => reason === LABELS_GROUPS);
  if (labels.length > 0)
    warnings.push({
      code: "labels_left_out",
      message: `Left out as numbers that label centres or other groups: ${names(labels)}. To adjust for one, make it a category.`,
    });
  const coded = roles.filter((role) => {
    const { whole, distinct, min, max } = role.variable;
    return (
      role.type === "number" &&
      role.role === "predictor" &&
      !isChosen(role) &&
      whole &&
      distinct.length > 2 &&
      min >= 0 &&
      max <= 6
    );
  });
  if (coded.length > 0) {
    warnings.push({
      code: "coded_numbers",
      message: `Read as numbers, but may be codes: ${names(coded)}. If they name groups, make them categories.`,
    });
  }
  const copies = copiedColumns(predictors);
  if (copies.length > 0)
    warnings.push({
      code: "copied_columns",
      message: `${listed(copies, ([copy, first]) => `${quote(copy)} copies ${quote(first)}`)}.`,
    });
  return warnings;
}
