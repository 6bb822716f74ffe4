// Whether two columns say the same thing. Each test stops at the first row that tells them apart.

import { categoriesOf } from "./categories.ts";
import type { Variable } from "./variable.ts";

/**
 * How often both columns change from one row to the next, if they always do so in the same sense or always in
 * the opposite one; otherwise 0. One time in two units, rounded or not, moves like this, as does its logarithm.
 */
export function stepsTogether(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [alike, opposite] = [0, 0];
  for (let row = 1; row < a.length && (alike === 0 || opposite === 0); row++) {
    const product = (a[row] - a[row - 1]) * (b[row] - b[row - 1]);
    if (product > 0) alike++;
    if (product < 0) opposite++;
  }
  return alike > 0 && opposite > 0 ? 0 : alike + opposite;
}

/** Whether the code of each row settles its `target`. A negative code is a missing cell. */
export function determines(
  length: number,
  code: (row: number) => number,
  target: (row: number) => number,
): boolean {
  const seen = new Map<number, number>();
  for (let row = 0; row < length; row++) {
    const [from, to] = [code(row), target(row)];
    if (!(from >= 0 && to >= 0)) continue;
    if ((seen.get(from) ?? to) !== to) return false;
    seen.set(from, to);
  }
  return new Set(seen.values()).size > 1;
}

export function sameGroups(a: Variable, b: Variable): boolean {
  const [left, right] = [a, b].map((variable) => {
    const { codes } = categoriesOf(variable);
    return (row: number) => codes[row];
  });
  return determines(a.cells.length, left, right) && determines(a.cells.length, right, left);
}

export function neverExceeds({ values: a }: Variable, { values: b }: Variable): boolean {
  return !a.some((value, row) => value > b[row]);
}
