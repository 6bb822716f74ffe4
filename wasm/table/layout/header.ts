// Finds the headings among titles, comments and further header rows.

import { SurvsvmError } from "../../error.ts";
import type { Layout } from "../../schema/reading.ts";
import { checkTableSize } from "../limits.ts";
import { tidy } from "../text.ts";
import { parseDate } from "../values/dates.ts";
import { parseNumber } from "../values/numbers.ts";
import { namesAnOutcome } from "../words/headings.ts";
import { isMissingMark, isWeakMissingMark } from "../words/missing.ts";
import type { Source } from "./source.ts";

/** Columns that are looked at, at each end of a wide table. */
const EDGE_COLUMNS = 100;
/** Rows that are searched for headings whatever stands between them. */
const TOP_ROWS = 8;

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

/** A row near the top of a file. */
interface Row {
  cells: string[];
  number: number;
  comment: boolean;
  /** Its filled cells, and how many fewer those are than in a usual row of data. */
  filled: number;
  shortfall: number;
  /** Its values and its words in the columns that hold numbers or dates. */
  values: number;
  words: number;
}

const countOf = (kinds: CellKind[], kind: CellKind) => kinds.filter((found) => found === kind).length;

function describeRows(sample: string[][]): Row[] {
  const width = sample.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = [...Array(width).keys()].filter((at) => at < EDGE_COLUMNS || at >= width - EDGE_COLUMNS);
  const rows = sample
    .map((cells, index) => {
      const kinds = columns.map((column) => kindOf(cells[column] ?? ""));
      const marked = /^\s*(#|\/\/)/.test(cells[0] ?? "") && kinds[0] !== "missing";
      return { cells, number: index + 1, kinds, marked, filled: kinds.length - countOf(kinds, "blank") };
    })
    .filter(({ filled }) => filled > 0);
  // Identifiers such as "#12" begin every row, down to the last.
  const marksComments = rows.slice(-3).some(({ marked }) => !marked);
  const plain = rows.filter(({ marked }) => !(marked && marksComments));
  const body = plain.slice(plain.length >> 1);
  const usual = body.map(({ filled }) => filled).sort((a, b) => a - b)[body.length >> 1];
  const holdsValues = columns.map((_, at) => {
    const kinds = body.map((row) => row.kinds[at]);
    return countOf(kinds, "value") > countOf(kinds, "word");
  });
  return rows.map(({ cells, number, kinds, marked, filled }) => {
    const telling = kinds.filter((_, at) => holdsValues[at]);
    const [values, words] = [countOf(telling, "value"), countOf(telling, "word")];
    return {
      cells,
      number,
      comment: marked && marksComments,
      filled,
      shortfall: usual - filled,
      values,
      words,
    };
  });
}

const spansTable = ({ filled, shortfall }: Row) => filled > shortfall;

/** A comment that spans the table may be its header, as in "# time,status", but only for want of another. */
function merit({ comment, cells, filled, shortfall }: Row): number {
  return (comment ? 0 : 2000) + (namesAnOutcome(cells) ? 1000 : 0) + (shortfall <= 1 ? 500 : filled);
}

/** The last row that is plainly headings. Rows of codes, such as each column's priority, can stand above it. */
function lastHeadingsRow(rows: Row[]): number {
  const named = rows
    .slice(0, TOP_ROWS)
    .filter(({ values, words, cells }) => values === 0 && words > 0 && namesAnOutcome(cells));
  return named.findLast((row, at) => at === 0 || row.cells.join() !== named[0].cells.join())?.number ?? 0;
}

/**
 * Columns of numbers or dates show where the data begin: a row above them has words there. Of the rows above,
 * the headings are the one that names an outcome, or else the fullest, or else the first.
 */
export function findHeader(sample: string[][], layout: Layout): Header {
  const rows = describeRows(sample);
  if (rows.length === 0) throw new SurvsvmError("empty_file", "The file is empty.");
  const plain = rows.filter(({ comment }) => !comment);
  const lastHeadings = lastHeadingsRow(plain);
  const isData = (row: Row) =>
    spansTable(row) && row.values > 0 && row.values >= row.words && !namesAnOutcome(row.cells);
  const firstData = plain.find((row) => row.number > lastHeadings && isData(row));

  const wide = rows.filter(spansTable);
  const above = firstData ? wide.filter(({ number }) => number < firstData.number) : wide.slice(0, TOP_ROWS);
  const [best] = above.sort((a, b) => merit(b) - merit(a));
  // Headings that are mostly numbers, such as gene codes, still have a word where the data have none.
  const headerRow = layout.headerRow ?? best?.number ?? (firstData?.words ? firstData.number : 0);

  const isSubheading = ({ number, comment, values, words, cells }: Row) =>
    (layout.headerRow === undefined && number <= lastHeadings) ||
    (values === 0 &&
      (comment || (firstData !== undefined && (words > 0 || /^[-=_:| ]*$/.test(cells.join(""))))));
  const first =
    headerRow === 0 ? firstData : rows.find((row) => row.number > headerRow && !isSubheading(row));
  const dataRow = layout.dataRow ?? first?.number ?? headerRow + 1;
  if (headerRow > sample.length || dataRow <= headerRow) {
    throw new SurvsvmError(
      "bad_layout",
      `The headings cannot be in row ${headerRow} with the data from row ${dataRow}.`,
    );
  }
  return { headerRow, dataRow, topRow: layout.headerRow || (plain.find(spansTable)?.number ?? 1) };
}

/** The top of the file: enough rows to tell data from headings. */
export function sampleRows(source: Source, layout: Layout): string[][] {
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
