// A column's cells as numbers, dates or words, with the cells that do not fit.
import type { Reading } from "../schema/reading.ts";
import { type Cells, COMMA, TEXT, WHOLE } from "./cells.ts";
import { type Conventions, evidenceOf } from "./conventions.ts";
import { dayCounter, isPlaceholder, parseDate } from "./dates.ts";
import { type Heading, readHeading, says, type TimeUnit, timeUnitNamed } from "./headings.ts";
import { couldBeGrouped, type DecimalMark, parseNumber, ungrouped, type WrittenNumber } from "./numbers.ts";
import type { TableColumn } from "./table.ts";
import { isMissingMark, isWeakMissingMark, plainLetters, spellingKey } from "./text.ts";

/** What one of a column's distinct texts is among numbers or dates. */
export type TextKind = "missing" | "value" | "below" | "above" | "stray";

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

/** The settings on which one column's values depend. */
interface Settings {
  decimal: DecimalMark;
  dateOrder: Conventions["dateOrder"];
  missing: string[];
}

function unitKey({ unit }: WrittenNumber): string {
  const word = plainLetters(unit).replace(/\.$/, "");
  return timeUnitNamed(word)?.name ?? word;
}

/**
 * The factor for each unit that counts as part of a number. Most numbers must carry a unit, or "3a" would be 3.
 * Units of time are converted to the commonest.
 */
function unitFactors(
  numbers: (WrittenNumber | null)[],
  counts: Uint32Array,
  plain: number,
): Map<string, number> {
  const tally = new Map([["", plain]]);
  numbers.forEach((number, code) => {
    if (number) tally.set(unitKey(number), (tally.get(unitKey(number)) ?? 0) + counts[code]);
  });
  const [[common]] = [...tally].sort((a, b) => b[1] - a[1]);
  const base = timeUnitNamed(common);
  // Grades such as 1a, 2a and 2b have several endings, and none is a unit.
  if (!base && [...tally.keys()].filter(Boolean).length > 1 && common.length < 2) return new Map([["", 1]]);
  const factors = new Map([
    [common, 1],
    ["", 1],
  ]);
  for (const key of tally.keys()) {
    const unit = timeUnitNamed(key);
    if (base && unit) factors.set(key, unit.days / base.days);
  }
  return factors;
}

/** The value and kind of each distinct text, and whether the column holds dates. */
function readTexts(cells: Cells, absent: boolean[], { decimal, dateOrder }: Settings) {
  const { counts } = evidenceOf(cells);
  const rowsWhere = (test: (code: number) => unknown) =>
    counts.reduce((sum, count, code) => (test(code) ? sum + count : sum), 0);
  const plain = cells.length - rowsWhere(() => true);
  const dates = cells.texts.map((text, code) => (absent[code] ? null : parseDate(text)));
  const numbers = cells.texts.map((text, code) => (absent[code] || dates[code] ? null : parseNumber(text)));
  const dated = rowsWhere((code) => dates[code]) > plain + rowsWhere((code) => numbers[code]);
  const factors = unitFactors(numbers, counts, plain);
  const days = dayCounter();
  const values = cells.texts.map((_, code) => {
    const [date, number] = [dates[code], numbers[code]];
    if (dated) return date && !isPlaceholder(date) ? days(date, dateOrder) + date.clock : Number.NaN;
    if (!number) return Number.NaN;
    const value = number.ambiguous && number.ambiguous !== decimal ? ungrouped(number.value) : number.value;
    return value * (factors.get(unitKey(number)) ?? Number.NaN);
  });
  const kinds = cells.texts.map((text, code): TextKind => {
    if (!Number.isNaN(values[code])) return numbers[code]?.bound ?? "value";
    const date = dates[code];
    return absent[code] || isWeakMissingMark(text) || (date && isPlaceholder(date)) ? "missing" : "stray";
  });
  const orderless = dated
    ? cells.texts.find(
        (_, code) => dates[code]?.order === null && dates[code].fields[0] !== dates[code].fields[1],
      )
    : undefined;
  const [common] = factors.keys();
  return { values, kinds, dated, unit: timeUnitNamed(common), orderless: orderless ?? null, rowsWhere };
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
function numbersAsDates(values: Float64Array, min: number, max: number): Float64Array | null {
  const SERIAL_OF_1970 = 25569;
  if (min >= 5000 && max < 80000) return values.map((serial) => serial - SERIAL_OF_1970);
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
  const texts = readTexts(cells, absent, settings);
  const codes = settings.missing.flatMap((mark) => parseNumber(mark)?.value ?? []);
  let values = assemble(cells, texts.values, texts.dated, settings.decimal, codes);
  let summary = summarise(values);
  const converted =
    !texts.dated &&
    summary.valued > 0 &&
    says(heading, "date") &&
    numbersAsDates(values, summary.min, summary.max);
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
