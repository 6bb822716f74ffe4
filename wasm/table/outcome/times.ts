// Scores columns as a duration, an end date or a bound, from their headings and their values.

import { neverExceeds } from "../values/likeness.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { best, foreignness, NEVER, ranked } from "./scores.ts";

export function hasPlusMarks({ textKinds }: Variable): boolean {
  return textKinds.includes("above");
}

export function holdsNumbers({ kind, valued, filled }: Variable): boolean {
  return kind !== "date" && valued > filled / 2;
}

function holdsCalendarYears({ heading, whole, min, max }: Variable): boolean {
  return (
    (whole && min >= 1800 && max <= 2200 && heading.unit?.name === "years") || heading.words.join() === "year"
  );
}

/** Whether it is the day or the month of a date whose year has a column of its own. */
function isPartOfDate({ heading, whole, min, max }: Variable, years: Variable[]): boolean {
  const most = heading.words.includes("day") ? 31 : heading.words.includes("month") ? 12 : 0;
  return whole && min >= 1 && max <= most && years.some((year) => year.heading.stem === heading.stem);
}

function durationScore(variable: Variable): number {
  const { name, heading, whole, min, max } = variable;
  if (!holdsNumbers(variable) || says(heading, "age", "id", "before", "status")) return NEVER;
  const timed = says(heading, "time", "unit") || variable.unit !== undefined;
  // One marked value is a top code, as in "90+".
  const marked =
    variable.textKinds.filter((kind) => kind === "above").length > 1 && variable.distinct.length > 4;
  // A T from 0 to 4 is the stage of a tumour.
  const codes =
    whole &&
    (timed && name.length > 1
      ? max <= 2 && says(heading, "death", "event", "survival", "endpoint")
      : max <= (timed ? 4 : 9));
  // Dates in a form that is not read, such as seconds since 1970, must not pass for durations.
  const dates = says(heading, "date") && (!timed || min > 1e6);
  if (codes || holdsCalendarYears(variable) || dates) return NEVER;
  const ending = says(heading, "last", "end", "death", "event", "censor", "endpoint", "failure");
  const subject = says(heading, "survival", "followUp") ? 3 : ending ? 2 : says(heading, "start") ? -2 : 0;
  const score =
    (says(heading, "time") ? 3 : 0) + (heading.unit || variable.unit ? 2 : 0) + subject + (marked ? 3.5 : 0);
  return score <= 0 ? NEVER : score + (heading.foreign.length === 0 ? 1 : -1.5 * foreignness(heading));
}

export function endsFollowUp({ heading }: Variable): boolean {
  return says(heading, "last", "end", "followUp", "censor", "alive", "status");
}

export function datesAnEvent({ heading }: Variable): boolean {
  return (
    says(heading, "death", "event", "endpoint", "failure") ||
    (heading.endpoint !== null && !says(heading, "alive"))
  );
}

function endDateScore(variable: Variable): number {
  const { kind, heading } = variable;
  if (kind !== "date" || says(heading, "age", "before")) return NEVER;
  if (endsFollowUp(variable) || datesAnEvent(variable)) return 3 - foreignness(heading) / 2;
  return says(heading, "start") ? NEVER : 0.5;
}

/** Where the times come from: one column, or one for the events and one for the rest. */
export interface Timing {
  time: Variable;
  censorTime: Variable | null;
  score: number;
}

export function timingCandidates(variables: Variable[], rows: number): Timing[] {
  const years = variables.filter(holdsCalendarYears);
  const durations = ranked(variables, (variable) =>
    isPartOfDate(variable, years) || opensInterval(variable, variables) ? NEVER : durationScore(variable),
  );
  const singles = [...durations, ...ranked(variables, endDateScore)];
  // A column that most rows lack cannot be the time alone, unless a patient has several rows.
  const fullest = Math.max(1, ...singles.map(({ variable }) => variable.valued));
  const coverage = (cells: number) => Math.min(1, cells / fullest / 0.9);
  const timings: Timing[] = singles.map(({ variable, score }) => ({
    time: variable,
    censorTime: null,
    score: score * coverage(variable.valued) ** 2,
  }));
  for (const event of singles.filter(({ variable }) => datesAnEvent(variable) && variable.valued < rows)) {
    for (const { variable, score } of singles) {
      const alike = (variable.kind === "date") === (event.variable.kind === "date");
      if (!alike || datesAnEvent(variable) || !endsFollowUp(variable)) continue;
      // A time that is given for nearly every row is no time of events only.
      const whole = !says(event.variable.heading, "death") && event.variable.valued > 0.9 * rows;
      const paired =
        (Math.max(score, event.score) + 1) * coverage(variable.valued + event.variable.valued) ** 2;
      if (!whole) timings.push({ time: event.variable, censorTime: variable, score: paired });
    }
  }
  return best(timings, ({ time, censorTime }) => `${time.name} ${censorTime?.name ?? ""}`);
}

/** The lower and upper bound of an interval-censored time, if the headings name such a pair. */
export function boundCandidates(variables: Variable[], hasStatus: boolean): [Variable, Variable] | null {
  const side = (concept: "lower" | "upper", number: string) =>
    variables.find(({ heading, valued }) => {
      const numbered = !hasStatus && heading.words.join() === `time,${number}`;
      const lettered = heading.words.join() === `${concept === "lower" ? "l" : "r"},time` && !hasStatus;
      return valued > 0 && (numbered || lettered || (says(heading, concept) && heading.foreign.length === 0));
    });
  const [lower, upper] = [side("lower", "1"), side("upper", "2")];
  return lower && upper && lower !== upper ? [lower, upper] : null;
}

/** Whether it is the "time1" of R's `Surv(time1, time2, status)`, and not the time of a first endpoint. */
export function opensInterval(variable: Variable, variables: Variable[]): boolean {
  const [, number] = /^time,([01])$/.exec(variable.heading.words.join()) ?? [];
  if (number === undefined) return false;
  const end = variables.find(({ heading }) => heading.words.join() === `time,${Number(number) + 1}`);
  const hasOwnStatus = variables.some((other) => other !== variable && other.heading.stem === number);
  return end !== undefined && !hasOwnStatus && neverExceeds(variable, end);
}

/** Times that only some patients have, and that lie within `time`: those of something that happened on the way. */
export function earlierTimes(time: Variable, variables: Variable[]): Variable[] {
  return variables.filter(
    (variable) =>
      variable.kind === time.kind &&
      variable.valued < 0.95 * time.valued &&
      (variable.kind === "date" || mentionsTime(variable)) &&
      !says(variable.heading, "start", "age", "before") &&
      neverExceeds(variable, time),
  );
}

export function mentionsTime({ name, heading }: Variable): boolean {
  return says(heading, "time", "unit") || /time\d*$/i.test(name);
}
