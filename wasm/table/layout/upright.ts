// The usual table: a row for each patient.

import { counted, listed } from "../../words.ts";
import { checkTableSize } from "../limits.ts";
import { Cells } from "../values/cells.ts";
import type { Body } from "./body.ts";
import { type Header, isBlank, looksLikeValue } from "./header.ts";
import { alignHeadings, columnNames, withGroups } from "./names.ts";
import { BLANKS } from "./separator.ts";
import type { Source } from "./source.ts";

const SUMMARY =
  /^((grand )?totals?|sum|summe|gesamt|mean|average|mittelwert|moyenne|median?|sd|std|min|max|count|n):?$/i;

/** Why a row cannot be a patient's, or null. */
function rowFault(row: string[], headings: string[], width: number, exact: boolean): string | null {
  if (row.length > width ? !row.slice(width).every(isBlank) : exact && row.length < width) {
    return `It has ${counted(row.length, "cell")}, but the table has ${counted(width, "column")}.`;
  }
  if (row.length < width && row[0].startsWith("#")) return "It is a comment.";
  if (width > 2 && isBlank(row[1] ?? "") && row.slice(1).every(isBlank) && !looksLikeValue(row[0])) {
    return "It holds only a label or a note.";
  }
  const last = headings.length - 1;
  const repeats = last > 0 && row[last] === headings[last] && row.every((cell, at) => cell === headings[at]);
  return repeats ? "It repeats the headings." : null;
}

/** Sets aside rows such as "Mean" at the foot, and gives the number of rows left. */
function trimSummaries({ columns, lines, setAside }: Body): number {
  while (lines.length > 1) {
    const row = lines.length - 1;
    const cells = columns.find((column) => column.cells.text(row) !== "")?.cells;
    const label = cells?.text(row) ?? "";
    // A category such as "Average" also stands in other rows, and not under numbers or identifiers.
    const amongCategories = cells && cells.texts.length < row / 2 && Number.isNaN(cells.numbers[0]);
    if (!cells || !SUMMARY.test(label) || (amongCategories && !/total|mean/i.test(label))) break;
    if (lines.some((_, other) => other < row && cells.code(other) === cells.code(row))) break;
    setAside.push({ row: lines[row], id: label, reason: "It is a summary of the other rows." });
    lines.pop();
  }
  return lines.length;
}

export function readUpright(
  source: Source,
  sample: string[][],
  { headerRow, dataRow }: Header,
  bytes: number,
): Body {
  const data = sample.slice(dataRow - 1).filter((row) => !row.every(isBlank));
  const headings = headerRow > 0 ? alignHeadings(sample[headerRow - 1], data) : [];
  const width = headings.length || data.map((row) => row.length).sort((a, b) => a - b)[data.length >> 1] || 0;
  // A full row takes a byte a column at least, so empty lines do not inflate the estimate.
  const estimate = Math.max(0, Math.min(source.rowEstimate - dataRow, Math.ceil(bytes / width)));
  checkTableSize(estimate, width);
  const subheadings = sample.slice(headerRow, headerRow > 0 ? dataRow - 1 : 0);
  const names = withGroups(headings, sample[headerRow - 2]);
  const columns = columnNames(names, width).map((name, at) => ({
    name,
    unnamed: isBlank(names[at] ?? ""),
    subheading: subheadings.map((row) => row[at] ?? "").join(" "),
    cells: new Cells(estimate + 1),
  }));
  const cells = columns.map((column) => column.cells);
  const body: Body = { columns, lines: [], setAside: [], warnings: [] };
  const skipped = subheadings.flatMap((row, at) => (row.every(isBlank) ? [] : headerRow + at + 1));
  if (skipped.length > 0) {
    const message = `Row ${listed(skipped, String)} ${skipped.length > 1 ? "were" : "was"} read as further headings, not as data.`;
    body.warnings.push({ code: "extra_headings", message });
  }
  const short: number[] = [];
  let line = 0;
  for (const row of source.rows()) {
    if (++line < dataRow || row.every(isBlank)) continue;
    const reason = rowFault(row, headings, width, source.separator === BLANKS);
    if (reason) {
      body.setAside.push({ row: line, id: null, reason });
    } else {
      if (row.length < width) short.push(line);
      for (let at = 0; at < width; at++) cells[at].push(row[at] ?? "");
      body.lines.push(line);
    }
    if (line > estimate) checkTableSize(body.lines.length + body.setAside.length, width);
  }
  const length = trimSummaries(body);
  for (const column of cells) column.close(length);
  if (short.length > 0) {
    const message = `${counted(short.length, "row")} ended early (row ${listed(short, String)}). The last cells were taken as missing: check that none was lost further left.`;
    body.warnings.push({ code: "short_rows", message });
  }
  return body;
}
