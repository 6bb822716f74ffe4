// Units of time, as headings and cells spell them.
import { plainLetters, wordSet } from "../text.ts";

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

/** The initial of a unit, as in "18m". It is one only where a time is expected. */
export function timeUnitOfLetter(letter: string): TimeUnit | undefined {
  return UNITS.find(({ name }) => name[0] === letter);
}
