// What each value of a status column means.
import type { Reading } from "../schema/reading.ts";
import { categoriesOf } from "./categories.ts";
import type { Context } from "./context.ts";
import { readHeading, says } from "./headings.ts";
import type { Choice, StatusValue } from "./interpretation.ts";
import { counted, labelKey, listed, naturalOrder, plainLetters, quote, wordSet } from "./text.ts";
import type { Variable } from "./variable.ts";

/** "yes" and "no" mean what the heading makes of them. */
type Sense = "event" | "censored" | "left" | "yes" | "no" | null;

const YES = wordSet("1 true t yes y x ja j oui si sim tak evet da да wahr vrai checked positive pos +");
const NO = wordSet(
  "0 false f no n nein non nee nao nie nej nei hayır нет falsch faux none unchecked negative neg -",
);
const NEGATIONS = wordSet("no not non without never kein keine nicht sans sin");
const EVENT_WORDS = wordSet("d dcd doc doo dwd exact");
const CENSORED_WORDS = wordSet(
  "a c ned awd lost ltfu withdrawn withdrew ongoing remission right diseasefree",
);

export function senseOf(label: string): Sense {
  const text = plainLetters(label).replace(/^\d+ ?[:=.-] ?(?=\p{L})/u, "");
  if (YES.has(text)) return "yes";
  if (NO.has(text)) return "no";
  const { words } = readHeading(label.replace(/^\d+/, ""));
  if (words[0] === "left" && (words.length === 1 || words[1].startsWith("cens"))) return "left";
  // The first telling word decides: "Alive or dead of other cause".
  for (const [at, word] of (words.length > 1 ? words : [text]).entries()) {
    const heading = readHeading(word);
    const short = word.length === 1 && words.length > 1;
    if (short) continue;
    // "Dead without disease" and "No disease, alive" deny only the disease.
    const negated =
      words.slice(0, at).some((other) => NEGATIONS.has(other) || other === "free") ||
      words[at + 1] === "free";
    if (says(heading, "alive")) return NEGATIONS.has(words[at - 1]) ? "event" : "censored";
    if (CENSORED_WORDS.has(word)) return "censored";
    if (says(heading, "censor")) return negated ? "event" : "censored";
    if (says(heading, "death", "event", "endpoint", "failure") || EVENT_WORDS.has(word))
      return negated ? "censored" : "event";
  }
  return words.length > 1 && words.at(-1) === "free" ? "censored" : null;
}

/** Senses by the key in a heading such as "Status (1 = alive, 2 = dead)" or "(alive = 1)", else by the labels. */
function sensesOf({ name, subheading }: Variable, labels: string[]): Sense[] {
  const text = `${name} ${subheading}`.slice(0, 400);
  const entries = /^[^=]*\p{L} ?= ?\d/u.test(text)
    ? text.matchAll(/(?<words>\p{L}[\p{L} ]*)= ?(?<code>\d)/gu)
    : text.matchAll(/\b(?<code>\d) ?[=:] ?(?<words>\p{L}[\p{L} ]*)/gu);
  const legend = new Map([...entries].map(({ groups = {} }) => [groups.code, senseOf(groups.words.trim())]));
  return labels.map((label) => legend.get(label) ?? senseOf(label));
}

interface Guess {
  events: string[];
  /** "sure" needs no word, "stated" is worth a check, and "open" needs a question. */
  certainty: "sure" | "stated" | "open";
}

function guessEvents(status: Variable, values: StatusValue[]): Guess {
  const labels = values.map(({ value }) => value);
  const senses = sensesOf(status, labels);
  const having = (...wanted: Sense[]) => labels.filter((_, at) => wanted.includes(senses[at]));
  const commonest = (among: string[]) =>
    values
      .filter(({ value }) => among.includes(value))
      .sort((a, b) => b.count - a.count)
      .slice(0, 1)
      .map(({ value }) => value);
  const possible = having("event", "yes", null);
  if (labels.length > 2) {
    const worded = having("event").filter((label) => !/other/i.test(label));
    return { events: commonest(worded.length > 0 ? worded : possible), certainty: "open" };
  }
  if (having("event").length === 1) return { events: having("event"), certainty: "sure" };
  if (having("censored").length > 0) {
    return { events: having("yes", "no", null), certainty: having(null).length > 0 ? "stated" : "sure" };
  }

  const { heading } = status;
  if (having("yes", "no").length === labels.length && having("yes").length < 2 && having("no").length < 2) {
    const [yes, no] = [having("yes"), having("no")];
    const bare =
      says(heading, "survival") &&
      !says(heading, "status", "event", "death") &&
      !heading.words.includes("os");
    const free = heading.words.includes("free") && !says(heading, "status", "event");
    if (says(heading, "censor")) return { events: no, certainty: "open" };
    // "no_event" and "event free" turn the heading round, but the "no" of a key, as in "Dead (yes/no)", does not.
    const { words } = heading;
    if (/^(no|not|non|without|kein|keine|nicht)$/.test(words[0]) || words.at(-1) === "free")
      return { events: says(heading, "alive") ? yes : no, certainty: "open" };
    if (bare || free || (says(heading, "alive") && says(heading, "death")))
      return { events: yes, certainty: "open" };
    if (says(heading, "alive")) return { events: no, certainty: "stated" };
    return { events: labels.join() === "0" ? ["1"] : yes, certainty: "sure" };
  }
  // Beside anything but T, an F is as likely a failure as false.
  if (labels.length === 2 && having("no").length === 1) {
    const doubtful = /^f$/i.test(having("no")[0]) || says(heading, "alive", "censor");
    return { events: possible, certainty: doubtful ? "open" : "stated" };
  }
  // R's coding. Under a heading such as "died", 1 and 2 are as likely to be yes and no.
  const coded = labels.join() === "1,2" || labels.join() === "-1,1";
  const plain = !says(heading, "death", "alive", "censor", "endpoint") || says(heading, "status");
  return {
    events: labels.slice(-1),
    certainty: coded && plain && !says(heading, "censor") ? "stated" : "open",
  };
}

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

function tally(status: Variable, rows: Iterable<number>): StatusValue[] {
  const { labels, codes } = categoriesOf(status);
  const counts = new Uint32Array(labels.length);
  for (const row of rows) if (codes[row] >= 0) counts[codes[row]]++;
  return labels
    .map((value, code): StatusValue => ({ value, count: counts[code], meaning: "censored" }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => naturalOrder(a.value, b.value));
}

/** How many rows have the event by this status; null if its coding would need a question. */
export function countEvents(status: Variable): number | null {
  const values = tally(status, status.values.keys());
  const { events, certainty } = guessEvents(status, values);
  if (certainty === "open") return null;
  return values.reduce((sum, { value, count }) => sum + (events.includes(value) ? count : 0), 0);
}

export interface Coding {
  lists: Lists;
  /** Every value in the rows, in order. */
  values: StatusValue[];
  /** By position in the column's categories. */
  meanings: StatusValue["meaning"][];
}

/** Settles what the values in `rows` mean, from the user's lists or else from the values and the heading. */
export function codeStatus(context: Context, status: Variable, rows: Int32Array): Coding {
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
