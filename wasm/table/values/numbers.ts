// The one number parser.
import { plainLetters, plainWidth } from "../text.ts";
import { timeUnitNamed, timeUnitOfLetter } from "../words/units.ts";

export type DecimalMark = "." | ",";

export interface WrittenNumber {
  /** With an `ambiguous` mark taken as the decimal mark. */
  value: number;
  /** The decimal mark that the cell proves, as "0,5" and "1.234.567" prove a comma. */
  proves: DecimalMark | null;
  /** A mark that could be decimal or group thousands, as in "1,067". */
  ambiguous: DecimalMark | null;
  /** The true value lies below this ("<1") or above it (">90", "12+"). */
  bound: "below" | "above" | null;
  /** What follows the number, as in "70 years"; empty if nothing does. */
  unit: string;
}

const NUMBER =
  /^'?([<>≤≥]=?)? ?([-+−–(])?[$€£]? ?(\d(?:[\d.,'’ ]*\d)?\.?|[.,]\d+)(e[+-]?\d+)?\)? ?([+*])? ?([\p{L}%€$£°][\p{L}/²%.]*)?$/iu;
const IN_TWO_UNITS = /^(\d+) ?(\p{L}+)\.?,? ?(?:and |\+ ?)?(\d+) ?(\p{L}+)\.? ?(\+)?$/u;
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\1)*\d{3}(?:(?!\1)([.,])(\d+))?$/;

/** Whether a number with this many decimals could be a whole number with a thousands mark. */
export function couldBeGrouped(value: number, decimals: number): boolean {
  return decimals === 3 && Math.abs(value) >= 1 && Math.abs(value) < 1000;
}

/** The value of a number whose ambiguous mark turns out to group thousands. */
export function ungrouped(value: number): number {
  return Math.round(value * 1000);
}

function readDigits(
  digits: string,
): { plain: string; proves: DecimalMark | null; ambiguous: DecimalMark | null } | null {
  const simple = /^(\d*)(?:([.,])(\d*))?$/.exec(digits);
  if (simple) {
    const [, whole, written, fraction = ""] = simple;
    const plain = `${whole}.${fraction}`;
    const mark = fraction ? (written as DecimalMark) : null;
    const ambiguous = !whole.startsWith("0") && couldBeGrouped(Number(plain), fraction.length);
    return { plain, proves: ambiguous ? null : mark, ambiguous: ambiguous ? mark : null };
  }
  const grouped = GROUPED.exec(digits);
  if (!grouped) return null;
  const [, group, mark] = grouped;
  const implied = group === "." ? "," : group === "," ? "." : null;
  const plain = digits.replaceAll(group, "").replace(",", ".");
  return { plain, proves: (mark as DecimalMark | undefined) ?? implied, ambiguous: null };
}

/** A length of time such as "2y 3m", in the first of its units. */
function parseDuration(text: string): WrittenNumber | null {
  const match = IN_TWO_UNITS.exec(text);
  if (!match) return null;
  const [, whole, unit, part, partUnit, plus] = match;
  const [large, small] = [unit, partUnit]
    .map(plainLetters)
    .map((word) => timeUnitNamed(word) ?? timeUnitOfLetter(word));
  if (!large || !small || small.days >= large.days) return null;
  const value = Number(whole) + (Number(part) * small.days) / large.days;
  return { value, proves: null, ambiguous: null, bound: plus ? "above" : null, unit: large.name };
}

/** Reads a tidy cell, or gives null if it is no number. */
export function parseNumber(text: string): WrittenNumber | null {
  if (text.length > 48) return null;
  const match = NUMBER.exec(plainWidth(text));
  if (!match) return parseDuration(text);
  const [, relation = "", sign = "+", written, exponent = "", plus, unit = ""] = match;
  const digits = readDigits(written);
  if (!digits || (sign === "(") !== text.includes(")")) return null;
  const value = Number(digits.plain + exponent) * (sign === "+" ? 1 : -1);
  if (!Number.isFinite(value)) return null;
  const bound = /[<≤]/.test(relation) ? "below" : relation || plus ? "above" : null;
  return { value, proves: digits.proves, ambiguous: exponent ? null : digits.ambiguous, bound, unit };
}
