// What a heading says about its column.

import { plainLetters } from "../text.ts";
import { type TimeUnit, timeUnitNamed } from "./units.ts";
import { AMBIGUOUS_ALONE, type Concept, ENDPOINT_OF, LETTERS, MEANINGS, TERMS } from "./vocabulary.ts";

function isKnown(word: string): boolean {
  return MEANINGS.has(word) || ENDPOINT_OF.has(word) || timeUnitNamed(word) !== undefined;
}

/** Parts a word such as "futime", "tstop" or "event2" into known ones. */
function parted(word: string): string[] {
  if (word.length < 4 || word.length > 30 || isKnown(word)) return [word];
  const until = /^(time|days|weeks|months|years)(?:to|2)(\p{L}+)$/u.exec(word);
  if (until && isKnown(until[2])) return [until[1], "to", until[2]];
  const numbered = /^(time|status|event|cens|date|surv|death|dead|died|age)(\d+)[a-z]{0,3}$/.exec(word);
  if (numbered) return numbered.slice(1);
  if (/[\d_]/.test(word)) return [word];
  if (/^t(start|stop|end|entry|exit)$/.test(word)) return ["time", word.slice(1)];
  if (/^[a-z](time|stat|status|date)$/.test(word)) return [word[0], word.slice(1)];
  for (let cut = 2; cut <= word.length - 2; cut++) {
    // German and Dutch join words with an s.
    const head =
      isKnown(word.slice(0, cut)) || cut < 6 ? word.slice(0, cut) : word.slice(0, cut).replace(/s$/, "");
    const halves = [head, word.slice(cut)];
    if (halves.every((half) => isKnown(half) && (MEANINGS.get(half) !== "filler" || half.length > 2)))
      return halves;
  }
  return /^(.{3,})(dead|death|died|days|months|(?<=site|center|centre)id)$/.exec(word)?.slice(1) ?? [word];
}

export interface Heading {
  words: string[];
  concepts: Set<Concept>;
  unit: TimeUnit | undefined;
  /** Words that say nothing of survival, such as "marital" in "marital status". */
  foreign: string[];
  /** "death", another endpoint, or null if the heading names none. */
  endpoint: string | null;
  /** What a time and its status have in common: "os" in "OS_MONTHS" and "OS_STATUS". */
  stem: string;
}

const GENERIC = new Set<string | undefined>(["time", "date", "status", "event", "censor", "filler", "unit"]);

function wordsOf(name: string): string[] {
  const written = plainLetters(name.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .replace(/[^\p{L}\d]+/gu, " ")
    .replace(TERMS, (term) => term.replaceAll(" ", "_"))
    .split(" ")
    .filter(Boolean);
  if (written.length === 1) return parted(LETTERS.get(written[0]) ?? written[0]);
  // "t.dm" and "e.dm" are the time and the event of one endpoint.
  const [letter, subject] = written;
  const lettered =
    written.length === 2 && /^[te]$/.test(letter) && !/^(stage|cadherin|score|cells?|\d+)$/.test(subject);
  return lettered ? [letter === "t" ? "time" : "status", subject] : written.flatMap(parted);
}

/** Finds the endpoints that take several words to name, such as "disease-free survival". */
function nameEndpoint(heading: Heading): void {
  const { words } = heading;
  if (words.includes("free") && says(heading, "survival", "time", "unit", "status")) {
    heading.concepts.add("endpoint");
    heading.endpoint ??=
      heading.foreign.length > 0 && !words.includes("disease") ? heading.stem : "recurrence";
  }
  if (words.includes("specific") && says(heading, "survival")) heading.endpoint ??= "dss";
  if (heading.endpoint) heading.foreign = heading.foreign.filter((word) => word !== "disease");
  const vital = words.includes("vital") && (words.length === 1 || says(heading, "status"));
  const overall = words.includes("os") || (words.includes("overall") && says(heading, "survival"));
  if (says(heading, "death", "alive") || vital || overall) heading.endpoint ??= "death";
}

export function readHeading(name: string): Heading {
  const words = wordsOf(name);
  const heading: Heading = {
    words,
    concepts: new Set(),
    unit: undefined,
    foreign: [],
    endpoint: null,
    stem: "",
  };
  if (words.length === 1 && AMBIGUOUS_ALONE.has(words[0]))
    return { ...heading, foreign: words, stem: words[0] };
  for (const word of words) {
    const unit = timeUnitNamed(word);
    const concept = unit ? "unit" : ENDPOINT_OF.has(word) ? "endpoint" : MEANINGS.get(word);
    heading.unit ??= unit;
    heading.endpoint ??= ENDPOINT_OF.get(word) ?? null;
    if (concept && concept !== "filler") heading.concepts.add(concept);
    if (!concept && !/^\d+$/.test(word)) heading.foreign.push(word);
    if (!GENERIC.has(concept)) heading.stem += word;
  }
  nameEndpoint(heading);
  return heading;
}

/** Whether the heading has any of these concepts. */
export function says(heading: Heading, ...concepts: Concept[]): boolean {
  return concepts.some((concept) => heading.concepts.has(concept));
}

/** Whether one of these labels could head a time, and another its status. */
export function namesAnOutcome(labels: readonly string[]): boolean {
  let time = false;
  let status = false;
  for (const label of labels) {
    if (label.length > 60 || !/\p{L}{2}/u.test(label)) continue;
    const heading = readHeading(label);
    if (heading.foreign.length > 1 || /^[\d<>]/.test(label)) continue;
    if (says(heading, "time", "unit", "date", "followUp")) time = true;
    else if (says(heading, "status", "event", "death", "censor", "survival")) status = true;
    if (time && status) return true;
  }
  return false;
}
