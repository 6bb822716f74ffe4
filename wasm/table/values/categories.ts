// A column as categories, with the spellings and synonyms of each merged.

import { labelKey, naturalOrder, spellingKey } from "../text.ts";
import { synonymKeys } from "../words/synonyms.ts";
import { TEXT } from "./cells.ts";
import { isFilled, type Variable } from "./variable.ts";

export interface Categories {
  /** In the order in which the file first has them. Each is the commonest of its spellings. */
  labels: string[];
  /** The rows that each has. */
  counts: number[];
  /** Each row's position in `labels`, or -1 if the cell is missing. */
  codes: Int32Array;
  /** Spellings that were merged into another. */
  variants: { spelling: string; label: string }[];
}

const cache = new WeakMap<Variable, Categories>();

interface Spelling {
  text: string;
  count: number;
}

/** A column's distinct spellings, and each row's position among them or -1. */
function spellingsOf(variable: Variable): { spellings: Spelling[]; positions: Int32Array } {
  const { cells, values, kind, textKinds } = variable;
  const spellings: Spelling[] = [];
  // A number stands for itself, so that 1 and 1.0 are one category.
  const byNumber = new Map<number, number>();
  const byText = new Int32Array(cells.texts.length).fill(-1);
  const positions = new Int32Array(cells.length).fill(-1);
  for (let row = 0; row < cells.length; row++) {
    const code = cells.forms[row] === TEXT ? cells.code(row) : -1;
    let position = code < 0 ? (byNumber.get(values[row]) ?? -1) : byText[code];
    if (position < 0) {
      if (!isFilled(variable, row)) continue;
      const numeric = kind !== "date" && (code < 0 || (kind === "number" && textKinds[code] === "value"));
      position = spellings.push({ text: numeric ? String(values[row]) : cells.text(row), count: 0 }) - 1;
      if (code < 0) byNumber.set(values[row], position);
      else byText[code] = position;
    }
    spellings[position].count++;
    positions[row] = position;
  }
  return { spellings, positions };
}

/** Keys that are equal for the labels that name one category. */
export function categoryKeys(labels: string[]): string[] {
  return synonymKeys(labels.map(spellingKey));
}

export function categoriesOf(variable: Variable): Categories {
  const known = cache.get(variable);
  if (known) return known;
  const { spellings, positions } = spellingsOf(variable);
  const keys = categoryKeys(spellings.map(({ text }) => text));
  const codeOfKey = new Map([...new Set(keys)].map((key, code) => [key, code]));
  const codeOf = keys.map((key) => codeOfKey.get(key) ?? -1);
  const groups = Array.from(codeOfKey, (): Spelling[] => []);
  for (const [at, spelling] of spellings.entries()) groups[codeOf[at]].push(spelling);
  const labels = groups.map(
    (group) => group.sort((a, b) => b.count - a.count || naturalOrder(a.text, b.text))[0].text,
  );
  const variants = spellings
    .map(({ text }, at) => ({ spelling: text, label: labels[codeOf[at]] }))
    .filter(({ spelling, label }) => spelling !== label);
  const counts = groups.map((group) => group.reduce((sum, { count }) => sum + count, 0));
  const codes = groups.length === keys.length ? positions : positions.map((at) => (at < 0 ? at : codeOf[at]));
  const categories = { labels, counts, codes, variants };
  cache.set(variable, categories);
  return categories;
}

/** The label of the category that the user names by any of its spellings. */
export function labelNamed({ labels, variants }: Categories, value: string): string | undefined {
  const key = labelKey(value);
  return (
    labels.find((label) => labelKey(label) === key) ??
    variants.find(({ spelling }) => labelKey(spelling) === key)?.label
  );
}

/** The number of distinct values, exactly if they are few, without listing those of a large column. */
export function roughLevelCount(variable: Variable): number {
  const { kind, distinct, cells } = variable;
  if (kind !== "text" && distinct.length > 16) return distinct.length;
  return cells.texts.length > 200 ? cells.texts.length : categoriesOf(variable).labels.length;
}
