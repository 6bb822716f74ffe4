/** Rows of cells, from text or from a sheet, before anything is known of their meaning. */
export interface Source {
  /** Every row from the top, empty ones included. Each call starts again. */
  rows(): Iterable<string[]>;
  rowEstimate: number;
  /** Null for a workbook. */
  encoding: string | null;
  separator: string | null;
  /** Null for text. */
  sheet: string | null;
  sheets: string[];
  /** Sheets that could as well hold the cohort as the one that was taken. */
  rivalSheets: string[];
}
