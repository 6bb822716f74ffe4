// A column as categories, with spellings that differ only in case and spacing merged.

import { naturalOrder, spellingKey } from "../text.ts";
import { TEXT } from "./cells.ts";
import { isFilled, type Variable } from "./variable.ts";

interface Categories {
  /** In the order in which the file first has them. Each is the commonest of its spellings. */
  labels: string[];
  /** Each row's position in `labels`, or -1 if the cell is missing. */
  codes: Int32Array;
  /** Spellings that were merged into another. */
  variants: { spelling: string; label: string }[];
}

const cache = new WeakMap<Variable, Categories>();

export function categoriesOf(variable: Variable): Categories {
  const known = cache.get(variable);
  if (known) return known;
  const { cells, values, kind, textKinds } = variable;
  const groups: { spelling: string; count: number }[][] = [];
  const groupOf = new Map<string, number>();
  // A number stands for itself, so that 1 and 1.0 are one category.
  const seen = new Map<number, { count: number; code: number }>();
  const byText = new Array<{ count: number; code: number } | undefined>(cells.texts.length);
  const codes = new Int32Array(cells.length).fill(-1);
  for (let row = 0; row < cells.length; row++) {
    const text = cells.forms[row] === TEXT ? cells.code(row) : -1;
    let entry = text < 0 ? seen.get(values[row]) : byText[text];
    if (!entry) {
      if (!isFilled(variable, row)) continue;
      const numeric = text < 0 || (kind === "number" && textKinds[text] === "value");
      const spelling = numeric && kind !== "date" ? String(values[row]) : cells.text(row);
      const code = groupOf.get(spellingKey(spelling)) ?? groups.push([]) - 1;
      groupOf.set(spellingKey(spelling), code);
      const created = { spelling, count: 0, code };
      groups[code].push(created);
      if (text < 0) seen.set(values[row], created);
      else byText[text] = created;
      entry = created;
    }
    entry.count++;
    codes[row] = entry.code;
  }
  for (const group of groups) group.sort((a, b) => b.count - a.count || naturalOrder(a.spelling, b.spelling));
  const labels = groups.map(([{ spelling }]) => spelling);
  const variants = groups.flatMap((group, code) =>
    group
      .filter(({ spelling }) => spelling !== labels[code])
      .map(({ spelling }) => ({ spelling, label: labels[code] })),
  );
  const categories = { labels, codes, variants };
  cache.set(variable, categories);
  return categories;
}

/** The number of distinct values, exactly up to MANY, without listing those of a large column. */
export function roughLevelCount(variable: Variable): number {
  const { kind, distinct, cells } = variable;
  if (kind !== "text" && distinct.length > 16) return distinct.length;
  return cells.texts.length > 200 ? cells.texts.length : categoriesOf(variable).labels.length;
}
