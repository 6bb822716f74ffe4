// Numbers such as 999 that may stand for a missing value.

import type { ColumnSetting } from "../../schema/reading.ts";
import { counted, listed } from "../../words.ts";
import { alsoMissing, type Context } from "../context.ts";
import type { Choice } from "../interpretation.ts";
import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";

/** Values that statistics packages use for "missing", and write to a file as ordinary numbers. */
const CODES = new Set([
  9, 99, 99.9, 99.99, 777, 888, 997, 998, 999, 999.9, 999.99, 7777, 8888, 9998, 9999, 99999, 999999, -1, -7,
  -8, -9, -77, -88, -99, -888, -999, -9999, -99999,
]);

/** Among more columns than this, a lone 9 or -1 turns up by chance. */
const COLUMNS_FOR_SHORT_CODES = 200;

/** Values of `CODES` that lie far outside the rest of a column, with how often each occurs. */
function suspectCodes({ values, min, max }: Variable, shortCodes: boolean): [number, number][] {
  const isCode = (value: number) => CODES.has(value) && (shortCodes || Math.abs(value) > 9);
  if (!isCode(min) && !isCode(max)) return [];
  const counts = new Map<number, number>();
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (isCode(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
    else if (!Number.isNaN(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const gap = 2 * Math.max(high - low, 1);
  const isFar = (code: number) =>
    code - high >= gap ||
    low - code >= gap ||
    (code < 0 && (code < -1 ? low >= 0 && min === code && !counts.has(-1) : low > 1));
  return low < high ? [...counts].filter(([code]) => isFar(code)) : [];
}

export function missingOrReal(columns: ColumnSetting[]): Choice[] {
  return [
    { label: "Yes, it means missing", change: { columns } },
    { label: "No, it is a real value", change: { keepCodes: true } },
  ];
}

export function checkCodes(context: Context, predictors: Variable[], times: Variable[]): void {
  if (context.given.keepCodes) return;
  const shortCodes = predictors.length <= COLUMNS_FOR_SHORT_CODES;
  const suspects = [
    ...predictors.map((variable) => ({ variable, codes: suspectCodes(variable, shortCodes) })),
    ...times.map((variable) => ({
      variable,
      codes: suspectCodes(variable, false).filter(([code]) => code > 0),
    })),
  ].filter(({ variable, codes }) => variable.kind === "number" && codes.length > 0);
  if (suspects.length === 0) return;
  const places = listed(
    suspects,
    ({ variable, codes }) =>
      `${listed(codes, ([code]) => String(code))} in ${quote(variable.name)} (${counted(
        codes.reduce((sum, [, count]) => sum + count, 0),
        "row",
      )})`,
  );
  const settings = suspects.map(({ variable, codes }) =>
    alsoMissing(
      context,
      variable.name,
      codes.map(([code]) => String(code)),
    ),
  );
  context.questions.push({
    code: "missing_code",
    message: `Does ${places} mean missing? It lies far from the other values.`,
    flag: "--missing",
    choices: missingOrReal(settings),
  });
}
