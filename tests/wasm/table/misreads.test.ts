// Files that have a tempting wrong reading. Each must be read rightly, or raise a question.
import { describe, expect, test } from "vitest";
import {
  coded,
  dateOf,
  days,
  dead,
  expectCohort,
  flags,
  patients,
  predictorNames,
  read,
  readAccepting,
  table,
} from "./support.ts";

const dated = (write) => ({
  "Date of diagnosis": (patient) => write(new Date(dateOf(patient).join("-"))),
  "Date of last follow-up": (patient) => write(new Date(dateOf(patient, patient.days).join("-"))),
  dead,
});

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
    ["donor_survival_time", "donor_vital_status", "deceased", "alive"],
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

describe("other columns", () => {
  const half = (patient) => patient.days >> 1;
  const odd = (patient) => patient.index % 2;

  test("under merged headings are told apart by their group", async () => {
    const rows = patients.map((p) => [p.id, p.age, p.days, dead(p), half(p), odd(p)].join());
    const result = await read(
      ["ID,Age,Overall survival,,PFS,", ",,Days,Event,Days,Event", ...rows].join("\n"),
    );
    expectCohort(result);
    expect(predictorNames(result)).toEqual(["Age"]);
  });

  test("that tell of someone else's death raise a question", async () => {
    const donor = (patient) => (odd(patient) ? "Living" : "Deceased");
    expect(flags(await read(table({ time: days, status: dead, "Donor status": donor })))).toEqual([
      "--event",
    ]);
  });

  test("that are a numbered second outcome raise a question", async () => {
    const result = await read(table({ time: days, status: dead, time2: half, status2: odd }));
    expect(result.questions.map(({ code }) => code)).toEqual(["endpoint"]);
  });

  test.each([
    ["living_alone", odd],
    ["recurrence_score", (patient) => patient.age / 2],
    ["T", (patient) => 1 + (patient.index % 4)],
  ])("such as %s are predictors, not the outcome", async (name, cell) => {
    const result = await read(table({ time: days, status: dead, [name]: cell }));
    expectCohort(result);
    expect(predictorNames(result)).toEqual([name]);
  });
});

test("zeros in place of the times that do not apply are asked about", async () => {
  const file = table({
    days_to_death: (patient) => (patient.dead ? patient.days : 0),
    days_to_last_followup: (patient) => (patient.dead ? 0 : patient.days),
    dead,
  });
  expect(flags(await read(file))).toEqual(["--missing"]);
  expectCohort(await readAccepting(file));
});

describe("dates", () => {
  test("saved as day numbers, under headings that name no date, are asked about", async () => {
    const diagnosis = (patient) => 42_000 + 23 * patient.index;
    const file = table({ diagnosis, "last follow-up": (patient) => diagnosis(patient) + patient.days, dead });
    expect(flags(await read(file))).toEqual(["--start"]);
    expectCohort(await readAccepting(file));
  });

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
