// The flags that state a reading, which inspect, analyse and predict share.
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  amendReading,
  type ColumnSetting,
  type ColumnType,
  type Reading,
  readingSchema,
} from "../schema/reading.ts";
import { wholeNumber } from "./numbers.ts";

const SEPARATORS = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["space", " "],
  ["comma", ","],
  ["semicolon", ";"],
]);
/** The flags that set a column's type. */
const TYPE_FLAGS = {
  number: "number",
  category: "category",
  date: "date",
  identifier: "identifier",
  ignored: "ignore",
} as const;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function assignment(text: string): [string, string] {
  const at = text.lastIndexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as COLUMN=VALUE.");
  return [text.slice(0, at), text.slice(at + 1)];
}

function separator(text: string): string {
  const written = SEPARATORS.get(text) ?? text;
  if (readingSchema.shape.separator.safeParse(written).success) return written;
  throw new InvalidArgumentError("Give the character itself, or one of tab, space, comma and semicolon.");
}

function readingOptions(): Option[] {
  const option = (flags: string, help: string) => new Option(flags, help);
  const repeatable = (flags: string, help: string) =>
    option(flags, `${help} (repeatable)`).argParser(collect);
  const { emptyStatus, convertTo, repeats, decimal, dateOrder, belowLimit } = readingSchema.shape;
  return [
    option("--time <column>", "the follow-up time, or the date on which it ended"),
    option("--event <column>", "the status"),
    option("--no-event", "there is no status column"),
    repeatable("--event-value <value>", "the status that marks the event"),
    repeatable("--competing-value <value>", "a status that marks a competing event"),
    repeatable("--left-value <value>", "a status that marks left censoring"),
    repeatable("--censored-value <value>", "a status that marks right censoring; by default, all the others"),
    option("--empty-status <meaning>", "what an empty status means").choices(emptyStatus.unwrap().options),
    option("--censor-time <column>", "the time or date for rows without the event"),
    option("--no-censor-time", "there is only one time column"),
    option("--start <column>", "the date or time at which follow-up began"),
    option("--no-start", "use the time as it is"),
    option("--lower <column>", "the lower bound of an interval-censored time"),
    option("--upper <column>", "its upper bound"),
    option("--time-unit <unit>", "the unit in which the file has its times"),
    option("--convert-to <unit>", "the unit in which to analyse them").choices(convertTo.unwrap().options),
    option("--drop-impossible", "set aside rows with a negative or unreadable time, or reversed bounds"),
    option("--id <column>", "the patient's identifier"),
    option("--no-id", "every row is a different patient"),
    option("--repeats <rule>", "for a patient with several rows").choices(repeats.unwrap().options),
    option("--where <column=value>", "use only these rows").argParser(assignment),
    repeatable("--predictor <column>", "use only these predictors"),
    repeatable("--ignore <column>", "leave a column out"),
    repeatable("--number <column>", "use a column as a numeric predictor"),
    repeatable("--category <column>", "use a column as a categorical predictor"),
    repeatable("--identifier <column>", "leave a column out as an identifier"),
    repeatable("--date <column>", "leave a column out as a date"),
    option(
      "--reference <column=value>",
      "the category that the others are compared with (repeatable)",
    ).argParser((text, earlier: [string, string][] = []) => [...earlier, assignment(text)]),
    repeatable("--missing <[column=]value>", "a cell that means missing"),
    option("--keep-codes", "outliers such as 999 are real values"),
    option("--below-limit <rule>", 'the value of a cell such as "<1.0"').choices(belowLimit.unwrap().options),
    option("--decimal <mark>", "the decimal mark").choices(decimal.unwrap().options),
    option("--date-order <order>", "the order of day, month and year").choices(dateOrder.unwrap().options),
    option("--sheet <name>", "the sheet of a workbook"),
    option("--encoding <name>", "the text encoding, such as windows-1252"),
    option("--separator <character>", "a character, tab or space").argParser(separator),
    option("--header-row <number>", "the row of headings; 0 for none").argParser(wholeNumber(0, 100_000)),
    option("--data-row <number>", "the first row of data").argParser(wholeNumber(1, 100_000)),
    option("--transpose", "patients are in columns"),
    option("--no-transpose", "patients are in rows"),
    option("--stack", "each group has its own column of 1 and 0, as in Prism"),
    option("--no-stack", "such columns are ordinary ones"),
  ];
}

export function addReadingOptions(command: Command): Command {
  for (const option of readingOptions()) command.addOption(option.helpGroup("Reading the file:"));
  return command;
}

/** Parts of a reading whose flag is their own name, and is repeated for a list. */
const PLAIN_PARTS = readingSchema
  .keyof()
  .options.filter((part) => !["missing", "where", "columns", "categories"].includes(part));

/** A list's flag names one item: `eventValues` is set by --event-value. */
function optionName(part: string): string {
  return /(Values|predictors)$/.test(part) ? part.slice(0, -1) : part;
}

/** The reading that the flags of `addReadingOptions` state. */
export function readingFromOptions(options: object): Reading {
  const given = new Map<string, unknown>(Object.entries(options));
  const list = <Item = string>(name: string) => (given.get(name) ?? []) as Item[];
  const parts = PLAIN_PARTS.map((part) => {
    const value = given.get(optionName(part));
    return [part, value === false && part !== "transpose" && part !== "stack" ? null : value];
  });
  const ownMarks = list("missing")
    .filter((mark) => mark.lastIndexOf("=") > 0)
    .map(assignment);
  const marks = list("missing").filter((mark) => mark.lastIndexOf("=") < 1);
  const columns: ColumnSetting[] = [
    ...Object.entries(TYPE_FLAGS).flatMap(([type, flag]) =>
      list(flag).map((name) => ({ name, type: type as ColumnType })),
    ),
    ...list<[string, string]>("reference").map(([name, reference]) => ({ name, reference })),
    ...ownMarks.map(([name]) => ({
      name,
      missing: ownMarks.filter(([other]) => other === name).map(([, mark]) => mark),
    })),
  ];
  const [column, value] = list("where");
  const where = column === undefined ? undefined : { column, value };
  return amendReading(
    {},
    { ...Object.fromEntries(parts), missing: marks.length > 0 ? marks : undefined, where, columns },
  );
}

/** The arguments that make this change to a reading. */
export function flagsFor(change: Reading): string[] {
  const plain = PLAIN_PARTS.flatMap((part) => {
    const name = optionName(part).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return [change[part] ?? (change[part] === null ? false : [])].flat().flatMap((value) => {
      if (typeof value === "boolean") return value ? `--${name}` : `--no-${name}`;
      return [`--${name}`, String(value)];
    });
  });
  const where = change.where ? ["--where", `${change.where.column}=${change.where.value}`] : [];
  const columns = (change.columns ?? []).flatMap(({ name, type, missing = [] }) => [
    ...(type ? [`--${TYPE_FLAGS[type]}`, name] : []),
    ...missing.flatMap((mark) => ["--missing", `${name}=${mark}`]),
  ]);
  return [...plain, ...where, ...columns];
}
