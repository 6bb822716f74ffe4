// A row of headings to the names of the columns.

import { tidy } from "../text.ts";
import { isBlank, looksLikeValue } from "./header.ts";

/**
 * Headings completed from a row of merged cells above them: an empty one takes the cell above, and a repeated one,
 * such as "Months" under both "OS" and "PFS", is prefixed with its group.
 */
export function withGroups(headings: string[], above: string[] = []): string[] {
  const groups = above.filter((cell) => !isBlank(cell));
  if (groups.length < 2 || above[0].startsWith("#") || groups.some(looksLikeValue)) return headings;
  const uses = new Map<string, number>();
  for (const heading of headings) uses.set(heading, (uses.get(heading) ?? 0) + 1);
  let group = "";
  return headings.map((heading, at) => {
    const own = above[at] ?? "";
    if (!isBlank(own)) group = own;
    if (isBlank(heading)) return own;
    return uses.get(heading) === 1 ? heading : `${group} ${heading}`;
  });
}

/** Distinct, non-empty names for `width` columns. */
export function columnNames(headings: string[], width: number): string[] {
  const uses = new Map<string, number>();
  return Array.from({ length: width }, (_, column) => {
    const base = tidy(headings[column] ?? "") || `column ${column + 1}`;
    let name = base;
    while (uses.has(name)) {
      uses.set(base, (uses.get(base) ?? 1) + 1);
      name = `${base} (${uses.get(base)})`;
    }
    uses.set(name, 1);
    return name;
  });
}

/** The headings, each above its column. R writes none for the row names. */
export function alignHeadings(headings: string[], data: string[][]): string[] {
  const longer = data.filter((row) => row.length === headings.length + 1);
  const named = new Set(longer.map((row) => row[0])).size === longer.length;
  const shifted =
    longer.length > data.length / 2 && named && longer.some((row) => !isBlank(row[headings.length]));
  const [first = "", ...rest] = headings;
  return shifted ? ["", ...headings] : [first.replace(/^\s*#+\s*(?=\p{L})/u, ""), ...rest];
}
