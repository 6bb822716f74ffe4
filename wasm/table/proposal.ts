// Chooses the outcome's columns: those that the user named, completed by the best-scoring candidates.
import type { OutcomeReading } from "../schema/reading.ts";
import {
  affinity,
  boundCandidates,
  CONVINCING_STATUS,
  CONVINCING_TIME,
  hasPlusMarks,
  type Scored,
  startsFor,
  statusCandidates,
  type Timing,
  timingCandidates,
} from "./candidates.ts";
import { categoriesOf } from "./categories.ts";
import type { Context } from "./context.ts";
import { says } from "./headings.ts";
import type { Choice } from "./interpretation.ts";
import { sameGroups, stepsTogether } from "./likeness.ts";
import { countEvents } from "./status.ts";
import { counted, listed, quote } from "./text.ts";
import type { Variable } from "./variable.ts";

/** With `upper`, `time` is the lower bound. */
export interface OutcomeColumns {
  time: Variable;
  censorTime: Variable | null;
  upper: Variable | null;
  start: Variable | null;
  status: Variable | null;
}

interface Pairing extends Timing {
  status: Variable | null;
  timeScore: number;
  statusScore: number;
}

/** The score of anything that the user chose. */
const CHOSEN = 100;

export function outcomeReading({ time, censorTime, upper, start, status }: OutcomeColumns): OutcomeReading {
  if (upper) return { lower: time.name, upper: upper.name, start: start?.name ?? null };
  return {
    time: time.name,
    censorTime: censorTime?.name ?? null,
    start: start?.name ?? null,
    event: status?.name ?? null,
  };
}

function describe({ time, censorTime, status }: Pairing): string {
  const times = censorTime ? `${quote(time.name)} or ${quote(censorTime.name)}` : quote(time.name);
  return status ? `${times} with ${quote(status.name)}` : times;
}

function asChoice(pairing: Pairing): Choice {
  const { time, censorTime, status } = pairing;
  const events = status && countEvents(status);
  return {
    label: describe(pairing) + (events === null ? "" : ` (${counted(events, "event")})`),
    change: { time: time.name, censorTime: censorTime?.name ?? null, event: status?.name ?? null },
  };
}

/** Every time with every status, the best first. Two time columns or "+" marks can stand in for a status. */
function pairings(timings: Timing[], statuses: Scored[], statusless: number): Pairing[] {
  const all = timings.flatMap((timing) => {
    const implied = timing.censorTime || hasPlusMarks(timing.time) ? CONVINCING_STATUS - 0.25 : statusless;
    const options = [
      ...statuses,
      ...(statuses[0]?.score === CHOSEN ? [] : [{ variable: null, score: Math.max(implied, statusless) }]),
    ];
    return options
      .filter(({ variable }) => variable !== timing.time)
      .map(({ variable: status, score: statusScore }) => {
        const fit = affinity(timing.time.heading, status?.heading ?? null);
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

/** Whether two near-equal pairings would give different cohorts for one question. */
function rivals(first: Pairing, other: Pairing): boolean {
  const gap = first.score - other.score;
  const columns = [first.time, first.censorTime];
  const sameTime =
    columns.includes(other.time) || (other.censorTime !== null && other.censorTime === first.time);
  if (other.timeScore < CONVINCING_TIME || other.statusScore < CONVINCING_STATUS || !other.status)
    return false;
  if (other.status === first.status)
    return (
      !sameTime && gap < 1.25 && other.time.distinct.length > 8 && stepsTogether(other.time, first.time) === 0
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

function askAboutColumns({ questions, variables }: Context, chosen: Pairing, all: Pairing[]): void {
  const distinctBy = (key: (pairing: Pairing) => unknown) =>
    [...new Map(all.toReversed().map((pairing) => [key(pairing), pairing])).values()].sort(
      (a, b) => b.score - a.score,
    );
  if (chosen.timeScore < CONVINCING_TIME) {
    const choices = distinctBy(({ time }) => time)
      .slice(0, 5)
      .map(({ time }) => ({ label: time.name, change: { time: time.name } }));
    questions.push({
      code: "time",
      message: `Which column holds the follow-up time? It may be ${quote(chosen.time.name)}.`,
      flag: "--time",
      choices,
    });
  } else if (chosen.statusScore < CONVINCING_STATUS - 0.25) {
    const likely = distinctBy(({ status }) => status).flatMap(({ status }) => status ?? []);
    const binary = variables.filter(({ distinct, kind }) => kind === "number" && distinct.length === 2);
    const choices: Choice[] = [...new Set([...likely, ...binary])]
      .slice(0, 5)
      .map(({ name }) => ({ label: name, change: { event: name } }));
    choices.push({ label: "None: every patient had the event", change: { event: null } });
    questions.push({
      code: "event",
      message: "Which column says whether the event happened?",
      flag: "--event",
      choices,
    });
  } else {
    const others = all.slice(1, 40).filter((other) => rivals(chosen, other));
    if (others.length === 0) return;
    const options = [chosen, ...others].slice(0, 5);
    const message = `The file has more than one outcome: ${listed(options, describe)}. Which is to be analysed?`;
    const flag = others[0].status === chosen.status ? "--time" : "--event";
    questions.push({ code: "endpoint", message, flag, choices: options.map(asChoice) });
  }
}

function chooseStart(context: Context, end: Variable): Variable | null {
  const { given, variables, questions } = context;
  if (given.start !== undefined) return given.start === null ? null : context.named(given.start);
  const starts = startsFor(end, variables);
  const close = starts.filter(({ score }) => score > starts[0].score - 1).map(({ variable }) => variable);
  const choicesAmong = (among: Variable[]): Choice[] =>
    among.slice(0, 6).map(({ name }) => ({ label: name, change: { start: name } }));
  if (end.kind === "date" && close.length !== 1) {
    const choices = choicesAmong(
      close.length > 0 ? close : variables.filter((other) => other.kind === "date" && other !== end),
    );
    questions.push({
      code: "start",
      message: `${quote(end.name)} holds dates. Which column holds the date on which follow-up began?`,
      flag: "--start",
      choices,
    });
  } else if (
    end.kind !== "date" &&
    close.length > 0 &&
    close[0].max > 0 &&
    !says(end.heading, "end") &&
    !/\d$/.test(end.name)
  ) {
    questions.push({
      code: "start",
      message: `${quote(close[0].name)} may be the start of follow-up, or a time of late entry, which is not supported. Is follow-up to be measured from it?`,
      flag: "--start",
      choices: [
        {
          label: `Yes: use ${quote(end.name)} minus ${quote(close[0].name)}`,
          change: { start: close[0].name },
        },
        { label: `No: use ${quote(end.name)} as it is`, change: { start: null } },
      ],
    });
  }
  return close[0] ?? null;
}

/** The best time for each other status, where the two belong together. */
function otherEndpoints(all: Pairing[], chosen: OutcomeColumns): Pairing[] {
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

export interface Proposal {
  columns: OutcomeColumns | null;
  endpoints: Choice[];
}

export function proposeOutcome(context: Context): Proposal {
  const { given, variables, named, table } = context;
  const timings = timingCandidates(variables, table.lines.length);
  const statuses = statusCandidates(variables, timings);

  const hasStatus = statuses.some(({ score }) => score >= CONVINCING_STATUS);
  const found = boundCandidates(variables, hasStatus);
  const hasOtherTime = timings.some(({ time, score }) => score >= CONVINCING_TIME && !found?.includes(time));
  const proposesBounds = found && !given.time && given.lower !== null && !(hasOtherTime && hasStatus);
  if (given.lower || given.upper || proposesBounds) {
    const [time, upper] = [
      given.lower ? named(given.lower) : found?.[0],
      given.upper ? named(given.upper) : found?.[1],
    ];
    if (time && upper) {
      const start = time.kind === "date" || given.start ? chooseStart(context, time) : null;
      return { columns: { time, upper, start, censorTime: null, status: null }, endpoints: [] };
    }
    const side = time ? "upper" : "lower";
    context.questions.push({
      code: side,
      message: `Which column holds the ${side} bound of the time?`,
      flag: `--${side}`,
      choices: [],
    });
    return { columns: null, endpoints: [] };
  }

  const allowed = given.event
    ? [{ variable: named(given.event), score: CHOSEN }]
    : given.event === null
      ? []
      : statuses;
  const all = pairings(allowedTimings(context, timings), allowed, given.event === null ? CHOSEN : 0);
  const [chosen] = all;
  if (!chosen) {
    const measures = variables.filter(
      ({ kind, min, distinct, heading }) =>
        kind === "number" && min >= 0 && distinct.length > 8 && !says(heading, "age", "id"),
    );
    const choices =
      measures.length > 6 ? [] : measures.map(({ name }) => ({ label: name, change: { time: name } }));
    context.questions.push({
      code: "time",
      message: "Which column holds the follow-up time?",
      flag: "--time",
      choices,
    });
    return { columns: null, endpoints: [] };
  }
  askAboutColumns(context, chosen, all);
  const { time, censorTime, status } = chosen;
  const columns = { time, censorTime, status, upper: null, start: chooseStart(context, time) };
  return { columns, endpoints: otherEndpoints(pairings(timings, statuses, 0), columns).map(asChoice) };
}
