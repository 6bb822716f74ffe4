// Files that have a tempting wrong reading. Each must be read rightly, or raise a question.
import { describe, expect, test } from "vitest";
import { dateOf, flags, patients, read, readAccepting, table } from "./support.ts";

const days = (patient) => patient.days;
const coded = (dead, alive) => (patient) => (patient.dead ? dead : alive);
const dead = coded(1, 0);
const dated = (write) => ({
  "Date of diagnosis": (patient) => write(new Date(dateOf(patient).join("-"))),
  "Date of last follow-up": (patient) => write(new Date(dateOf(patient, patient.days).join("-"))),
  dead,
});

function expectCohort(result) {
  expect(flags(result)).toEqual([]);
  expect([...result.cohort.outcome.time]).toEqual(patients.map(days));
  expect([...result.cohort.outcome.event]).toEqual(patients.map(dead));
}

describe("UTF-8", () => {
  test.each([
    ["Dead", "Alive"],
    ["ja", "nein"],
    ["treated", "control"],
  ])("with one accented letter is not outscored by %s and %s down a column", async (one, other) => {
    const result = await read(Buffer.from(table({ durée: days, group: coded(one, other) })));
    expect([result.format.encoding, result.columns[0].name]).toEqual(["utf-8", "durée"]);
  });

  test.each([0, 1, 2])("is known wherever the sample ends in a character (%i)", async (shift) => {
    const text = table({ days, dead, [`note${"s".repeat(shift)}`]: () => "漢".repeat(400) });
    expect((await read(Buffer.from(text))).format.encoding).toBe("utf-8");
  });
});

describe("a status", () => {
  test.each([
    ["time", "status", "Not alive", "Alive"],
    ["time", "outcome", "Non-survivor", "Survivor"],
    ["time", "status", "Dead without disease", "No disease, alive"],
    ["time", "status", "Relapse", "Free of relapse"],
    ["time", "status (dead=0, alive=1)", 0, 1],
    ["time", "Dead (yes/no)", "yes", "no"],
    ["time", "death", "Checked", "Unchecked"],
    ["time", "death", "+", "-"],
    ["time", "uncensored", 1, 0],
    ["time2event", "event", 1, 0],
    ["daystodeath", "dead", 1, 0],
    ["Suivi", "Statut", "Décédée", "Vivante"],
    ["tiempo", "estado", "Fallecida", "Viva"],
    ["overlevingsduur", "overleden", "ja", "nee"],
    ["Czas przeżycia (dni)", "zgon", "tak", "nie"],
    ["överlevnad_dagar", "död", "ja", "nej"],
    ["생존기간", "사망", 1, 0],
  ])("is read from %s and %s, coded %s and %s", async (time, status, event, censored) => {
    expectCohort(await read(table({ [time]: days, [status]: coded(event, censored) }, "\t")));
  });

  test.each(["no_event", "not_dead", "event_free"])("under %s is asked about, 0 first", async (status) => {
    const file = table({ days, [status]: coded(0, 1) });
    expect(flags(await read(file))).toEqual(["--event-value"]);
    expectCohort(await readAccepting(file));
  });

  test("of F and S is asked about", async () => {
    expect(flags(await read(table({ days, status: coded("F", "S") })))).toEqual(["--event-value"]);
  });
});

describe("dates", () => {
  test.each(["de", "fr", "es", "pt", "sv"])("are read with the month spelt out in %s", async (locale) => {
    const write = (date) => date.toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
    expectCohort(await read(table(dated(write))));
  });

  test("in seconds are not taken for durations", async () => {
    expect(flags(await read(table(dated((date) => date / 1000))))).toEqual(["--time"]);
  });
});

describe("a point that may group thousands", () => {
  const grouped = (extra) => (patient) => (patient.days + extra).toLocaleString("de");

  test.each([
    ["days", 1000],
    ["time", 950],
  ])("is asked about in %s, all or nearly all above 1.000", async (name, extra) => {
    const file = table({ [name]: grouped(extra), dead }, "\t");
    expect(flags(await read(file))).toEqual(["--decimal"]);
    expect((await read(file, { decimal: "," })).cohort.outcome.time[0]).toBe(patients[0].days + extra);
  });

  test("is a decimal point in years", async () => {
    expect(flags(await read(table({ years: grouped(1000), dead })))).toEqual([]);
  });
});
