// From a user's file to a cohort. docs/importing.md gives the rules. table.ts runs the first stage and interpret.ts
// the others, in this order:
//   layout/      bytes to named columns of cells
//   values/      cells to numbers, dates and categories
//   outcome/     the time and the status, and each patient's bounds
//   patients/    rows to patients
//   predictors/  which columns are predictors, and which would leak the outcome
//   doubts/      cells of those columns that could be misread
// words/ knows what headings and labels mean, and serves them all.
// It takes only types from the schemas, so that the page reads a file without fetching Zod.
export type { ColumnType, Reading } from "../schema/reading.ts";
export { amendReading } from "../schema/reading-parts.ts";
export { writeCsv } from "./csv.ts";
export { interpretTable } from "./interpret.ts";
export {
  type Choice,
  type ColumnReport,
  type Interpretation,
  type KnownColumn,
  type NewPatients,
  type Question,
  type RowSetAside,
  requireCohort,
  type StatusValue,
} from "./interpretation.ts";
export { matchPatients, readPatients, readTestCohort } from "./known-columns.ts";
export { checkFileSize, limits } from "./limits.ts";
export { readTable, type Table } from "./table.ts";
export { quote } from "./text.ts";
