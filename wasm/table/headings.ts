// What a heading says about its column. The words are those of survival analysis in several languages.
import { plainLetters, wordSet } from "./text.ts";

/** Days in each unit of time, with its spellings. */
const UNITS = [
  { name: "hours", days: 1 / 24, words: wordSet("hour hours hr hrs stunden heures horas") },
  {
    name: "days",
    days: 1,
    words: wordSet(
      "day days tag tage tagen jour jours dia dias giorni dagen dagar dage dager dni gun 天 日 дни дней",
    ),
  },
  {
    name: "weeks",
    days: 7,
    words: wordSet("week weeks wk wks woche wochen semaines semanas settimane weken"),
  },
  {
    name: "months",
    days: 30.4375,
    words: wordSet(
      "month months mo mos mon mth mths monat monate monaten mois mes meses mesi maanden manader maneder miesiace 月 мес месяцы",
    ),
  },
  {
    name: "years",
    days: 365.25,
    words: wordSet("year years yr yrs jahr jahre jahren ans annees anos anni jaar jaren"),
  },
];
export type TimeUnit = (typeof UNITS)[number];

const UNIT_OF = new Map(
  UNITS.flatMap((unit) => [...unit.words].map((word) => [plainLetters(word), unit] as const)),
);

export function timeUnitNamed(word: string): TimeUnit | undefined {
  return UNIT_OF.get(word);
}

const CONCEPTS = {
  time: "time times duration dur tenure lifetime lifespan tte ttd tt aval zeit dauer temps duree delai tiempo tempo tijd duur duracion durata duracao tid czas 시간 기간 时间 時間 期間 время срок",
  date: "date dt datum fecha dato",
  survival:
    "survival surv os uberleben ueberleben uberlebens gesamtuberleben survie supervivencia sobrevida sopravvivenza overleving overlevnad overlevelse przezycia przezycie sagkalım 생존 生存 总生存 выживаемость",
  followUp:
    "followup follow fu fup fol nachbeobachtung nachbeobachtungs beobachtungs suivi seguimiento 随访 наблюдения",
  last: "last latest contact seen lfu lka letzter letzte kontakt dernier derniere dernieres ultimo ultima",
  end: "end stop exit ende fin",
  start:
    "start begin entry enter origin index baseline diagnosis diagnosed diag dx enrol enroll enrolled enrolment enrollment randomisation randomization randomised randomized rand inclusion surgery operation op admission admit accept beginn diagnose debut diagnostic inicio diagnostico",
  death:
    "death deaths dead died die deceased dod dth mortality expired exitus tod todes tot sterbe verstorben gestorben deces decede decedee mort muerte muerto muerta fallecido fallecida fallecimiento falecido falecida obito morte morto morta deceduto deceduta decesso overleden død zgon olum nonsurvivor 사망 死亡 смерть умер умерла",
  alive:
    "alive living survived survivor lebt lebend vivant vivante vivo viva levend levende zyje 存活 жив жива",
  censor: "censor censored censoring censorship cens cnsr zensiert zensur censure censurado censura",
  event:
    "event events evt outcome endpoint ereignis evenement evento uncensored 転帰 结局 事件 событие исход",
  /** These name the event only where they stand alone: "heart failure" and "vital capacity" are predictors. */
  failure: "failure fail failed observed delta churn churned arrest vital",
  status: "status stat state indicator ind flag statut etat estado stato 状态 状態 статус",
  cause: "cause specific cod ursache",
  lower: "lower left lo low lb untere",
  upper: "upper right hi high ub obere",
  before:
    "prior previous prev history hx past family familial father mother parent sibling spouse partner alone expected predicted score",
  age: "age alter edad eta idade birth born dob geburts naissance nacimiento",
  id: "id ids identifier nr no num number barcode uuid mrn key code seq seqn eid chart serial nummer numero",
  person:
    "patient patients pat pt subject subj participant person individual case cases record submitter usubjid subjid pid ptid paciente paziente",
  specimen: "sample specimen row rownames obs unnamed",
  personal: "name surname firstname lastname initials phone email address vorname nachname nom nombre",
  note: "note notes comment comments remark remarks bemerkung bemerkungen kommentar",
  filler:
    "to of in at from since until after the is has up and or yes overall total n study elapsed length len known free bound limit interval recode yn bis seit de du des del la",
} as const;
export type Concept = Exclude<keyof typeof CONCEPTS, "filler"> | "unit" | "endpoint";

/** Endpoints other than death. Words of one list name the same endpoint. */
const ENDPOINTS = [
  "progression progressed progress prog pfs pfi ttp",
  "recurrence recurred recur relapse relapsed rfs rfi ttr dfs dfi rezidiv recidive recidiva",
  "efs",
  "dss css bcss",
  "mfs dmfs",
];

const MEANINGS = new Map<string, keyof typeof CONCEPTS>(
  Object.entries(CONCEPTS).flatMap(([concept, words]) =>
    [...wordSet(words)].map((word) => [plainLetters(word), concept as keyof typeof CONCEPTS] as const),
  ),
);
const ENDPOINT_OF = new Map(
  ENDPOINTS.flatMap((words) => [...wordSet(words)].map((word) => [word, words.split(" ")[0]] as const)),
);
/** Headings of one letter, as textbooks write them. */
const LETTERS = new Map([
  ["t", "time"],
  ["e", "failure"],
  ["d", "failure"],
  ["l", "lower"],
  ["r", "upper"],
  ["u", "upper"],
]);

/** Words that alone are as likely to head a predictor: heart rate, diastolic pressure, progesterone, a state. */
const AMBIGUOUS_ALONE = wordSet(
  "hr dia mo mon mes tag prog tot op state ind flag contact dur tt cod css dni gun",
);

function isKnown(word: string): boolean {
  return MEANINGS.has(word) || ENDPOINT_OF.has(word) || timeUnitNamed(word) !== undefined;
}

/** Parts a word such as "futime", "tstop" or "event2" into known ones. */
function parted(word: string): string[] {
  if (word.length < 4 || word.length > 30 || isKnown(word)) return [word];
  const until = /^(time|days|weeks|months|years)(?:to|2)(\p{L}+)$/u.exec(word);
  if (until && isKnown(until[2])) return [until[1], "to", until[2]];
  const numbered = /^(time|status|event|cens|date|surv|death|dead|died)(\d+)[a-z]{0,3}$/.exec(word);
  if (numbered) return numbered.slice(1);
  if (/\d/.test(word)) return [word];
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

export function readHeading(name: string): Heading {
  const spaced = plainLetters(name.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  const written = spaced.split(/[^\p{L}\d]+/u).filter(Boolean);
  const lone = written.length === 1;
  // "t.dm" and "e.dm" are the time and the event of one endpoint.
  const prefix =
    written.length === 2 &&
    !/^(stage|cadherin|score|cells?|\d+)$/.test(written[1]) &&
    { t: "time", e: "status" }[written[0] as "t" | "e"];
  const words = lone
    ? parted(LETTERS.get(written[0]) ?? written[0])
    : typeof prefix === "string"
      ? [prefix, written[1]]
      : written.flatMap(parted);
  const heading: Heading = {
    words,
    concepts: new Set(),
    unit: undefined,
    foreign: [],
    endpoint: null,
    stem: "",
  };
  if (lone && AMBIGUOUS_ALONE.has(words[0])) return { ...heading, foreign: words, stem: words[0] };
  for (const word of words) {
    const unit = timeUnitNamed(word);
    const concept = unit ? "unit" : ENDPOINT_OF.has(word) ? "endpoint" : MEANINGS.get(word);
    heading.unit ??= unit;
    heading.endpoint ??= ENDPOINT_OF.get(word) ?? null;
    if (concept && concept !== "filler") heading.concepts.add(concept);
    if (!concept && !/^\d+$/.test(word)) heading.foreign.push(word);
    if (!GENERIC.has(concept)) heading.stem += word;
  }
  if (words.includes("free") && says(heading, "survival", "time", "unit", "status")) {
    heading.concepts.add("endpoint");
    heading.endpoint ??=
      heading.foreign.length > 0 && !words.includes("disease") ? heading.stem : "recurrence";
  }
  if (words.includes("specific") && says(heading, "survival")) heading.endpoint ??= "dss";
  if (heading.endpoint) heading.foreign = heading.foreign.filter((word) => word !== "disease");
  const vital = words.includes("vital") && (lone || says(heading, "status"));
  const overall = words.includes("os") || (words.includes("overall") && says(heading, "survival"));
  if (says(heading, "death", "alive") || vital || overall) heading.endpoint ??= "death";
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
