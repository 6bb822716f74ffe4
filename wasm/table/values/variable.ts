// A column's cells as numbers, dates or words, with the cells that do not fit.

import type { Reading } from "../../schema/reading.ts";
import type { TableColumn } from "../layout/body.ts";
import { spellingKey } from "../text.ts";
import { type Heading, readHeading, says } from "../words/headings.ts";
import { isMissingMark } from "../words/missing.ts";
import type { TimeUnit } from "../words/units.ts";
import { type Cells, COMMA, TEXT, WHOLE } from "./cells.ts";
import { type Conventions, evidenceOf } from "./conventions.ts";
import { dayCounter, parseDate } from "./dates.ts";
import { couldBeGrouped, type DecimalMark, parseNumber, ungrouped } from "./numbers.ts";
import { readTexts, type Settings, type TextKind } from "./texts.ts";

/** Distinct values are counted up to this many. */
export const MANY = 32;

export interface Variable extends TableColumn {
  heading: Heading;
  kind: "empty" | "number" | "date" | "text";
  /** Numbers, or days since 1970. NaN wherever a cell is neither. May share memory with `cells`. */
  values: Float64Array;
  /** By position in `cells.texts`. */
  textKinds: TextKind[];
  /** By position in `cells.texts`: whether the text means missing even among categories. */
  absent: boolean[];
  /** Cells that have a value in `values`, and cells that are not missing. */
  valued: number;
  filled: number;
  /** The distinct values, up to MANY of them. */
  distinct: number[];
  whole: boolean;
  min: number;
  max: number;
  /** The unit of time written in the cells. */
  unit: TimeUnit | undefined;
  /** A date whose order of day and month had to come from the rest of the file. */
  orderless: string | null;
}

/** The column's values. They are the stored numbers themselves unless some cell needs another reading. */
function assemble(
  cells: Cells,
  textValues: number[],
  dated: boolean,
  decimal: DecimalMark,
  codes: number[],
): Float64Array {
  const { ambiguous } = evidenceOf(cells);
  const grouped = ambiguous !== null && (ambiguous.mark !== decimal || decimal === ",");
  if (!dated && !grouped && codes.length === 0 && textValues.every(Number.isNaN)) return cells.numbers;
  return cells.numbers.map((stored, row) => {
    const form = cells.forms[row];
    let value = form === TEXT ? textValues[cells.code(row)] : dated ? Number.NaN : stored;
    if (form > COMMA !== (decimal === ",") && couldBeGrouped(value, (form % COMMA) - WHOLE))
      value = ungrouped(value);
    return codes.includes(value) ? Number.NaN : value;
  });
}

function summarise(values: Float64Array) {
  const distinct = new Set<number>();
  let [valued, whole, min, max] = [0, true, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    valued++;
    whole &&= Number.isInteger(value);
    if (value < min) min = value;
    if (value > max) max = value;
    if (distinct.size < MANY) distinct.add(value);
  }
  return { valued, whole, min, max, distinct: [...distinct] };
}

/** Dates that were saved as numbers: 20160502, or a spreadsheet's count of days. Null if these are none. */
function numbersAsDates(values: Float64Array, min: number, max: number, name: string): Float64Array | null {
  const SERIAL_OF_1970 = 25569;
  // Births go back to the first days of that count, which began with 1900.
  const earliest = /birth|born|dob|geburt/i.test(name) ? max : min;
  if (earliest >= 5000 && max < 80000) return values.map((serial) => serial - SERIAL_OF_1970);
  if (min < 19000101 || max > 20991231) return null;
  const days = dayCounter();
  return values.map((value) => {
    const date = parseDate(String(value));
    return date ? days(date, "ymd") : Number.NaN;
  });
}

function readVariable(column: TableColumn, settings: Settings): Variable {
  const { cells } = column;
  const heading = readHeading(column.name);
  const marks = new Set(settings.missing.map(spellingKey));
  // A dash is a result where a plus is one too.
  const signs = cells.texts.some((text) => /^(\+|pos)/i.test(text));
  const absent = cells.texts.map(
    (text) =>
      isMissingMark(text) ||
      (!signs && /^[-–—]$/.test(text)) ||
      (marks.size > 0 && marks.has(spellingKey(text))),
  );
  const texts = readTexts(cells, heading, absent, settings);
  const codes = settings.missing.flatMap((mark) => parseNumber(mark)?.value ?? []);
  let values = assemble(cells, texts.values, texts.dated, settings.decimal, codes);
  let summary = summarise(values);
  const converted =
    !texts.dated &&
    summary.valued > 0 &&
    says(heading, "date") &&
    numbersAsDates(values, summary.min, summary.max, column.name);
  if (converted) [values, summary] = [converted, summarise(converted)];

  const { valued, distinct, whole, min, max } = summary;
  const strays = texts.rowsWhere((code) => texts.kinds[code] === "stray");
  const bounds = texts.rowsWhere((code) => texts.kinds[code] === "below" || texts.kinds[code] === "above");
  const weak = texts.rowsWhere((code) => texts.kinds[code] === "missing" && !absent[code]);
  const strayTexts = texts.kinds.filter((kind) => kind === "stray").length;
  // A few words do not make categories of a measurement. Among a few codes, though, "3a" and ">65" are codes too.
  const measured = distinct.length > 8 && (valued > strays || distinct.length > 2 * strayTexts);
  const mostlyValues = valued > strays + bounds && strays + bounds <= Math.max(1, cells.length / 20);
  const isValued = valued > 0 && (measured || mostlyValues || (texts.dated && valued > strays));
  const kind = isValued
    ? texts.dated || converted
      ? "date"
      : "number"
    : valued + strays + weak > 0
      ? "text"
      : "empty";
  const filled = valued + strays + (isValued ? 0 : weak);
  // Spelt out, since spreading makes an object that is slow to read, and a table can have 50,000 of them.
  const { name, unnamed, subheading } = column;
  return {
    name,
    unnamed,
    subheading,
    cells,
    valued,
    distinct,
    whole,
    min,
    max,
    heading,
    kind,
    values,
    textKinds: texts.kinds,
    absent,
    filled,
    unit: texts.unit,
    orderless: texts.orderless,
  };
}

const cache = new WeakMap<Cells, { key: string; variable: Variable }>();

/** Reads a column, or recalls it if no setting that bears on it has changed. */
export function variableOf(
  column: TableColumn,
  conventions: Conventions,
  missing: NonNullable<Reading["missing"]>,
): Variable {
  const { proves, ambiguous } = evidenceOf(column.cells);
  const decimal = ambiguous ? (proves ?? conventions.decimal) : ".";
  const dateOrder = column.cells.texts.length > 1 ? conventions.dateOrder : "dmy";
  const key = `${decimal}${dateOrder}${missing.join("\n")}`;
  const known = cache.get(column.cells);
  if (known?.key === key) return known.variable;
  const variable = readVariable(column, { decimal, dateOrder, missing });
  cache.set(column.cells, { key, variable });
  return variable;
}

/** What the cell in this row is among numbers or dates. */
export function cellKind({ cells, values, textKinds, kind }: Variable, row: number): TextKind {
  const textKind =
    cells.forms[row] === TEXT ? textKinds[cells.code(row)] : kind === "date" ? "stray" : "value";
  if (Number.isNaN(values[row])) return textKind === "stray" ? "stray" : "missing";
  return textKind === "stray" ? "value" : textKind;
}

export function isFilled(variable: Variable, row: number): boolean {
  const { cells, values, absent, kind } = variable;
  if (!Number.isNaN(values[row])) return true;
  return kind === "text"
    ? cells.forms[row] === TEXT && !absent[cells.code(row)]
    : cellKind(variable, row) === "stray";
}
