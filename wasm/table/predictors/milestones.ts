// Things that happened during follow-up, such as a transplant or a relapse. What was recorded about them was not
// known at the start, and those who have it had to live long enough: as a predictor, it gives immortal time bias.

import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import { codesIn, type FollowUp, filledIn } from "./follow-up.ts";

/** A column is linked to a milestone if chance would have filled this many cells outside it, and none is filled. */
const CELLS_TO_PROVE_A_LINK = 12;

/** What comes within this share of the follow-up, as surgery does after a diagnosis, counts as part of the start. */
const EARLY_SHARE = 0.05;

export interface Milestone {
  /** Completes "patients ...". */
  who: string;
  /** For each patient of the follow-up, whether it happened. */
  reached: boolean[];
  count: number;
}

function milestone(who: string, reached: boolean[]): Milestone[] {
  const count = reached.filter(Boolean).length;
  return Math.min(count, reached.length - count) >= 8 ? [{ who, reached, count }] : [];
}

/** Whether times hardly ever exceed the follow-up, though they would if the patients were shuffled. */
export function liesWithin(values: Float64Array, { times }: FollowUp, evidence: number): boolean {
  let [own, shuffled] = [0, 0];
  for (let at = 0; at < times.length && own <= times.length / 20; at++) {
    own += Number(values[at] > times[at]);
    shuffled += Number(values[at] > times[(at + (times.length >> 1)) % times.length]);
  }
  return shuffled >= evidence + 20 * own;
}

/** The milestone whose time a column gives: it is empty, or equals the follow-up, where nothing happened. */
export function timedMilestone(name: string, values: Float64Array, { times }: FollowUp): Milestone[] {
  const partial = values.some(Number.isNaN);
  const reached = times.map((time, at) => (partial ? !Number.isNaN(values[at]) : values[at] < time));
  const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number / numbers.length, 0);
  const early = mean([...values].filter((_, at) => reached[at])) < EARLY_SHARE * mean(times);
  return early ? [] : milestone(`whose ${quote(name)} lies within the follow-up`, reached);
}

/** The milestones that the outcome itself and a patient's further rows mark. */
export function outcomeMilestones({ events, continued }: FollowUp): Milestone[] {
  return [...milestone("who had the event", events), ...milestone("who have a later row", continued)];
}

function isFilledOnlyAt({ reached, count }: Milestone, filled: boolean[]): boolean {
  const outside = filled.filter((is, at) => is && !reached[at]).length;
  const byChance = filled.filter(Boolean).length * (1 - count / reached.length);
  return byChance >= CELLS_TO_PROVE_A_LINK + 10 * outside;
}

/** Whether one of two codes marks the milestone, with few exceptions. */
function marks({ reached, count }: Milestone, codes: Float64Array): boolean {
  const agreeing = (code: number) => reached.filter((is, at) => is === (codes[at] === code)).length;
  return reached.length - Math.max(agreeing(0), agreeing(1)) <= Math.min(count, reached.length - count) / 10;
}

/** Why a column is known only after one of the milestones, or null. */
export function linkToMilestone(
  variable: Variable,
  followUp: FollowUp,
  timed: Milestone[],
  others: Milestone[],
): string | null {
  const codes = timed.length > 0 ? codesIn(followUp, variable, 2) : null;
  const marked = codes && timed.find((one) => marks(one, codes));
  if (marked) return `It marks the patients ${marked.who}.`;
  if (variable.filled === variable.cells.length) return null;
  const filled = filledIn(followUp, variable);
  const owner = [...timed, ...others].find((one) => isFilledOnlyAt(one, filled));
  return owner ? `It is known only for patients ${owner.who}.` : null;
}
