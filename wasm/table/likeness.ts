// Whether two columns say the same thing. Each test stops at the first row that tells them apart.
import { categoriesOf } from "./categories.ts";
import type { Variable } from "./variable.ts";

/** Whether one time is the other in another unit, up to the rounding of the coarser. */
export function isMultipleOf(a: Variable, b: Variable): boolean {
  if (a.kind === "date" || b.kind === "date" || !(a.max > 0 && b.max > 0)) return false;
  const [coarse, fine] = a.max < b.max ? [a, b] : [b, a];
  const slack = coarse.max / 100 + (coarse.whole && fine.max > 5 * coarse.max ? 1 : 0);
  let compared = 0;
  for (let row = 0; row < a.values.length; row++) {
    const difference = Math.abs(coarse.values[row] - (fine.values[row] * coarse.max) / fine.max);
    if (difference > slack) return false;
    if (difference >= 0) compared++;
  }
  return compared >= 5 && coarse.distinct.length > 3;
}

/** Whether two codings, in which a negative code is a missing cell, split the rows into the same groups. */
export function sameSplit(length: number, a: (row: number) => number, b: (row: number) => number): boolean {
  const [forth, back] = [new Map<number, number>(), new Map<number, number>()];
  for (let row = 0; row < length; row++) {
    const [left, right] = [a(row), b(row)];
    if (!(left >= 0 && right >= 0)) continue;
    if ((forth.get(left) ?? right) !== right || (back.get(right) ?? left) !== left) return false;
    forth.set(left, right);
    back.set(right, left);
  }
  return forth.size > 1;
}

export function sameGroups(a: Variable, b: Variable): boolean {
  const [left, right] = [categoriesOf(a).codes, categoriesOf(b).codes];
  return sameSplit(
    left.length,
    (row) => left[row],
    (row) => right[row],
  );
}
