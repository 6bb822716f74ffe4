// Chooses the outcome's columns: those that the user named, completed by the best-scoring candidates.

import type { OutcomeReading } from "../../schema/reading.ts";
import type { Context } from "../context.ts";
import type { Choice } from "../interpretation.ts";
import type { Variable } from "../values/variable.ts";
import { asChoice, askAboutColumns, askForAnyTime } from "./column-questions.ts";
import { CHOSEN, otherEndpoints, pairings } from "./pairings.ts";
import { CONVINCING_STATUS, CONVINCING_TIME, type Scored } from "./scores.ts";
import { chooseStart } from "./start.ts";
import { statusCandidates } from "./statuses.ts";
import { boundCandidates, type Timing, timingCandidates } from "./times.ts";

/** With `upper`, `time` is the lower bound. */
export interface OutcomeColumns {
  time: Variable;
  censorTime: Variable | null;
  upper: Variable | null;
  start: Variable | null;
  status: Variable | null;
}

export function outcomeReading({ time, censorTime, upper, start, status }: OutcomeColumns): OutcomeReading {
  if (upper) return { lower: time.name, upper: upper.name, start: start?.name ?? null };
  return {
    time: time.name,
    censorTime: censorTime?.name ?? null,
    start: start?.name ?? null,
    event: status?.name ?? null,
  };
}

/** The candidates that agree with what the user gave. */
function allowedTimings({ given, named }: Context, timings: Timing[]): Timing[] {
  const censorTime = typeof given.censorTime === "string" ? named(given.censorTime) : given.censorTime;
  const time = given.time ? named(given.time) : null;
  const fitting = timings.filter(
    (timing) =>
      (!time || timing.time === time) && (censorTime === undefined || timing.censorTime === censorTime),
  );
  if (time) return [{ time, censorTime: censorTime ?? fitting[0]?.censorTime ?? null, score: CHOSEN }];
  if (!censorTime || fitting.length > 0) return fitting;
  // A time for the events alone scored low only because most of its cells are empty.
  const partial = timings.filter((timing) => timing.time !== censorTime && !timing.censorTime);
  return partial.map((timing) => ({ ...timing, censorTime, score: timing.score + CONVINCING_TIME }));
}

export interface Proposal {
  columns: OutcomeColumns | null;
  endpoints: Choice[];
}

/** The outcome as two bounds, if the user or the headings say that it is; otherwise null. */
function proposeBounds(context: Context, timings: Timing[], statuses: Scored[]): Proposal | null {
  const { given, variables, named, questions } = context;
  const hasStatus = statuses.some(({ score }) => score >= CONVINCING_STATUS);
  const found = boundCandidates(variables, hasStatus);
  const hasOtherTime = timings.some(({ time, score }) => score >= CONVINCING_TIME && !found?.includes(time));
  const proposed = found && !given.time && given.lower !== null && !(hasOtherTime && hasStatus);
  if (!given.lower && !given.upper && !proposed) return null;
  const time = given.lower ? named(given.lower) : found?.[0];
  const upper = given.upper ? named(given.upper) : found?.[1];
  if (time && upper) {
    const start = time.kind === "date" || given.start ? chooseStart(context, time) : null;
    return { columns: { time, upper, start, censorTime: null, status: null }, endpoints: [] };
  }
  const side = time ? "upper" : "lower";
  const message = `Which column holds the ${side} bound of the time?`;
  questions.push({ code: side, message, flag: `--${side}`, choices: [] });
  return { columns: null, endpoints: [] };
}

export function proposeOutcome(context: Context): Proposal {
  const { given, variables, named, table } = context;
  const timings = timingCandidates(variables, table.lines.length);
  const statuses = statusCandidates(variables, timings);
  const bounds = proposeBounds(context, timings, statuses);
  if (bounds) return bounds;

  const allowed = given.event
    ? [{ variable: named(given.event), score: CHOSEN }]
    : given.event === null
      ? []
      : statuses;
  const all = pairings(allowedTimings(context, timings), allowed, given.event === null ? CHOSEN : 0);
  if (all.length === 0) {
    askForAnyTime(context);
    return { columns: null, endpoints: [] };
  }
  askAboutColumns(context, all);
  const [{ time, censorTime, status }] = all;
  const columns = { time, censorTime, status, upper: null, start: chooseStart(context, time) };
  return { columns, endpoints: otherEndpoints(pairings(timings, statuses, 0), columns).map(asChoice) };
}
