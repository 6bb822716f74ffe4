// A typed column, cut down to the patients in use.

import type { Column } from "../../cohort.ts";
import { SurvsvmError } from "../../error.ts";
import type { Reading } from "../../schema/reading.ts";
import { formatCount } from "../../words.ts";
import { limits } from "../limits.ts";
import { naturalOrder, quote } from "../text.ts";
import { categoriesOf, labelNamed } from "../values/categories.ts";
import { cellKind, type Variable } from "../values/variable.ts";
import { isTicked, withEmptyAs } from "./ticks.ts";

/** Whether `rows` is every row of the column. Merged patients are fewer, so their rows never are. */
function isEveryRow(variable: Variable, rows: Int32Array): boolean {
  return rows.length === variable.values.length;
}

function hasLimits({ textKinds }: Variable): boolean {
  return textKinds.includes("below") || textKinds.includes("above");
}

export function numberColumn(
  variable: Variable,
  rows: Int32Array,
  belowLimit: Reading["belowLimit"],
): Column {
  const { name, values: all } = variable;
  const adjusts = (belowLimit === "half" || belowLimit === "missing") && hasLimits(variable);
  if (isEveryRow(variable, rows) && !adjusts) return { name, values: all, levels: [] };
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) values[at] = all[rows[at]];
  for (let at = 0; adjusts && at < rows.length; at++) {
    if (cellKind(variable, rows[at]) === "below") values[at] *= belowLimit === "half" ? 0.5 : Number.NaN;
  }
  return { name, values, levels: [] };
}

export function categoryColumn(variable: Variable, rows: Int32Array, reference?: string): Column {
  const { name } = variable;
  const categories = categoriesOf(variable);
  const { labels, codes } = categories;
  const used = new Uint8Array(labels.length);
  for (const row of rows) if (codes[row] >= 0) used[codes[row]] = 1;
  const present = labels.filter((_, code) => used[code]);
  if (present.length > limits.categories) {
    const message = `${quote(name)} has ${formatCount(present.length)} categories, and the limit is ${formatCount(limits.categories)}. Group them, or leave the column out.`;
    throw new SurvsvmError("too_large", message, { column: name });
  }
  const first = reference && labelNamed(categories, reference);
  const levels = present.sort((a, b) => Number(b === first) - Number(a === first) || naturalOrder(a, b));
  const positions = new Map(levels.map((level, at) => [level, at]));
  const positionOf = labels.map((label) => positions.get(label) ?? Number.NaN);
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++)
    values[at] = codes[rows[at]] < 0 ? Number.NaN : positionOf[codes[rows[at]]];
  return isTicked(variable) ? withEmptyAs("unticked", { name, values, levels }) : { name, values, levels };
}
