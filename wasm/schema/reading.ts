// How a file is read: everything that the page, a flag or a saved recipe can set. It holds no patient's data.
// A part that is left out is proposed from the file.
import * as z from "zod";

const columnTypes = ["number", "category", "date", "identifier", "ignored"] as const;

const columnSettingSchema = z.strictObject({
  name: z.string(),
  /** A number or a category is a predictor, whatever was proposed. The other types are not. */
  type: z.enum(columnTypes).optional(),
  /** The category that the others are compared with. */
  reference: z.string().optional(),
  /** Further cells that mean "missing" in this column. */
  missing: z.array(z.string()).optional(),
});

/** The parts that turn bytes into headings and rows. Only a change to these reads the file again. */
const layoutSchema = z.strictObject({
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  /** A space stands for any run of blanks. */
  separator: z.string().min(1).max(4).optional(),
  /** The row of headings, from 1 as a spreadsheet counts; 0 if there is none. */
  headerRow: z.int().min(0).optional(),
  /** The first row of data. */
  dataRow: z.int().min(1).optional(),
  /** Whether patients are in columns. */
  transpose: z.boolean().optional(),
  /** Whether each group has a status column of its own, as in GraphPad Prism. */
  stack: z.boolean().optional(),
});

/** Null says that the file has no such column. */
const column = z.string().nullable().optional();
const statusValues = z.array(z.string()).optional();

const outcomeReadingSchema = z.strictObject({
  /** A duration, or the date on which follow-up ended. */
  time: column,
  /** Takes the place of `time` in rows without the event. */
  censorTime: column,
  /** The date or time at which follow-up began. */
  start: column,
  /** The status. Without one, a row is censored if its time ends in "+" or comes from `censorTime`. */
  event: column,
  /** Values of the status. A value in none of these lists means censored. */
  eventValues: statusValues,
  /** Each is a cause of its own. */
  competingValues: statusValues,
  /** The event had already happened at `time`. */
  leftValues: statusValues,
  /** If given, a value in none of the lists raises a question. */
  censoredValues: statusValues,
  /** What an empty status means. Unknown, unless stated. */
  emptyStatus: z.enum(["censored", "event", "unknown"]).optional(),
  /** Bounds on the time of the event, in place of `time` and `event`. An empty cell is an open end. */
  lower: column,
  upper: column,
});

export const readingSchema = z.strictObject({
  ...layoutSchema.shape,
  ...outcomeReadingSchema.shape,
  /** Names the unit in which the file has its times. */
  timeUnit: z.string().nullable().optional(),
  /** The unit in which the times are analysed and shown, if not their own. */
  convertTo: z.enum(["hours", "days", "weeks", "months", "years"]).optional(),
  /** Whether rows with a negative or unreadable time, or with bounds in the wrong order, may be set aside. */
  dropImpossible: z.boolean().optional(),

  decimal: z.enum([".", ","]).optional(),
  dateOrder: z.enum(["dmy", "mdy", "ymd"]).optional(),
  /** Further cells that mean "missing". A number listed here does not apply to times and identifiers. */
  missing: z.array(z.string()).optional(),
  /** Whether outliers that look like codes for "missing", such as 999, are real values. */
  keepCodes: z.boolean().optional(),
  /** What a cell such as "<1.0" becomes: the limit, half of it (for "<" only), or missing. */
  belowLimit: z.enum(["limit", "half", "missing"]).optional(),

  /** The column that tells patients apart. */
  id: column,
  /** For a patient with several rows: use the first, merge them into one, or keep each as a patient. */
  repeats: z.enum(["first", "merge", "keep"]).optional(),
  /** Uses only the rows that have this value. */
  where: z.strictObject({ column: z.string(), value: z.string() }).nullable().optional(),

  /** If given, no other column is a predictor unless `columns` makes it one. */
  predictors: z.array(z.string()).optional(),
  /** If given, these of `predictors` are categories and the rest are numbers, unless `columns` says otherwise. */
  categories: z.array(z.string()).optional(),
  columns: z.array(columnSettingSchema).optional(),
});

export type Reading = z.infer<typeof readingSchema>;
export type Layout = z.infer<typeof layoutSchema>;
export type OutcomeReading = z.infer<typeof outcomeReadingSchema>;
export type ColumnSetting = z.infer<typeof columnSettingSchema>;
export type ColumnType = (typeof columnTypes)[number];

export { amendReading } from "./reading-parts.ts";
