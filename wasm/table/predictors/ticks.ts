// Columns that have a tick, such as "x" or 1, in some rows and are left empty in the others.

import type { Column } from "../../cohort.ts";
import { categoriesOf, roughLevelCount } from "../values/categories.ts";
import { evidenceOf } from "../values/conventions.ts";
import type { Variable } from "../values/variable.ts";
import { senseOf } from "../words/senses.ts";

/** The category of the rows without a tick. */
export const UNTICKED = "(empty)";

export function isTicked(variable: Variable): boolean {
  const { cells, filled } = variable;
  const empty = cells.length - filled;
  if (empty < cells.length / 20 || roughLevelCount(variable) !== 1) return false;
  return evidenceOf(cells).counts[0] === empty && senseOf(categoriesOf(variable).labels[0]) === "yes";
}

/** A column of categories with its empty cells as the reference category, or else as missing. */
export function withEmptyAs(meaning: "unticked" | "missing", column: Column): Column {
  const { name, values, levels } = column;
  if ((meaning === "unticked") === (levels[0] === UNTICKED)) return column;
  return meaning === "unticked"
    ? {
        name,
        values: values.map((code) => (Number.isNaN(code) ? 0 : code + 1)),
        levels: [UNTICKED, ...levels],
      }
    : { name, values: values.map((code) => (code > 0 ? code - 1 : Number.NaN)), levels: levels.slice(1) };
}
