// Reads the numbers that a user types, the same way in every browser language.

export type Parsed<Value> = { value: Value } | { problem: string };

export interface NumberLimits {
  min?: number;
  max?: number;
  /** Exclusive bounds. */
  above?: number;
  below?: number;
  integer?: boolean;
}

function problemOf(value: number, { min, max, above, below, integer }: NumberLimits): string | undefined {
  if (!Number.isFinite(value)) return "Enter a number, with a point for decimals.";
  if (integer && !Number.isInteger(value)) return "Enter a whole number.";
  if (above !== undefined && value <= above) return `Enter a number above ${above}.`;
  if (below !== undefined && value >= below) return `Enter a number below ${below}.`;
  if (min !== undefined && value < min) return `Enter ${min} or more.`;
  if (max !== undefined && value > max) return `Enter ${max} or less.`;
  return undefined;
}

/** No text is `undefined`. A comma is a decimal one, unless it could mark thousands. */
export function parseTypedNumber(text: string, limits: NumberLimits = {}): Parsed<number | undefined> {
  const plain = text.trim().replace("−", "-");
  if (plain === "") return { value: undefined };
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain))
    return { problem: `Write ${plain.replace(",", "")} or ${plain.replace(",", ".")}.` };
  const value = Number(plain.replace(",", "."));
  const problem = problemOf(value, limits);
  return problem ? { problem } : { value };
}

/** Numbers set apart by spaces or semicolons. A comma with no space after it could be a decimal one. */
export function parseTypedList(text: string, most: number, limits: NumberLimits = {}): Parsed<number[]> {
  const value = text
    .split(/,?(?:[\s;]+|$)/)
    .filter(Boolean)
    .map(Number);
  const problem = value.map((one) => problemOf(one, limits)).find(Boolean);
  if (problem) return { problem: `${problem} Put a space between numbers.` };
  return value.length > most ? { problem: `Enter at most ${most} numbers.` } : { value };
}
