// The one date parser. It finds the fields; Temporal judges and counts the days.
import { create, diffDays } from "temporal-polyfill/fns/PlainDate";
import { plainLetters, plainWidth } from "../text.ts";

export type DateOrder = "dmy" | "mdy" | "ymd";

interface WrittenDate {
  fields: [string, string, string];
  /** Null if only the rest of the file can tell. */
  order: DateOrder | null;
  /** The time of day in UTC, or without a zone, as a fraction of a day. */
  clock: number;
}

/** How month names begin in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  /^(jan|ene|gen)/,
  /^fe[bv]/,
  /^(mar|mrz|maa|mrt)/,
  /^a[pbv]r/,
  /^(ma[yigj]|mei)/,
  /^(jun|juin|giu)/,
  /^(jul|juil|lug)/,
  /^a(ug|ou|go)/,
  /^se[pt]/,
  /^o[cktu]t/,
  /^nov/,
  /^d[ei][cz]/,
];
/** A quick test that spares a million identifiers the others: a date begins with a digit or a name, and has a year. */
const COULD_BE_DATE = /^(?=[\d０-９]|\D{3}).*(\d\d|[０-９])/;
const CLOCK = /[T :,]+(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)?$/i;
const NUMERIC = /^(\d{4}|\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const MONTH_SECOND = /^(\d{4}|\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,10})[-/., ]*(\d{4}|\d\d?)$/;
const MONTH_FIRST = /^([a-z]{3,10})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

function clockOf([
  ,
  hour,
  minute,
  second = "0",
  half,
  zoneHour = "0",
  zoneMinute = "0",
]: RegExpExecArray): number {
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = Number(zoneHour) * 60 + Number(zoneMinute) * (zoneHour.startsWith("-") ? -1 : 1);
  return (hours * 60 + Number(minute) - zone + Number(second) / 60) / 1440;
}

function withMonthName(text: string, clock: number): WrittenDate | null {
  const words = plainLetters(text)
    .replace(WEEKDAY, "")
    .replace(/ (de|of) /g, " ");
  const second = MONTH_SECOND.exec(words);
  const first = second ? null : MONTH_FIRST.exec(words);
  const [day, name, year] = second?.slice(1) ?? (first ? [first[2], first[1], first[3]] : []);
  const month = name ? MONTHS.findIndex((pattern) => pattern.test(name)) + 1 : 0;
  if (month === 0) return null;
  return { fields: [day, String(month), year], order: day.length === 4 ? "ymd" : "dmy", clock };
}

/** The fields of a tidy cell, or null if it does not look like a date. */
export function parseDate(written: string): WrittenDate | null {
  if (written.length < 6 || written.length > 48 || !COULD_BE_DATE.test(written)) return null;
  const cell = plainWidth(written).replace(/^(\d{4}) ?[年년] ?(\d+) ?[月월] ?(\d+) ?[日일]/, "$1-$2-$3");
  const time = cell.includes(":") ? CLOCK.exec(cell) : null;
  // A month without a day stands for its middle.
  const text = (time ? cell.slice(0, time.index) : cell)
    .replace(/^((?:19|20)\d\d)([-/])(\d\d)$/, "$1-$3-15")
    .replace(/^(\d\d)[-/]((?:19|20)\d\d)$/, "$2-$1-15")
    .replace(/^(\p{L}{3,10})[-/. ]+((?:19|20)\d\d)$/u, "15 $1 $2");
  const clock = time ? clockOf(time) : 0;
  const numeric = NUMERIC.exec(text);
  if (numeric) {
    const [, first, , second, third] = numeric;
    if (first.length === 4) return { fields: [first, second, third], order: "ymd", clock };
    return third.length === 1 ? null : { fields: [first, second, third], order: null, clock };
  }
  const compact = COMPACT.exec(text);
  if (compact) return { fields: [compact[1], compact[2], compact[3]], order: "ymd", clock };
  return /\p{L}{3}/u.test(text) ? withMonthName(text, clock) : null;
}

/** Whether it is a date that databases write where there is none, such as 9999-12-31 or 1900-01-01. */
export function isPlaceholder({ fields }: WrittenDate): boolean {
  return fields.some((field) => /^(9999|2999|1900|1899|0000|0001)$/.test(field));
}

const EPOCH = create(1970, 1, 1);

/** Counts days since 1970 and remembers its answers. NaN is a day that the calendar lacks. */
export function dayCounter(): (date: WrittenDate, fileOrder: DateOrder) => number {
  const known = new Map<number, number>();
  return ({ fields, order }, fileOrder) => {
    const field = (letter: string) => fields[(order ?? fileOrder).indexOf(letter)];
    const [written, month, day] = [Number(field("y")), Number(field("m")), Number(field("d"))];
    if (month > 12 || day > 31) return Number.NaN;
    // Two digits name a year from 1950 to 2049, whatever today's date is.
    const year = field("y").length === 4 ? written : written + (written < 50 ? 2000 : 1900);
    const key = (year * 100 + month) * 100 + day;
    let days = known.get(key);
    if (days === undefined) {
      try {
        days = diffDays(EPOCH, create(year, month, day));
      } catch {
        days = Number.NaN;
      }
      known.set(key, days);
    }
    return days;
  };
}
