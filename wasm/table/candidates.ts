// Scores columns as a time, a date, a bound or a status, from their headings and their values.
import { categoriesOf, roughLevelCount } from "./categories.ts";
import { type Heading, says } from "./headings.ts";
import { senseOf } from "./status.ts";
import { naturalOrder } from "./text.ts";
import type { Variable } from "./variable.ts";

/** A time or status with at least this score is proposed without a question. */
export const CONVINCING_TIME = 2;
export const CONVINCING_STATUS = 3;
const NEVER = Number.NEGATIVE_INFINITY;
const MOST_CANDIDATES = 12;

/** Words of another subject count against a heading; a lone letter, as in "ptime", less. */
function foreignness({ foreign }: Heading): number {
  return Math.min(
    2,
    foreign.reduce((sum, word) => sum + (word.length > 1 ? 1 : 0.5), 0),
  );
}

export function hasPlusMarks({ textKinds }: Variable): boolean {
  return textKinds.includes("above");
}

function holdsNumbers({ kind, valued, filled }: Variable): boolean {
  return kind !== "date" && valued > filled / 2;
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
  const calendarYears =
    (whole && min >= 1800 && max <= 2200 && heading.unit?.name === "years") ||
    heading.words.join() === "year";
  // Dates in a form that is not read, such as seconds since 1970, must not pass for durations.
  const dates = says(heading, "date") && (!timed || min > 1e6);
  if (codes || calendarYears || dates) return NEVER;
  const ending = says(heading, "last", "end", "death", "event", "censor", "endpoint", "failure");
  const subject = says(heading, "survival", "followUp") ? 3 : ending ? 2 : says(heading, "start") ? -2 : 0;
  const score =
    (says(heading, "time") ? 3 : 0) + (heading.unit || variable.unit ? 2 : 0) + subject + (marked ? 3.5 : 0);
  return score <= 0 ? NEVER : score + (heading.foreign.length === 0 ? 1 : -1.5 * foreignness(heading));
}

function endsFollowUp({ heading }: Variable): boolean {
  return says(heading, "last", "end", "followUp", "censor", "alive", "status");
}

function datesAnEvent({ heading }: Variable): boolean {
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

function mean({ values, valued }: Variable): number {
  return values.reduce((sum, value) => sum + (value || 0), 0) / valued;
}

function best<Item extends { score: number }>(items: Item[], name: (item: Item) => string): Item[] {
  // Names break ties, so the order of the columns does not.
  return items
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || naturalOrder(name(a), name(b)));
}

export interface Scored {
  variable: Variable;
  score: number;
}

function ranked(variables: Variable[], scoreOf: (variable: Variable) => number): Scored[] {
  const scored = variables.map((variable) => ({ variable, score: scoreOf(variable) }));
  return best(scored, ({ variable }) => variable.name).slice(0, MOST_CANDIDATES);
}

/** Whether the numbers lie so far from 0 that they may be years, or a spreadsheet's count of days. */
function onCalendar({ min, max }: Variable): boolean {
  return min >= 1800 && max < 2 * min;
}

/** Columns from which `end` could be measured. */
export function startsFor(end: Variable, variables: Variable[]): Scored[] {
  const latest = mean(end);
  return ranked(variables, (variable) => {
    const { heading } = variable;
    if (
      variable === end ||
      says(heading, "age", "before") ||
      endsFollowUp(variable) ||
      datesAnEvent(variable)
    )
      return NEVER;
    if (end.kind === "date") {
      if (variable.kind !== "date" || mean(variable) > latest) return NEVER;
      return says(heading, "start") ? 3 - foreignness(heading) / 2 : 1;
    }
    const words = heading.words.filter((word) => word !== "time").join();
    const numbered = /^(t0|0|1)$/.test(words) && /^(t1|1|2)$/.test(end.heading.words.at(-1) ?? "");
    const entry = /^(start|begin|entry|enter)(,|$)/.test(words) && heading.foreign.length === 0;
    const dated = says(heading, "start") && onCalendar(variable) && onCalendar(end);
    return holdsNumbers(variable) && (entry || numbered || dated) && mean(variable) < latest ? 3 : NEVER;
  });
}

/** Where the times come from: one column, or one for the events and one for the rest. */
export interface Timing {
  time: Variable;
  censorTime: Variable | null;
  score: number;
}

export function timingCandidates(variables: Variable[], rows: number): Timing[] {
  const singles = [...ranked(variables, durationScore), ...ranked(variables, endDateScore)];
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

function statusHeadingScore(heading: Heading): number {
  if (heading.endpoint === "death") return says(heading, "cause") ? 3 : 5;
  if (says(heading, "event", "censor", "endpoint")) return 4;
  if (says(heading, "failure") && heading.foreign.length === 0) return 3.5;
  return says(heading, "status", "survival", "cause") ? 3 : 0;
}

function statusScore(variable: Variable, timeStems: Set<string>): number {
  const { heading, kind, whole, min, max } = variable;
  if (kind === "date" || kind === "empty" || says(heading, "age", "before", "personal", "date")) return NEVER;
  if (says(heading, "time") && !says(heading, "status")) return NEVER;
  // "stroke" beside "time to stroke" may be a status, though not a convincing one.
  const companion =
    timeStems.has(heading.stem) && variable.distinct.length <= 2 ? 1 + 2 * foreignness(heading) : 0;
  const named = Math.max(companion, statusHeadingScore(heading)) - (heading.unit ? 3 : 0);
  if (kind === "number" && (named <= 0 || !whole || min < -1 || max > 99 || variable.distinct.length > 8))
    return NEVER;
  if (roughLevelCount(variable) > 12) return NEVER;
  const { labels } = categoriesOf(variable);
  const senses = labels.map(senseOf);
  const spoken =
    labels.some((label) => label.length > 3) && senses.includes("event") && senses.includes("censored");
  if (spoken) return named + 4 - Math.min(1, foreignness(heading));
  const fit = senses.every(Boolean)
    ? 1
    : kind === "number"
      ? 0.5
      : senses.some(Boolean) || heading.foreign.length === 0
        ? 0
        : -2;
  return named <= 0 ? NEVER : named + fit - 2 * foreignness(heading);
}

export function statusCandidates(variables: Variable[], timings: Timing[]): Scored[] {
  const timeStems = new Set(
    timings.filter(({ time }) => says(time.heading, "time")).map(({ time }) => time.heading.stem),
  );
  timeStems.delete("");
  return ranked(variables, (variable) => statusScore(variable, timeStems));
}

/** How well a time and a status belong together. Overall survival is preferred to other endpoints. */
export function affinity(time: Heading, status: Heading | null): number {
  const preference = [time, status].some((heading) => heading?.endpoint && heading.endpoint !== "death")
    ? -2.5
    : 0;
  if (!status) return preference;
  if (time.endpoint && status.endpoint && time.endpoint !== status.endpoint) return -10;
  // "time2" goes with "status2" and not with "status1", but is no likelier than a plain "time".
  if (/^\d+$/.test(time.stem) && /^\d+$/.test(status.stem)) return time.stem === status.stem ? 0 : -10;
  if (time.stem !== "" && time.stem === status.stem)
    return preference + (time.foreign.length === 0 ? 5.5 : time.stem.length === 1 ? 3 : 2);
  if (time.stem.length === 1 && status.stem.startsWith(time.stem)) return preference + 3;
  return preference + (time.endpoint && status.endpoint ? 2 : 0);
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
