// The times at which curves are marked and read off.
import type { GroupCurve } from "../../../wasm/schema/estimates.ts";

const MOST_TICKS = 60;

/** From 0 to `end` in the user's steps. None, and so the core's round times, if they would crowd the axis. */
export function timesEvery(step: number | undefined, end: number): number[] {
  if (!step || end / step > MOST_TICKS) return [];
  const count = Math.floor(end / step + 1e-9) + 1;
  return Array.from({ length: count }, (_, i) => Number((i * step).toPrecision(12)));
}

const MOST_LANDMARKS = 4;
const perYear = new Map<string | null, number>([
  ["years", 1],
  ["months", 12],
]);

/** One, three, five and ten years where the axis reaches three; otherwise some of its ticks. */
export function usualLandmarks(ticks: number[], timeUnit: string | null): number[] {
  const year = perYear.get(timeUnit) ?? Infinity;
  const years = [1, 3, 5, 10].map((count) => count * year).filter((time) => time <= Math.max(...ticks));
  const every = Math.ceil((ticks.length - 1) / MOST_LANDMARKS);
  return years.length > 1 ? years : ticks.filter((_, i) => i > 0 && i % every === 0);
}

/** The curve and its band at a time; null after the group's last patient, unless none was left to follow. */
export function curveAt(
  { curve, competing, censoredTime }: GroupCurve,
  time: number,
  initial: number,
): Record<"estimate" | "lower" | "upper", number> | null {
  const lastOf = (times: Float64Array): number => times.at(-1) ?? 0;
  const end = Math.max(...[curve, ...competing].map((one) => lastOf(one.time)), lastOf(censoredTime));
  if (time > end && lastOf(censoredTime) === end) return null;
  const step = curve.time.findLastIndex((from) => from <= time);
  if (step < 0) return { estimate: initial, lower: initial, upper: initial };
  return { estimate: curve.estimate[step], lower: curve.lower[step], upper: curve.upper[step] };
}
