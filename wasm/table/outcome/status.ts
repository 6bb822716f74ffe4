// What each value of a status column means.

import { SurvsvmError } from "../../error.ts";
import type { Reading } from "../../schema/reading.ts";
import type { Context } from "../context.ts";
import type { StatusValue } from "../interpretation.ts";
import { firstValueRows, type Patients } from "../patients/patients.ts";
import { labelKey, quote } from "../text.ts";
import { type Categories, categoriesOf, labelNamed, roughLevelCount } from "../values/categories.ts";
import { isFilled, type Variable } from "../values/variable.ts";
import { senseOf } from "../words/senses.ts";
import { type Guess, guessEvents, tally } from "./event-guess.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { askAboutBlanks, checkCoding } from "./status-questions.ts";

/** The labels that the user's values name. "1" and "deceased" both name "1:DECEASED". */
function labelsNamed(categories: Categories, wanted: string[]): string[] {
  const byPart = (value: string) =>
    categories.labels.find((label) =>
      label.split(/ ?[:=] ?/).some((part) => labelKey(part) === labelKey(value)),
    );
  return [...new Set(wanted.map((value) => labelNamed(categories, value) ?? byPart(value) ?? value))];
}

export type Lists = Required<
  Pick<Reading, "eventValues" | "competingValues" | "leftValues" | "censoredValues">
>;

export interface Coding {
  lists: Lists;
  /** Every value in the rows, in order. */
  values: StatusValue[];
  /** By position in the column's categories. */
  meanings: StatusValue["meaning"][];
}

/** Settles what the values in `rows` mean, from the user's lists or else from the values and the heading. */
function codeStatus(context: Context, status: Variable, rows: Int32Array): Coding {
  const { given } = context;
  const categories = categoriesOf(status);
  const values = tally(status, rows);

  const competingValues = labelsNamed(categories, given.competingValues ?? []);
  const worded = values.map(({ value }) => value).filter((value) => senseOf(value) === "left");
  const leftValues = labelsNamed(categories, given.leftValues ?? worded);
  const stated = labelsNamed(categories, given.censoredValues ?? []);
  const open = values.filter(({ value }) => ![...competingValues, ...leftValues, ...stated].includes(value));
  const guess: Guess = given.eventValues
    ? { events: labelsNamed(categories, given.eventValues), certainty: "sure" }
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

  checkCoding(context, status, values, lists, guess, rest);
  return { lists, values, meanings: categories.labels.map(meaningOf) };
}

/** More values than this cannot be a status. */
const MOST_STATUS_VALUES = 50;

export function readStatus(
  context: Context,
  { status, time }: OutcomeColumns,
  patients: Patients,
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
  // A patient counts once, unless the rows give different outcomes.
  const rows = patients.conflict
    ? Int32Array.from([...patients.rows].flatMap((row) => patients.merged.get(row) ?? row))
    : firstValueRows({ ...patients, overTime: false }, status, patients.rows);
  const coding = codeStatus(context, status, rows);
  const blanks = rows.filter((row) => !isFilled(status, row) && isFilled(time, row)).length;
  askAboutBlanks(context, status, coding.values, blanks);
  return coding;
}
