import type { Plain } from "../../../wasm/schema/plain.ts";
import { formatMoment } from "../../ui/format.ts";
import { extent, roundTicks } from "../drawing/axes.ts";
import type { Axis } from "../drawing/frame.ts";
import type { Series } from "../drawing/lines.ts";
import { isNarrow, type Look } from "../drawing/look.ts";

/** A result as the core gives it, or as an analysis stores it. */
export type Either<Result> = Result | Plain<Result>;

/** The user's words for time. */
export interface Timed {
  timeUnit?: string | null;
}

export interface AtHorizon extends Timed {
  horizon: number;
}

export interface Labelled {
  label: string;
  /** Which colour, dash and marker, from 0. Give a model the same one in every figure. */
  pen?: number;
  /** A yardstick, such as the model with no predictors: drawn in grey. */
  reference?: boolean;
}

/** A bound that is not known is null or NaN. */
export interface Estimate {
  estimate: number | null;
  lower?: number | null;
  upper?: number | null;
}

export const timeTitle = ({ timeUnit }: Timed): string => (timeUnit ? `Time (${timeUnit})` : "Time");

/** From 0. Two years or more of months are marked in years or half years, not in tens. */
export function timeAxis(look: Look, timed: Timed, series: Series[]): Axis {
  const years = extent(series.map(({ x }) => x))[1] / 12;
  const axis = { title: timeTitle(timed), min: 0 };
  if (timed.timeUnit !== "months" || years < 2) return axis;
  const ticks = roundTicks(0, years, isNarrow(look) ? 6 : 8, [1, 2, 5, 10]);
  return { ...axis, ticks: ticks.map((year) => 12 * year) };
}

export const timeText = (time: number | null, { timeUnit }: Timed): string => formatMoment(time, timeUnit);

/** From 0 to 1, or to a round number above `highest` when the curves stay low. */
export function probabilityAxis(title: string, highest = 1): Axis {
  const max = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8].find((end) => end > highest) ?? 1;
  const ticks = roundTicks(0, max, max === 0.3 || max === 0.6 ? 6 : 5, [1, 2, 5, 10]);
  return { title, min: 0, max, ticks, format: (value) => value.toFixed(max > 0.4 ? 1 : max > 0.02 ? 2 : 3) };
}

/** The first few, for a description. */
export function listed(parts: string[]): string {
  const shown = parts.slice(0, 12).join("; ");
  return parts.length > 12 ? `${shown}; and ${parts.length - 12} more` : shown;
}
