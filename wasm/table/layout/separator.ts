// Finds the separator of delimited text.
import Papa from "papaparse";
import { looksLikeValue } from "./header.ts";

export const BLANKS = " ";

/** Shortens runs of blanks where they are the separator: papaparse would see empty cells. */
export function evenBlanks(text: string, separator: string): string {
  return separator === BLANKS ? text.replace(/[^\S\n]+/g, " ").replace(/^ | $/gm, "") : text;
}

/** Whether a separator has set a number or a date free. With part of the next cell it would pass for having a unit. */
function isWholeValue(cell: string): boolean {
  return !/\t|\d\s+\D{2,}$/.test(cell.trim()) && looksLikeValue(cell);
}

/**
 * A separator scores by the numbers and dates that it sets free, above all under a row of words of the same
 * length. Even row lengths alone would not do: decimal commas are as regular as the true separator.
 */
function separatorScore(sample: string, separator: string): number {
  const { data } = Papa.parse<string[]>(evenBlanks(sample, separator), {
    delimiter: separator,
    newline: "\n",
  });
  const rows = data
    .filter(({ length }) => length > 1)
    .map((row) => ({ width: row.length, values: row.filter(isWholeValue).length }));
  const even = rows.filter(({ width }, at) => width === rows[at - 1]?.width).length;
  const usual = rows.map(({ width }) => width).sort((a, b) => a - b)[rows.length >> 1];
  const headed = rows
    .slice(0, -1)
    .some(({ width, values }) => values === 0 && (width === usual || width === usual - 1));
  return (
    (rows.reduce((sum, { values }) => sum + values, 0) + even / 4 + rows.length / 100) * (headed ? 4 : 1)
  );
}

export function findSeparator(head: string): string {
  const lines = head.split("\n", 2000).filter((line) => line.trim() !== "" && !line.startsWith("#"));
  const sample = `${lines
    .slice(0, 100)
    .map((line) => line.slice(0, 2000))
    .join("\n")}\n`;
  const score = (separator: string) => separatorScore(sample, separator);
  const scores = new Map(["\t", ";", "|", ","].map((separator) => [separator, score(separator)]));
  // Blanks also part the words of a cell, so they must win by far.
  if (!lines.at(-1)?.includes("\t")) scores.set(BLANKS, score(BLANKS) / 2);
  const best = Math.max(...scores.values());
  const [separator] = [...scores].find(([, value]) => value === best && best > 0) ?? [","];
  // A quote opens a cell only directly after the separator, so a blank that always follows is part of it.
  const unquoted = sample.replace(/"[^"]*"/g, '"');
  const padded =
    unquoted.includes(`${separator} "`) &&
    unquoted
      .split(separator)
      .slice(1)
      .every((cell) => cell.startsWith(" "));
  return padded ? `${separator} ` : separator;
}
