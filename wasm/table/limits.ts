import { SurvsvmError } from "../error.ts";
import { formatCount } from "../words.ts";

/** The largest input that is read. docs/importing.md states these. */
export const limits = {
  bytes: 1_500_000_000,
  /** The XML inside a workbook, which must fit in one string. */
  workbookBytes: 400_000_000,
  rows: 5_000_000,
  columns: 200_000,
  cells: 100_000_000,
  /** Characters in one row of text. */
  rowLength: 20_000_000,
  categories: 1000,
} as const;

export function checkLimit(what: keyof typeof limits, size: number, remedy: string): void {
  if (size <= limits[what]) return;
  const unit = what === "workbookBytes" ? "bytes for an unpacked workbook" : what;
  throw new SurvsvmError(
    "too_large",
    `The file is over the limit of ${formatCount(limits[what])} ${unit}. ${remedy}`,
  );
}

/** Refuses a file by its size alone, so that a caller can do so before loading it. */
export function checkFileSize(bytes: number): void {
  checkLimit("bytes", bytes, "Save a copy with only the rows and columns that you need.");
}

export function checkTableSize(rows: number, columns: number): void {
  checkLimit("rows", rows, "Use a sample of the patients.");
  checkLimit("columns", columns, "Leave out the columns that you do not need.");
  checkLimit("cells", rows * columns, "Leave out the rows or columns that you do not need.");
}
