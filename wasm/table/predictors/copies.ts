// Columns whose values were worked out from the outcome. Each test asks for more than chance would give.

import { determines, stepsTogether } from "../values/likeness.ts";
import type { Variable } from "../values/variable.ts";
import { codesIn, type FollowUp, filledIn, valuesIn } from "./follow-up.ts";

/** Fewer patients than this can match the outcome by chance. */
const PATIENTS_TO_PROVE_A_COPY = 24;
/** Minus the logarithm of the chance that groups of these sizes fall in separate spans of time. */
const SURPRISE_TO_PROVE_A_CUT = 20;
const MOST_BANDS = 6;

/** Whether a column holds the follow-up time in many rows, as the time to another endpoint does for the censored. */
export function sharesTimes(values: Float64Array, { times }: FollowUp): boolean {
  let equal = 0;
  for (let at = 0; at < times.length; at++) equal += Number(values[at] === times[at]);
  return equal > times.length / 4 || stepsTogether(values, times) >= PATIENTS_TO_PROVE_A_COPY;
}

function givesStatus(codes: ArrayLike<number>, { events }: FollowUp): boolean {
  const side = (at: number) => Number(events[at]);
  if (!determines(events.length, (at) => codes[at], side)) return false;
  const known = events.filter((_, at) => codes[at] >= 0);
  const count = known.filter(Boolean).length;
  return known.length >= PATIENTS_TO_PROVE_A_COPY && Math.min(count, known.length - count) >= 5;
}

/** Whether each code has a span of time to itself, as survival at five years has among the dead. */
function cutsTimes(codes: Float64Array, times: number[], counts: (at: number) => boolean): boolean {
  const spans: { from: number; to: number; size: number }[] = [];
  let all = 0;
  for (let at = 0; at < times.length; at++) {
    if (Number.isNaN(codes[at]) || !counts(at)) continue;
    spans[codes[at]] ??= { from: times[at], to: times[at], size: 0 };
    const span = spans[codes[at]];
    span.from = Math.min(span.from, times[at]);
    span.to = Math.max(span.to, times[at]);
    span.size++;
    all++;
    if (spans.some((other) => other !== span && other.from <= span.to && span.from <= other.to)) return false;
  }
  return spans.reduce((sum, { size }) => sum + size * Math.log(all / size), 0) >= SURPRISE_TO_PROVE_A_CUT;
}

/** Whether an age is another age plus the follow-up, in whatever unit, to within rounding. */
function isAgeAtEnd(values: Float64Array, earlier: Float64Array, { times }: FollowUp): boolean {
  const pairs = times
    .map((time, at) => ({ time, gap: values[at] - earlier[at] }))
    .filter(({ gap }) => !Number.isNaN(gap));
  const total = (part: "time" | "gap") => pairs.reduce((sum, pair) => sum + pair[part], 0);
  const rate = total("gap") / total("time");
  const fitting = pairs.filter(({ time, gap }) => Math.abs(gap - rate * time) < 1.5);
  return (
    fitting.length > 0.95 * pairs.length &&
    new Set(fitting.map(({ gap }) => gap)).size > 4 &&
    fitting.some(({ gap }) => gap > 4)
  );
}

/** Why a column is a copy of the outcome or of a part of it, or null. `ages` are the file's columns of ages. */
export function copyOfOutcome(variable: Variable, followUp: FollowUp, ages: Variable[]): string | null {
  const { times, events } = followUp;
  if (ages.includes(variable)) {
    const values = valuesIn(followUp, variable);
    if (ages.some((other) => isAgeAtEnd(values, valuesIn(followUp, other), followUp)))
      return "It is the age at the end of follow-up.";
  }
  if (
    variable.filled < variable.cells.length &&
    givesStatus(filledIn(followUp, variable).map(Number), followUp)
  )
    return "Whether it is filled in gives the outcome away.";
  const most = variable.kind === "text" ? Math.max(MOST_BANDS, times.length / 8) : MOST_BANDS;
  const codes = codesIn(followUp, variable, most);
  if (!codes) return null;
  const cuts = cutsTimes(codes, times, (at) => events[at]) || cutsTimes(codes, times, () => true);
  if (cuts) return "It was worked out from the follow-up time.";
  return givesStatus(codes, followUp) ? "Its value gives the status away." : null;
}
