import { dense, type Numbers } from "./axes.ts";
import type { Series } from "./lines.ts";

export interface Steps {
  time: Numbers;
  estimate: Numbers;
  lower?: Numbers;
  upper?: Numbers;
}

/** A step function as a series that starts from `initial` at time 0 and stays level until `end`. */
export function stepSeries(steps: Steps, initial: number, end = 0): Omit<Series, "label"> {
  const last = steps.time.length - 1;
  const lead = steps.time[0] === 0 && steps.estimate[0] === initial ? 0 : 1;
  const tail = end > (steps.time[last] ?? 0) ? 1 : 0;
  const padded = (
    values: Numbers,
    first = initial,
    final = last < 0 ? initial : values[last],
  ): Float64Array => {
    const all = new Float64Array(lead + values.length + tail).fill(final ?? NaN);
    all[0] = first;
    all.set(dense(values), lead);
    return all;
  };
  return {
    style: "steps",
    x: padded(steps.time, 0, end),
    y: padded(steps.estimate),
    lower: steps.lower && padded(steps.lower),
    upper: steps.upper && padded(steps.upper),
  };
}
