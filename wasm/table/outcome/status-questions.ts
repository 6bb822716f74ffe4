// Questions and warnings on what the values of a status mean.

import { counted, listed } from "../../words.ts";
import { alsoMissing, type Context } from "../context.ts";
import type { Choice, StatusValue } from "../interpretation.ts";
import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import { type Guess, isUsedBothWays, sensesOf } from "./event-guess.ts";
import type { Lists } from "./status.ts";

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
function unknownChoices(context: Context, { name }: Variable, values: StatusValue[]): Choice[] {
  const codes = values.map(({ value }) => value).filter((value) => /^-?9+$/.test(value));
  if (codes.length === 0 || values.length - codes.length < 2) return [];
  return [
    {
      label: `${listed(codes, quote)} means unknown: set those rows aside`,
      change: { columns: [alsoMissing(context, name, codes)] },
    },
  ];
}

/** `assumed` are the values that count as censored though the user did not say so. */
export function checkCoding(
  context: Context,
  status: Variable,
  values: StatusValue[],
  lists: Lists,
  guess: Guess,
  assumed: string[],
): void {
  const { given, questions, warnings } = context;
  const name = quote(status.name);
  const held = `${name} holds ${listed(values, ({ value, count }) => `${quote(value)} (${counted(count, "row")})`, 8)}.`;
  const ask = (doubt: string) =>
    questions.push({
      code: "event_value",
      message: `${held} ${doubt}`,
      flag: "--event-value",
      choices: [...unknownChoices(context, status, values), ...codingChoices(status, values, lists)],
    });
  if (given.eventValues && given.censoredValues && assumed.length > 0) {
    ask(`The reading does not say what ${listed(assumed, quote)} means.`);
  } else if (guess.certainty === "open" && values.length > 2) {
    ask("Which is the event, which are competing events, and which mean censored?");
  } else if (guess.certainty === "open") {
    ask(
      `${isUsedBothWays(status.heading) ? "Files use such a heading both ways. " : ""}Which value marks the event?`,
    );
  } else if (guess.certainty === "stated") {
    const message = `${held} ${listed(guess.events, quote)} was taken as the event: check that this is right.`;
    warnings.push({ code: "event_value", message });
  } else if (assumed.length > 1) {
    const message = `${listed(assumed, quote)} in ${name} count as censored. If one is a competing event, 1 minus the Kaplan-Meier curve overstates the risk: mark it as competing.`;
    warnings.push({ code: "possible_competing_event", message });
  }
}

/** Asks what an empty cell means, where the status marks only the events or only the censored. */
export function askAboutBlanks(
  { given, questions }: Context,
  status: Variable,
  values: StatusValue[],
  blanks: number,
): void {
  const censored = values.filter(({ meaning }) => meaning === "censored").length;
  if (blanks === 0 || given.emptyStatus || (censored > 0 && censored < values.length)) return;
  const [marked, meaning, emptyStatus, answer] =
    censored === 0
      ? (["events", "there was no event", "censored", "Yes: they are censored"] as const)
      : (["censored rows", "the event happened", "event", "Yes: they had the event"] as const);
  questions.push({
    code: "empty_status",
    message: `${quote(status.name)} marks only ${marked}, and is empty in ${counted(blanks, "row")}. Does empty mean that ${meaning}?`,
    flag: "--empty-status",
    choices: [
      { label: answer, change: { emptyStatus } },
      { label: "No: their outcome is unknown", change: { emptyStatus: "unknown" } },
    ],
  });
}
