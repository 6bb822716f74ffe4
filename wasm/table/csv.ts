import Papa from "papaparse";

export type CsvCell = string | number | boolean | null | undefined;

/** Text that a spreadsheet would run. A plain negative number is not. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)(\s*[=+\-@]|[\t\r])/i;

/** CSV text. NaN, null and undefined become empty cells; a would-be formula gets a leading apostrophe. */
export function writeCsv(headings: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? null : cell)));
  return `${Papa.unparse([headings, ...cells], { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}
