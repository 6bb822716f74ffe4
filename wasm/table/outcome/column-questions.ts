// Questions on which columns hold the outcome.

import type { Reading } from "../../schema/reading.ts";
import { counted, listed } from "../../words.ts";
import type { Context } from "../context.ts";
import type { Choice, Question } from "../interpretation.ts";
import { isIdentifier, isRowNames } from "../patients/identifiers.ts";
import { quote } from "../text.ts";
import { categoriesOf } from "../values/categories.ts";
import { determines, neverExceeds } from "../values/likeness.ts";
import { isFilled, type Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { countEvents } from "./event-guess.ts";
import { type Pairing, rivals } from "./pairings.ts";
import { CONVINCING_TIME, IMPLIED_STATUS } from "./scores.ts";
import { datesAnEvent, earlierTimes, endsFollowUp } from "./times.ts";

function describe({ time, censorTime, status }: Pairing): string {
  const times = censorTime ? `${quote(time.name)} or ${quote(censorTime.name)}` : quote(time.name);
  return status ? `${times} with ${quote(status.name)}` : times;
}

export function asChoice(pairing: Pairing): Choice {
  const { time, censorTime, status } = pairing;
  const events = status && countEvents(status);
  return {
    label: describe(pairing) + (events === null ? "" : ` (${counted(events, "event")})`),
    change: { time: time.name, censorTime: censorTime?.name ?? null, event: status?.name ?? null },
  };
}

const MOST_CHOICES = 5;

function timeQuestion(guess: Variable | null, choices: Choice[]): Question {
  const message = `Which column holds the follow-up time?${guess ? ` It may be ${quote(guess.name)}.` : ""}`;
  return { code: "time", message, flag: "--time", choices };
}

const asTime = ({ name }: Variable): Choice => ({ label: name, change: { time: name } });

/** For a file in which no heading names a time: its few measurements, or the span between two ages. */
export function askForAnyTime({ variables, questions }: Context): void {
  const measures = variables.filter(
    (variable, at) =>
      variable.kind === "number" &&
      variable.min >= 0 &&
      variable.distinct.length > 8 &&
      !isIdentifier(variable) &&
      !isRowNames(variable, at === 0),
  );
  const ages = measures.filter(({ heading }) => says(heading, "age"));
  const spans = ages
    .filter((end) => endsFollowUp(end) || datesAnEvent(end))
    .flatMap((end) =>
      ages
        .filter((start) => start !== end && neverExceeds(start, end))
        .map((start) => ({
          label: `${end.name} minus ${start.name}`,
          change: { time: end.name, start: start.name },
        })),
    );
  const others = measures.filter((variable) => !ages.includes(variable));
  questions.push(
    timeQuestion(null, [...spans.slice(0, MOST_CHOICES), ...(others.length > 6 ? [] : others.map(asTime))]),
  );
}

/** Reads `earlier` as the time of the event, and `time` as that of the rows without it. */
function asEventTime(earlier: Variable, time: Variable): Reading {
  return { time: earlier.name, censorTime: time.name };
}

function statusQuestion(variables: Variable[], { time }: Pairing, all: Pairing[]): Question {
  const likely = all.flatMap(({ status }) => status ?? []);
  const binary = variables.filter(({ distinct, kind }) => kind === "number" && distinct.length === 2);
  const columns = [...new Set([...likely, ...binary.sort((a, b) => a.min - b.min)])].slice(0, MOST_CHOICES);
  const choices: Choice[] = [
    ...columns.map(({ name }) => ({ label: name, change: { event: name } })),
    ...earlierTimes(time, variables)
      .slice(0, 2)
      .map((earlier) => ({
        label: `None: the event happened at ${quote(earlier.name)}, where that is filled in`,
        change: { ...asEventTime(earlier, time), event: null },
      })),
    { label: "None: every patient had the event", change: { event: null } },
  ];
  return {
    code: "event",
    message: "Which column says whether the event happened?",
    flag: "--event",
    choices,
  };
}

function endpointQuestion(chosen: Pairing, all: Pairing[]): Question | null {
  const others = all.slice(1, 40).filter((other) => rivals(chosen, other));
  if (others.length === 0) return null;
  const options = [chosen, ...others].slice(0, MOST_CHOICES);
  const message = `The file has more than one outcome: ${listed(options, describe)}. Which is to be analysed?`;
  const flag = others[0].status === chosen.status ? "--time" : "--event";
  return { code: "endpoint", message, flag, choices: options.map(asChoice) };
}

/** Follow-up goes on after an event that is not death, so the event's own time may stand in another column. */
function eventTimeQuestion(
  { given, variables }: Context,
  { time, censorTime, status }: Pairing,
): Question | null {
  if (!status || status.heading.endpoint === "death" || censorTime || given.censorTime !== undefined)
    return null;
  const own = earlierTimes(time, variables).find((earlier) => {
    const { codes } = categoriesOf(status);
    const timed = (row: number) => Number(isFilled(earlier, row));
    return earlier.valued >= 5 && determines(codes.length, (row) => codes[row], timed);
  });
  if (!own) return null;
  return {
    code: "event_time",
    message: `${quote(own.name)} is filled in or not according to ${quote(status.name)}, and comes no later than ${quote(time.name)}. Is it the time of the event?`,
    flag: "--censor-time",
    choices: [
      {
        label: `Yes, and ${quote(time.name)} is for the other rows`,
        change: { ...asEventTime(own, time), event: status.name },
      },
      { label: `No: use ${quote(time.name)} for every row`, change: { censorTime: null } },
    ],
  };
}

/** `all` holds the pairings that the reading allows, the best first. */
export function askAboutColumns(context: Context, all: Pairing[]): void {
  const [chosen] = all;
  const times = [...new Set(all.map(({ time }) => time))].slice(0, MOST_CHOICES);
  const question =
    chosen.timeScore < CONVINCING_TIME
      ? timeQuestion(chosen.time, times.map(asTime))
      : chosen.statusScore < IMPLIED_STATUS
        ? statusQuestion(context.variables, chosen, all)
        : (endpointQuestion(chosen, all) ?? eventTimeQuestion(context, chosen));
  if (question) context.questions.push(question);
}
