// Finds the headings among titles, comments and further header rows.
import { SurvsvmError } from "../error.ts";
import type { Layout } from "../schema/reading.ts";
import { parseDate } from "./dates.ts";
import { namesAnOutcome } from "./headings.ts";
import { parseNumber } from "./numbers.ts";
import { isMissingMark, isWeakMissingMark, tidy } from "./text.ts";

/** Columns that are looked at, at each end of a wide table. */
const EDGE_COLUMNS = 100;

export function looksLikeValue(cell: string): boolean {
  const text = tidy(cell);
  return parseNumber(text) !== null || parseDate(text) !== null;
}

export function isBlank(cell: string): boolean {
  return cell === "" || cell.trim() === "";
}

type CellKind = "blank" | "missing" | "value" | "word";

function kindOf(cell: string): CellKind {
  const text = tidy(cell);
  if (text === "") return "blank";
  if (isMissingMark(text) || isWeakMissingMark(text)) return "missing";
  return looksLikeValue(text) ? "value" : "word";
}

export interface Header {
  /** From 1; 0 if the table has no headings. */
  headerRow: number;
  dataRow: number;
  /** The first row that belongs to the table. */
  topRow: number;
}

/**
 * Columns of numbers or dates show where the data begin: a row above them has words there. Of the rows above,
 * the headings are the one that names an outcome, or else the fullest, or else the first.
 */
export function findHeader(sample: string[][], layout: Layout): Header {
  const width = sample.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => column < EDGE_COLUMNS || column >= width - EDGE_COLUMNS,
  );
  const rows = sample
    .map((cells, index) => {
      const kinds = columns.map((column) => kindOf(cells[column] ?? ""));
      const comment = /^\s*(#|\/\/)/.test(cells[0] ?? "") && !isMissingMark(tidy(cells[0]));
      return {
        cells,
        number: index + 1,
        kinds,
        comment,
        filled: kinds.filter((kind) => kind !== "blank").length,
      };
    })
    .filter(({ filled }) => filled > 0);
  if (rows.length === 0) throw new SurvsvmError("empty_file", "The file is empty.");

  type Row = (typeof rows)[number];
  // Identifiers such as "#12" begin most rows; comments do not end the file.
  const commented = rows.slice(-3).some(({ comment }) => !comment);
  const plain = commented ? rows.filter(({ comment }) => !comment) : rows;
  const body = plain.slice(Math.floor(plain.length / 2));
  const count = (among: CellKind[], kind: CellKind) => among.filter((found) => found === kind).length;
  const holdsValues = columns.map((_, at) => {
    const kinds = body.map((row) => row.kinds[at]);
    return count(kinds, "value") > count(kinds, "word");
  });
  const among = (row: Row, kind: CellKind) =>
    count(
      row.kinds.filter((_, at) => holdsValues[at]),
      kind,
    );
  const usual = body.map(({ filled }) => filled).sort((a, b) => a - b)[body.length >> 1];
  const isWide = (row: Row) => row.filled > usual / 2;
  const isData = (row: Row) =>
    isWide(row) && among(row, "value") > 0 && among(row, "value") >= among(row, "word");

  // Rows of codes, such as each column's priority, can stand between two rows of headings.
  const isHeadings = (row: Row) =>
    among(row, "value") === 0 && among(row, "word") > 0 && namesAnOutcome(row.cells);
  const headings = plain.slice(0, 8).filter(isHeadings);
  const lastHeadings =
    headings.findLast((row, at) => at === 0 || row.cells.join() !== headings[0].cells.join())?.number ?? 0;
  const firstData = plain.find(
    (row) => row.number > lastHeadings && isData(row) && !namesAnOutcome(row.cells),
  );
  const above = rows.filter(
    (row) => isWide(row) && row.number < (firstData?.number ?? Number.POSITIVE_INFINITY),
  );
  const merit = (row: Row) =>
    // A comment that spans the table may be its header, as in "# time,status".
    (commented && row.comment ? 0 : 2000) +
    (namesAnOutcome(row.cells) ? 1000 : 0) +
    (row.filled >= usual - 1 ? 500 : row.filled);
  const candidates = firstData ? above : above.slice(0, 8);
  let best = candidates.reduce<Row | undefined>(
    (kept, row) => (kept && merit(kept) >= merit(row) ? kept : row),
    undefined,
  );
  // Headings that are mostly numbers, such as gene codes, still have a word where the data have none.
  if (!best && firstData && among(firstData, "word") > 0) best = firstData;

  const headerRow = layout.headerRow ?? best?.number ?? 0;
  const isSubheading = (row: Row) =>
    (layout.headerRow === undefined && row.number <= lastHeadings) ||
    (commented && row.comment && among(row, "value") === 0) ||
    (firstData !== undefined &&
      among(row, "value") === 0 &&
      (among(row, "word") > 0 || /^[-=_:| ]*$/.test(row.cells.join(""))));
  const below = rows.filter((row) => row.number > headerRow);
  const first = headerRow === 0 ? firstData : below.find((row) => !isSubheading(row));
  const dataRow = layout.dataRow ?? first?.number ?? headerRow + 1;
  if (headerRow > sample.length || dataRow <= headerRow) {
    throw new SurvsvmError(
      "bad_layout",
      `The headings cannot be in row ${headerRow} with the data from row ${dataRow}.`,
    );
  }
  return { headerRow, dataRow, topRow: layout.headerRow || (plain.find(isWide)?.number ?? 1) };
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
