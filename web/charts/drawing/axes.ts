// Ranges and labels for axes.

const exact = new Intl.NumberFormat("en", { maximumSignificantDigits: 10 });

export const tickText = (value: number): string => exact.format(value + 0).replace("-", "−");

/** The least and greatest finite values; [0, 1] when there are none. */
export function extent(lists: Iterable<ArrayLike<number>>): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const list of lists) {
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

export const shorten = (text: string, length: number): string => {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : letters.join("");
};
