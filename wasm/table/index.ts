// From a user's file to a cohort. docs/importing.md gives the rules.
// It takes only types from the schemas, so that the page reads a file without fetching Zod.
export type { ColumnType, Reading } from "../schema/reading.ts";
export { amendReading } from "../schema/reading-parts.ts";
export { type CsvCell, writeCsv } from "./csv.ts";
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
export { counted, formatCount, listed, quote } from "./text.ts";
