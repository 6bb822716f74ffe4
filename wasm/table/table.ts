// A file to named columns of cells. What the cells mean is decided later, so most settings need no second reading.
import { type Diagnostic, SurvsvmError } from "../error.ts";
import type { Layout } from "../schema/reading.ts";
import { Cells } from "./cells.ts";
import { BLANKS, openDelimited } from "./delimited.ts";
import { columnNames, findHeader, type Header, isBlank, looksLikeValue, withGroups } from "./header.ts";
import { namesAnOutcome } from "./headings.ts";
import type { Question, RowSetAside } from "./interpretation.ts";
import { checkFileSize, checkTableSize, limits } from "./limits.ts";
import type { Source } from "./source.ts";
import { counted, listed, quote, tidy } from "./text.ts";

export interface TableColumn {
  name: string;
  /** Whether the file gave it no heading. */
  unnamed: boolean;
  /** What further header rows say of it, such as its unit. */
  subheading: string;
  cells: Cells;
}

export interface Table {
  columns: TableColumn[];
  /** Each row's number in the file, from 1. */
  lines: number[];
  /** The layout as it was given or found. */
  layout: Layout;
  sheets: string[];
  setAside: RowSetAside[];
  questions: Question[];
  warnings: Diagnostic[];
}

type Body = Pick<Table, "columns" | "lines" | "setAside" | "warnings">;

const SUMMARY =
  /^((grand )?totals?|sum|summe|gesamt|mean|average|mittelwert|moyenne|median?|sd|std|min|max|count|n):?$/i;

/** The top of the file: enough rows to tell data from headings. */
function sampleRows(source: Source, layout: Layout): string[][] {
  const least = Math.max(layout.headerRow ?? 0, layout.dataRow ?? 0) + 12;
  const sample: string[][] = [];
  let rows = 0;
  let cells = 0;
  for (const row of source.rows()) {
    checkTableSize(sample.push(row), 1);
    checkTableSize(1, row.length);
    if (!row[0]?.startsWith("#") && !row.every(isBlank)) rows++;
    cells += row.length;
    if (sample.length >= least && (rows >= 200 || cells > 500_000)) break;
  }
  return sample;
}

/** The headings, each above its column. R writes none for the row names. */
function alignHeadings(headings: string[], data: string[][]): string[] {
  const longer = data.filter((row) => row.length === headings.length + 1);
  const named = new Set(longer.map((row) => row[0])).size === longer.length;
  const shifted =
    longer.length > data.length / 2 && named && longer.some((row) => !isBlank(row[headings.length]));
  const [first = "", ...rest] = headings;
  return shifted ? ["", ...headings] : [first.replace(/^\s*#+\s*(?=\p{L})/u, ""), ...rest];
}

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

function readUpright(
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

/** Reads each row as a column. Patients are numbered by their columns in the file. */
function readTurned(source: Source, sample: string[][], { topRow }: Header): Body {
  const [top = [], ...others] = sample.slice(topRow - 1).filter((row) => !row.every(isBlank));
  const first = alignHeadings(top, others);
  const count = first.length - 1;
  const headings: string[] = [];
  const cells: Cells[] = [];
  let line = 0;
  for (const written of source.rows()) {
    if (++line < topRow || written.every(isBlank)) continue;
    const row = cells.length === 0 ? first : written;
    if (!row.slice(count + 1).every(isBlank)) {
      const message = `Row ${line} has ${counted(row.length, "cell")}, but the first row has ${count + 1}.`;
      throw new SurvsvmError("uneven_rows", message, { row: line });
    }
    checkTableSize(count, cells.length + 1);
    const column = new Cells(count);
    for (let at = 1; at <= count; at++) column.push(row[at] ?? "");
    column.close(count);
    headings.push(row[0]);
    cells.push(column);
  }
  const columns = columnNames(headings, headings.length).map((name, at) => ({
    name,
    unnamed: isBlank(headings[at]),
    subheading: "",
    cells: cells[at],
  }));
  return { columns, lines: Array.from({ length: count }, (_, at) => at + 2), setAside: [], warnings: [] };
}

/** Whether the outcome is named down the first column and not along the top. */
function seemsTurned({ columns, lines }: Body, sample: string[][]): boolean {
  if (columns.length < 4 || lines.length > limits.columns) return false;
  const labels = columns[0].cells.texts;
  if (labels.length < lines.length * 0.9 || namesAnOutcome(columns.map(({ name }) => name))) return false;
  return namesAnOutcome([...sample.map((row) => tidy(row[0] ?? "")), ...labels]);
}

function layoutQuestions(source: Source, turned: boolean): Question[] {
  const questions: Question[] = [];
  if (source.sheet !== null && source.rivalSheets.length > 0) {
    const sheets = [source.sheet, ...source.rivalSheets];
    questions.push({
      code: "sheet",
      message: `Which sheet holds the patients: ${listed(sheets, quote, 8).replace(/ and (?=")/, " or ")}?`,
      flag: "--sheet",
      choices: sheets.map((sheet) => ({ label: sheet, change: { sheet } })),
    });
  }
  if (turned) {
    questions.push({
      code: "transpose",
      message: "Patients seem to be in columns, with a row for each variable. Turn the table?",
      flag: "--transpose",
      choices: [
        { label: "Turn it: each column is a patient", change: { transpose: true } },
        { label: "Leave it: each row is a patient", change: { transpose: false } },
      ],
    });
  }
  return questions;
}

async function openSource(bytes: Uint8Array, layout: Layout): Promise<Source> {
  // The signatures of a zip archive, and of the container of .xls and of locked workbooks.
  const signature = bytes.subarray(0, 4).join();
  if (signature !== "80,75,3,4" && signature !== "208,207,17,224") return openDelimited(bytes, layout);
  return (await import("./workbook.ts")).openWorkbook(bytes, layout);
}

/** Reads delimited text or an .xlsx workbook. Any part of the layout that is not given is found from the file. */
export async function readTable(file: Uint8Array | string, given: Layout = {}): Promise<Table> {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new SurvsvmError("empty_file", "The file is empty.");
  const source = await openSource(bytes, typeof file === "string" ? { ...given, encoding: "utf-8" } : given);
  const sample = sampleRows(source, given);
  const header = findHeader(sample, given);
  const size = source.sheet === null ? bytes.length : Number.POSITIVE_INFINITY;
  const upright = given.transpose ? null : readUpright(source, sample, header, size);
  const turned = upright !== null && given.transpose === undefined && seemsTurned(upright, sample);
  const body = upright && !turned ? upright : readTurned(source, sample, header);
  if (body.lines.length <= body.setAside.length / 2) {
    const [fault] = body.setAside;
    const cause = fault
      ? `Row ${fault.row} does not fit. ${fault.reason}`
      : "It has no rows of data below the first.";
    throw new SurvsvmError("not_a_table", `This is not a table with a row for each patient. ${cause}`, {
      row: fault?.row,
    });
  }
  const layout = {
    encoding: source.encoding ?? undefined,
    sheet: source.sheet ?? undefined,
    separator: source.separator ?? undefined,
    headerRow: header.headerRow,
    dataRow: header.dataRow,
    transpose: body !== upright,
  };
  return { ...body, layout, sheets: source.sheets, questions: layoutQuestions(source, turned) };
}
