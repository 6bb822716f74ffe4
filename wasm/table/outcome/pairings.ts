// Pairs the candidates for the time with those for the status.

import { categoriesOf } from "../values/categories.ts";
import { sameGroups, stepsTogether } from "../values/likeness.ts";
import type { Variable } from "../values/variable.ts";
import type { Heading } from "../words/headings.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { CONVINCING_STATUS, CONVINCING_TIME, IMPLIED_STATUS, type Scored } from "./scores.ts";
import { hasPlusMarks, type Timing } from "./times.ts";

/** Whether the time is named after the status, as "ptime" is after "pstat". */
function isNamedAfter({ stem }: Heading, status: Heading): boolean {
  return stem.length === 1 ? status.stem.startsWith(stem) : stem !== "" && stem === status.stem;
}

/** How well a time and a status belong together. Overall survival is preferred to other endpoints. */
function affinity(time: Heading, status: Heading | null): number {
  const preference = [time, status].some((heading) => heading?.endpoint && heading.endpoint !== "death")
    ? -2.5
    : 0;
  if (!status) return preference;
  if (time.endpoint && status.endpoint && time.endpoint !== status.endpoint) return -10;
  // "time2" goes with "status2" and not with "status1", but is no likelier than a plain "time".
  if (/^\d+$/.test(time.stem) && /^\d+$/.test(status.stem)) return time.stem === status.stem ? 0 : -10;
  if (isNamedAfter(time, status))
    return preference + (time.foreign.length === 0 ? 5.5 : time.stem.length === 1 ? 3 : 2);
  return preference + (time.endpoint && status.endpoint ? 2 : 0);
}

export interface Pairing extends Timing {
  status: Variable | null;
  timeScore: number;
  statusScore: number;
}

/** The score of anything that the user chose. */
export const CHOSEN = 100;

/** The follow-up as a whole ends with death, so any other status must go with its own time if it has one. */
function belongsElsewhere(status: Variable, { time }: Timing, timings: Timing[]): boolean {
  const { heading, filled } = status;
  const isOwn = (other: Timing) =>
    isNamedAfter(other.time.heading, heading) &&
    other.time.valued + (other.censorTime?.valued ?? 0) > 0.9 * filled;
  return heading.endpoint !== "death" && !isNamedAfter(time.heading, heading) && timings.some(isOwn);
}

/** Every time with every status, the best first. Two time columns or "+" marks can stand in for a status. */
export function pairings(timings: Timing[], statuses: Scored[], statusless: number): Pairing[] {
  const all = timings.flatMap((timing) => {
    const implied = timing.censorTime || hasPlusMarks(timing.time) ? IMPLIED_STATUS : statusless;
    const options = [
      ...statuses,
      ...(statuses[0]?.score === CHOSEN ? [] : [{ variable: null, score: Math.max(implied, statusless) }]),
    ];
    return options
      .filter(({ variable }) => variable !== timing.time)
      .map(({ variable: status, score: statusScore }) => {
        const misplaced = status && belongsElsewhere(status, timing, timings);
        const fit = affinity(timing.time.heading, status?.heading ?? null) - (misplaced ? 4 : 0);
        return {
          ...timing,
          status,
          timeScore: timing.score,
          statusScore,
          score: timing.score + statusScore + fit,
        };
      });
  });
  return all.sort((a, b) => b.score - a.score);
}

/** Whether two near-equal pairings would give different cohorts for one question. */
export function rivals(first: Pairing, other: Pairing): boolean {
  const gap = first.score - other.score;
  const columns = [first.time, first.censorTime];
  const sameTime =
    columns.includes(other.time) || (other.censorTime !== null && other.censorTime === first.time);
  if (other.timeScore < CONVINCING_TIME || other.statusScore < CONVINCING_STATUS || !other.status)
    return false;
  if (other.status === first.status)
    return (
      !sameTime &&
      gap < 1.25 &&
      other.time.distinct.length > 8 &&
      stepsTogether(other.time.values, first.time.values) === 0
    );
  // Death within 30 days is derived from the outcome, and is no other one.
  const landmark = other.status.heading.unit !== undefined || /\d\d/.test(other.status.name);
  if (!first.status || landmark || sameGroups(first.status, other.status)) return false;
  if (other.time !== first.time || other.censorTime !== first.censorTime) return gap < 0.5;
  // Death from any cause, and death from one cause, over the same follow-up.
  const bothDeaths = first.status.heading.endpoint === "death" && other.status.heading.endpoint === "death";
  const complete =
    other.status.filled > 0.9 * first.status.filled && categoriesOf(other.status).labels.length > 1;
  // "Donor status" scores well by its values, living and deceased, but a plain "status" may be the patient's.
  const plainer = first.status.heading.foreign.length > 0 && other.status.heading.foreign.length === 0;
  return (
    complete && (gap < 1.25 || plainer || (bothDeaths && other.status.heading.stem.length > 0 && gap < 5))
  );
}

/** The best time for each other status, where the two belong together. */
export function otherEndpoints(all: Pairing[], chosen: OutcomeColumns): Pairing[] {
  const seen = new Set<Variable>([chosen.status ?? chosen.time]);
  return all.filter(({ time, censorTime, status, timeScore, statusScore, score }) => {
    const key = status ?? time;
    const sound = status
      ? statusScore + Math.max(0, score - timeScore - statusScore) >= CONVINCING_STATUS
      : censorTime !== null && time !== chosen.time;
    if (
      seen.has(key) ||
      !sound ||
      timeScore < CONVINCING_TIME / 2 ||
      /\d\d/.test(key.name) ||
      affinity(time.heading, status?.heading ?? null) < -5
    )
      return false;
    seen.add(key).add(time);
    // The chosen endpoint, stated a second time.
    if (!status) return time.heading.endpoint !== (chosen.status ?? chosen.time).heading.endpoint;
    return !chosen.status || !sameGroups(status, chosen.status);
  });
}
