// What each value of a status column means.

import { SurvsvmError } from "../../error.ts";
import type { Reading } from "../../schema/reading.ts";
import type { Context } from "../context.ts";
import type { Choice, StatusValue } from "../interpretation.ts";
import { counted, labelKey, listed, quote } from "../text.ts";
import { categoriesOf, roughLevelCount } from "../values/categories.ts";
import { isFilled, type Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { senseOf } from "../words/senses.ts";
import { type Guess, guessEvents, sensesOf, tally } from "./event-guess.ts";
import type { OutcomeColumns } from "./proposal.ts";

/** The labels that the user's values name. "1" and "deceased" both name "1:DECEASED". */
function labelsNamed(labels: string[], wanted: string[]): string[] {
  return wanted.map((value) => {
    const key = labelKey(value);
    const exact = labels.find((label) => labelKey(label) === key);
    return (
      exact ?? labels.find((label) => label.split(/ ?[:=] ?/).some((part) => labelKey(part) === key)) ?? value
    );
  });
}

type Lists = Required<Pick<Reading, "eventValues" | "competingValues" | "leftValues" | "censoredValues">>;

function codingChoices(status: Variable, values: StatusValue[], lists: Lists): Choice[] {
  const open = values.filter(
    ({ value }) => !lists.competingValues.includes(value) && !lists.leftValues.includes(value),
  );
  const choice = (eventValues: string[], competing: string[]): Choice => {
    const events = open.reduce((sum, { value, count }) => sum + (eventValues.includes(value) ? count : 0), 0);
    const rest = open
      .map(({ value }) => value)
      .filter((value) => !eventValues.includes(value) && !competing.includes(value));
    const clauses = [
      `${listed(eventValues, quote) || "No value"} ${eventValues.length > 1 ? "are" : "is"} the event (${counted(events, "event")})`,
      competing.length > 0 &&
        `${listed(competing, quote)} ${competing.length > 1 ? "compete" : "competes"} with it`,
      rest.length > 0 && `${listed(rest, quote)} ${rest.length > 1 ? "are" : "is"} censored`,
    ];
    const competingValues = [...lists.competingValues, ...competing];
    return {
      label: clauses.filter(Boolean).join("; "),
      change: { eventValues, competingValues, leftValues: lists.leftValues, censoredValues: rest },
    };
  };
  const labels = open.map(({ value }) => value);
  const senses = sensesOf(status, labels);
  const causes =
    labels.length > 2 ? labels.filter((_, at) => senses[at] !== "no" && senses[at] !== "censored") : labels;
  const ordered = [
    ...lists.eventValues,
    ...causes.filter((label) => !lists.eventValues.includes(label)),
  ].slice(0, 4);
  if (labels.length <= 2 || causes.length < 2) return ordered.map((label) => choice([label], []));
  const each = ordered.flatMap((label) => [
    choice([label], []),
    choice(
      [label],
      causes.filter((other) => other !== label),
    ),
  ]);
  return causes.length < labels.length ? [...each, choice(causes, [])] : each;
}

/** Beside the codes 0 and 1, a 9 or a 99 seldom names an outcome. */
function unknownChoices({ settings }: Context, { name }: Variable, values: StatusValue[]): Choice[] {
  const codes = values.map(({ value }) => value).filter((value) => /^-?9+$/.test(value));
  if (codes.length === 0 || values.length - codes.length < 2) return [];
  const missing = [...(settings.get(name)?.missing ?? []), ...codes];
  return [
    {
      label: `${listed(codes, quote)} means unknown: set those rows aside`,
      change: { columns: [{ name, missing }] },
    },
  ];
}

export interface Coding {
  lists: Lists;
  /** Every value in the rows, in order. */
  values: StatusValue[];
  /** By position in the column's categories. */
  meanings: StatusValue["meaning"][];
}

/** Settles what the values in `rows` mean, from the user's lists or else from the values and the heading. */
function codeStatus(context: Context, status: Variable, rows: Int32Array): Coding {
  const { given, questions, warnings } = context;
  const { labels } = categoriesOf(status);
  const values = tally(status, rows);

  const competingValues = labelsNamed(labels, given.competingValues ?? []);
  const worded = values.map(({ value }) => value).filter((value) => senseOf(value) === "left");
  const leftValues = labelsNamed(labels, given.leftValues ?? worded);
  const stated = labelsNamed(labels, given.censoredValues ?? []);
  const open = values.filter(({ value }) => ![...competingValues, ...leftValues, ...stated].includes(value));
  const guess: Guess = given.eventValues
    ? { events: labelsNamed(labels, given.eventValues), certainty: "sure" }
    : given.censoredValues && open.length === 1
      ? { events: [open[0].value], certainty: "sure" }
      : guessEvents(status, open);
  const rest = open.map(({ value }) => value).filter((value) => !guess.events.includes(value));
  const lists = {
    eventValues: guess.events,
    competingValues,
    leftValues,
    censoredValues: [...stated, ...rest],
  };
  const meaningOf = (value: string) =>
    guess.events.includes(value)
      ? "event"
      : competingValues.includes(value)
        ? "competing"
        : leftValues.includes(value)
          ? "left"
          : "censored";
  for (const entry of values) entry.meaning = meaningOf(entry.value);

  const name = quote(status.name);
  const held = listed(values, ({ value, count }) => `${quote(value)} (${counted(count, "row")})`, 8);
  const unlisted = given.eventValues && given.censoredValues && rest.length > 0;
  if (guess.certainty === "open" || unlisted) {
    const doubt = unlisted
      ? `The reading does not say what ${listed(rest, quote)} means.`
      : values.length > 2
        ? "Which is the event, which are competing events, and which mean censored?"
        : `${says(status.heading, "censor") ? "Files use such a heading both ways. " : ""}Which value marks the event?`;
    const choices = [...unknownChoices(context, status, values), ...codingChoices(status, values, lists)];
    questions.push({
      code: "event_value",
      message: `${name} holds ${held}. ${doubt}`,
      flag: "--event-value",
      choices,
    });
  } else if (guess.certainty === "stated") {
    const message = `${name} holds ${held}. ${listed(guess.events, quote)} was taken as the event: check that this is right.`;
    warnings.push({ code: "event_value", message });
  } else if (rest.length > 1) {
    const message = `${listed(rest, quote)} in ${name} count as censored. If one is a competing event, 1 minus the Kaplan-Meier curve overstates the risk: mark it as competing.`;
    warnings.push({ code: "possible_competing_event", message });
  }
  return { lists, values, meanings: labels.map(meaningOf) };
}

/** More values than this cannot be a status. */
const MOST_STATUS_VALUES = 50;

export function readStatus(
  context: Context,
  { status, time }: OutcomeColumns,
  rows: Int32Array,
): Coding | null {
  if (!status) return null;
  if (
    status.kind === "date" ||
    roughLevelCount(status) > MOST_STATUS_VALUES ||
    categoriesOf(status).labels.length > MOST_STATUS_VALUES
  ) {
    const message = `${quote(status.name)} has too many different values to say whether the event happened.`;
    throw new SurvsvmError("not_a_status", message, { column: status.name });
  }
  const coding = codeStatus(context, status, rows);
  const blanks = rows.filter((row) => !isFilled(status, row) && isFilled(time, row)).length;
  if (
    blanks > 0 &&
    !context.given.emptyStatus &&
    coding.values.every(({ meaning }) => meaning !== "censored")
  ) {
    context.questions.push({
      code: "empty_status",
      message: `${quote(status.name)} marks only events, and is empty in ${counted(blanks, "row")}. Does empty mean that there was no event?`,
      flag: "--empty-status",
      choices: [
        { label: "Yes: they are censored", change: { emptyStatus: "censored" } },
        { label: "No: their outcome is unknown", change: { emptyStatus: "unknown" } },
      ],
    });
  }
  return coding;
}
