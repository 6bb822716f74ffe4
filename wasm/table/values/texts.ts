// A column's cells that are no plain decimals: dates, and numbers with a unit, a limit or a thousands mark.

import { plainLetters } from "../text.ts";
import { isWeakMissingMark } from "../words/missing.ts";
import { timeUnitNamed } from "../words/units.ts";
import type { Cells } from "./cells.ts";
import { type Conventions, evidenceOf } from "./conventions.ts";
import { dayCounter, isPlaceholder, parseDate } from "./dates.ts";
import { type DecimalMark, parseNumber, ungrouped, type WrittenNumber } from "./numbers.ts";

/** What one of a column's distinct texts is among numbers or dates. */
export type TextKind = "missing" | "value" | "below" | "above" | "stray";

/** The settings on which one column's values depend. */
export interface Settings {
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
export function readTexts(cells: Cells, absent: boolean[], { decimal, dateOrder }: Settings) {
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
