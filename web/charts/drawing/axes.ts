// Ranges and labels for axes.
import { formatFixed, formatNumber } from "../../ui/format.ts";

const decimalsOf = (value: number): number =>
  (value.toFixed(10).replace(/0+$/, "").split(".")[1] ?? "").length;

/** With as many decimals as any of its `fellows` needs, so that the labels of an axis match. */
export function tickText(value: number, fellows = [value]): string {
  const decimals = Math.max(...fellows.map(decimalsOf));
  return Math.abs(value) < 1000 || decimals > 0 ? formatFixed(value, decimals) : formatNumber(value);
}

/** A typed array from the core, or its copy in a saved result, which has null for NaN. */
export type Numbers = ArrayLike<number | null>;

export const dense = (values: Numbers): Float64Array =>
  values instanceof Float64Array ? values : Float64Array.from(values, (value) => value ?? NaN);

/** The least and greatest finite values; [0, 1] when there are none. */
export function extent(lists: Numbers[]): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const list of lists.map(dense)) {
    for (let i = 0; i < list.length; i++) {
      if (!Number.isFinite(list[i])) continue;
      low = Math.min(low, list[i]);
      high = Math.max(high, list[i]);
    }
  }
  return low <= high ? [low, high] : [0, 1];
}

/** Round values within the range, at most `intervals` apart from first to last. */
export function roundTicks(
  low: number,
  high: number,
  intervals: number,
  steps = [1, 2, 2.5, 5, 10],
): number[] {
  if (!(high > low)) return [low];
  const unit = 10 ** Math.floor(Math.log10((high - low) / intervals));
  const step = unit * (steps.find((size) => (high - low) / (size * unit) <= intervals + 1e-9) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** Cuts from the middle, since long labels often differ only at the end. */
export function shorten(text: string, length: number): string {
  const letters = [...text.replace(/\s+/g, " ")];
  if (letters.length <= length) return letters.join("");
  const tail = Math.max(1, Math.min(12, Math.floor(length / 3)));
  return `${letters.slice(0, Math.max(1, length - tail - 1)).join("")}…${letters.slice(-tail).join("")}`;
}
