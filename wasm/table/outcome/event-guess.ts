// Which value of a status marks the event, as far as the values and the heading show.

import type { StatusValue } from "../interpretation.ts";
import { naturalOrder } from "../text.ts";
import { categoriesOf } from "../values/categories.ts";
import type { Variable } from "../values/variable.ts";
import { type Heading, says } from "../words/headings.ts";
import { type Sense, senseOf } from "../words/senses.ts";

/** Senses by the key in a heading such as "Status (1 = alive, 2 = dead)" or "(alive = 1)", else by the labels. */
export function sensesOf({ name, subheading }: Variable, labels: string[]): Sense[] {
  const text = `${name} ${subheading}`.slice(0, 400);
  const entries = /^[^=]*\p{L} ?= ?\d/u.test(text)
    ? text.matchAll(/(?<words>\p{L}[\p{L} ]*)= ?(?<code>\d)/gu)
    : text.matchAll(/\b(?<code>\d) ?[=:] ?(?<words>\p{L}[\p{L} ]*)/gu);
  const legend = new Map([...entries].map(({ groups = {} }) => [groups.code, senseOf(groups.words.trim())]));
  return labels.map((label) => legend.get(label) ?? senseOf(label));
}

export interface Guess {
  events: string[];
  /** "sure" needs no word, "stated" is worth a check, and "open" needs a question. */
  certainty: "sure" | "stated" | "open";
}

/** Cancer registries write a vital status of 1 for the living, and most other files for the dead. */
export function isUsedBothWays(heading: Heading): boolean {
  return says(heading, "censor") || (heading.words.includes("vital") && !says(heading, "death", "alive"));
}

export function guessEvents(status: Variable, values: StatusValue[]): Guess {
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
    if (having("event").length === 1 && having("censored").length === labels.length - 1)
      return { events: having("event"), certainty: "stated" };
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
    // A lone tick under "censored" can mean only one thing.
    const ticked = no.length === 0 && status.filled < status.cells.length && yes[0] !== "1";
    if (says(heading, "censor")) return { events: no, certainty: ticked ? "sure" : "open" };
    if (isUsedBothWays(heading)) return { events: yes, certainty: "open" };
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
    certainty: coded && plain && !isUsedBothWays(heading) ? "stated" : "open",
  };
}

export function tally(status: Variable, rows: Iterable<number>): StatusValue[] {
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
