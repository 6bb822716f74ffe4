// Tells of categories that were merged, and of those that perhaps should be.

import { listed } from "../../words.ts";
import type { Context } from "../context.ts";
import { quote, spellingKey } from "../text.ts";
import { categoriesOf } from "../values/categories.ts";
import type { Variable } from "../values/variable.ts";

export function noteMergedSpellings({ warnings }: Context, variables: Variable[]): void {
  const merges = variables.flatMap((variable) =>
    categoriesOf(variable).variants.map((variant) => ({ ...variant, name: variable.name })),
  );
  if (merges.length === 0) return;
  const places = listed(
    merges,
    ({ spelling, label, name }) => `${quote(spelling)} as ${quote(label)} in ${quote(name)}`,
  );
  warnings.push({
    code: "merged_spellings",
    message: `Spellings of one category were merged: ${places}.`,
  });
}

/** Whether `rare` could be `common` cut short, or with a letter wrong. Numerals, as in "Stage III", are no slips. */
function resembles(rare: string, common: string): boolean {
  const [a, b] = [rare, common].map(spellingKey);
  if (a.length < 4 || /\d|\b([IVX]+|[A-Z])[a-c]?$/.test(rare)) return false;
  const at = [...a].findIndex((letter, place) => letter !== b[place]);
  const tails = (text: string) => [text.slice(at), text.slice(at + 1)];
  return at < 0 || (at > 0 && tails(a).some((tail) => tails(b).includes(tail)));
}

export function noteLikelySlips({ warnings }: Context, variables: Variable[]): void {
  const slips = variables.flatMap((variable) => {
    const { labels, counts } = categoriesOf(variable);
    return labels.flatMap((label, code) => {
      const meant =
        counts[code] <= 3 &&
        labels.find((other, at) => counts[at] >= 4 * counts[code] && resembles(label, other));
      return meant ? `${quote(label)} and ${quote(meant)} in ${quote(variable.name)}` : [];
    });
  });
  if (slips.length === 0) return;
  warnings.push({
    code: "similar_categories",
    message: `Kept as different categories: ${listed(slips, String)}. If one is a slip, correct it in the file.`,
  });
}
