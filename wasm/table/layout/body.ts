// The cells of a table, by column. Each way of laying a table out gives this.

import type { Diagnostic } from "../../error.ts";
import type { RowSetAside } from "../interpretation.ts";
import type { Cells } from "../values/cells.ts";

export interface TableColumn {
  name: string;
  /** Whether the file gave it no heading. */
  unnamed: boolean;
  /** What further header rows say of it, such as its unit. */
  subheading: string;
  cells: Cells;
}

export interface Body {
  columns: TableColumn[];
  /** Each row's number in the file, from 1. */
  lines: number[];
  setAside: RowSetAside[];
  warnings: Diagnostic[];
}
