// A column's cells that are no plain decimals: dates, and numbers with a unit, a limit or a thousands mark.

import type { Heading } from "../words/headings.ts";
import { isWeakMissingMark } from "../words/missing.ts";
import { cellUnits } from "./cell-units.ts";
import type { Cells } from "./cells.ts";
import { type Conventions, evidenceOf } from "./conventions.ts";
import { dayCounter, isPlaceholder, parseDate } from "./dates.ts";
import { type DecimalMark, parseNumber, ungrouped } from "./numbers.ts";

/** What one of a column's distinct texts is among numbers or dates. */
export type TextKind = "missing" | "value" | "below" | "above" | "stray";

/** The settings on which one column's values depend. */
export interface Settings {
  decimal: DecimalMark;
  dateOrder: Conventions["dateOrder"];
  missing: string[];
}

/** A yes or no as it counts among ones and zeros; NaN for any other word. */
function truthOf(text: string): number {
  return /^(y|yes|true)$/i.test(text) ? 1 : /^(n|no|false)$/i.test(text) ? 0 : Number.NaN;
}

/** The value and kind of each distinct text, and whether the column holds dates. */
export function readTexts(
  cells: Cells,
  heading: Heading,
  absent: boolean[],
  { decimal, dateOrder }: Settings,
) {
  const { counts } = evidenceOf(cells);
  const rowsWhere = (test: (code: number) => unknown) =>
    counts.reduce((sum, count, code) => (test(code) ? sum + count : sum), 0);
  const plain = cells.length - rowsWhere(() => true);
  const dates = cells.texts.map((text, code) => (absent[code] ? null : parseDate(text)));
  const numbers = cells.texts.map((text, code) => (absent[code] || dates[code] ? null : parseNumber(text)));
  const dated = rowsWhere((code) => dates[code]) > plain + rowsWhere((code) => numbers[code]);
  const units = cellUnits(numbers, counts, plain, heading);
  const binary =
    plain > 0 &&
    cells.texts.some((text) => truthOf(text) >= 0) &&
    cells.numbers.every((value) => !(value > 1 || value < 0 || value % 1));
  const days = dayCounter();
  const values = cells.texts.map((text, code) => {
    const [date, number] = [dates[code], numbers[code]];
    if (dated) return date && !isPlaceholder(date) ? days(date, dateOrder) + date.clock : Number.NaN;
    if (!number) return binary && !absent[code] ? truthOf(text) : Number.NaN;
    const value = number.ambiguous && number.ambiguous !== decimal ? ungrouped(number.value) : number.value;
    return value * units.factor(number);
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
  return { values, kinds, dated, unit: units.time, orderless: orderless ?? null, rowsWhere };
}
