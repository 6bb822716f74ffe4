// What happens during follow-up: columns that would leak it, late entry, and endpoints that come before the end.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flags, predictorNames, read, readAccepting, table, warning } from "./support.ts";

const uniform = (seed, count) =>
  fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: count }).map((draw) => draw / 1e4);

/** A cohort in which some patients have a transplant, after `wait` days. */
function cohortOf(size) {
  const [death, censoring, waiting, noise] = [1, 2, 3, 4].map((seed) => uniform(seed, size));
  return death.map((_, index) => {
    const [life, limit, wait] = [death, censoring, waiting].map(
      (draws) => Math.ceil(-1200 * Math.log(1 - draws[index])) + 1,
    );
    const days = Math.min(life, 2 * limit);
    return { index, days, dead: days === life, wait: wait < days ? wait : null, noise: noise[index] };
  });
}

const cohort = cohortOf(200);
const outcome = { days: ({ days }) => days, dead: ({ dead }) => Number(dead) };
const age = ({ noise }) => 40 + Math.floor(noise * 40);
const wait = (patient) => patient.wait ?? "";
const transplanted = (patient) => Number(patient.wait !== null);
const date = (day) => new Date(Date.UTC(2000, 0, day)).toISOString().slice(0, 10);
const readCohort = (columns, reading) => read(table(columns, ",", cohort), reading);

describe("no predictor is", () => {
  test.each([
    ["survival at five years", { good: ({ days, dead }) => (days > 1826 ? 1 : dead ? 0 : "") }],
    ["a yes or no at a time that nobody reached", { "20yr": ({ index }) => index % 2 }],
    ["a band of the time", { band: ({ days }) => (days < 365 ? "short" : days < 1000 ? "middle" : "long") }],
    ["the age at the end", { age2: (patient) => Math.floor(age(patient) + patient.days / 365) }],
    ["a time on treatment", { TRTDUR: ({ days, noise }) => Math.ceil(days * noise) }],
    ["the flag of a later time", { "wait.time": wait, transplant: transplanted }],
    [
      "what is known only after it",
      { "wait.time": wait, mismatch: ({ wait, index }) => (wait ? index % 4 : "") },
    ],
    [
      "the flag of a later date",
      {
        enrolled: ({ index }) => date(index),
        graft: ({ wait, index }) => (wait ? date(index + wait) : ""),
        flag: transplanted,
      },
    ],
    [
      "the status of a time that ends with the follow-up",
      { TIMEAP: ({ wait, days }) => wait ?? days, ANGINA: transplanted },
    ],
    [
      "what is known for some events only",
      { size: ({ dead, index }) => (dead && index % 2 ? index % 7 : "") },
    ],
  ])("%s", async (_, columns) => {
    const result = await readCohort({ ...outcome, ...columns, age });
    expect([flags(result), predictorNames(result)]).toEqual([[], ["age"]]);
  });
});

test("surgery soon after the diagnosis counts as part of the start", async () => {
  const operated = (cell) => (patient) => (patient.index % 3 ? cell(patient) : "");
  const result = await readCohort({
    ...outcome,
    diagnosis: ({ index }) => date(index),
    resected: operated(({ index }) => date(index + (index % 20))),
    margin: operated(({ index }) => index % 2),
  });
  expect(predictorNames(result)).toEqual(["margin"]);
});

test.each([40, 400, 3000])("columns of noise with gaps are all kept among %i patients", async (size) => {
  const draws = uniform(5, 10_007);
  const noise = Array.from({ length: 60 }, (_, column) => [
    `x${column}`,
    ({ index }) => {
      const draw = draws[(index * (column + 1) + 17 * column) % draws.length];
      return draw < (column % 6) / 10 + 0.01 ? "NA" : Math.floor(draw * 1e4) % [2, 3, 900][column % 3];
    },
  ]);
  const seen = ({ days, index }) => (index % 50 ? days >> 1 : "");
  const file = table(
    { ...outcome, wait, scan_time: seen, ...Object.fromEntries(noise) },
    ",",
    cohortOf(size),
  );
  expect(predictorNames(await read(file)).filter((name) => name.startsWith("x"))).toHaveLength(60);
});

describe("late entry", () => {
  test.each([
    ["entry", "futime"],
    ["entry_time", "exit_time"],
    ["_t0", "_t"],
    ["trunc_time", "time"],
    ["time1", "time2"],
  ])("in %s beside %s is asked about", async (entry, end) => {
    const result = await readCohort({
      [entry]: ({ wait }) => wait ?? 0,
      [end]: outcome.days,
      dead: outcome.dead,
      age,
    });
    expect([flags(result), result.reading.time, predictorNames(result)]).toEqual([["--start"], end, ["age"]]);
  });

  test("gives the times that each answer promises, and a warning unless the late are left out", async () => {
    const columns = { entry: ({ wait }) => wait ?? 0, ...outcome, age };
    const { choices } = (await readCohort(columns)).questions[0];
    const results = await Promise.all(choices.map(({ change }) => readCohort(columns, change)));
    expect(
      results.map((result) => [[...result.cohort.outcome.time], Boolean(warning(result, "late_entry"))]),
    ).toEqual([
      [cohort.map(({ days, wait }) => days - (wait ?? 0)), true],
      [cohort.filter(({ wait }) => !wait).map(({ days }) => days), false],
      [cohort.map(({ days }) => days), true],
    ]);
  });
});

describe("an event before the end of follow-up has its own time", () => {
  const times = cohort.map(({ wait, days }) => wait ?? days);
  const ownTime = ({ wait, days }) => wait ?? days;

  test.each([
    ["beside a status", { followup: outcome.days, event: transplanted, mi_day: wait }, {}],
    [
      "named after the status",
      { futime: outcome.days, death: outcome.dead, ptime: ownTime, pstat: transplanted },
      { event: "pstat" },
    ],
    [
      "numbered like the status",
      { time1: ({ days }) => days >> 2, status1: outcome.dead, time2: ownTime, status2: transplanted },
      { event: "status2" },
    ],
    ["without a status", { futime: outcome.days, etime1: wait }, {}],
  ])("%s", async (_, columns, reading) => {
    const { outcome } = (await readAccepting(table(columns, ",", cohort), reading)).cohort;
    expect([[...outcome.time], [...outcome.event]]).toEqual([times, cohort.map(transplanted)]);
  });
});

test("the times of further events are no predictors of the first", async () => {
  const second = ({ wait, days, index }) => (wait && index % 20 === 0 ? days : "");
  const columns = { futime: outcome.days, etime1: wait, etime2: second, age };
  const result = await readCohort(columns, { time: "etime1", censorTime: "futime", event: null });
  expect(predictorNames(result)).toEqual(["age"]);
});

describe("several rows for a patient", () => {
  const each = (kinds) => cohort.flatMap((patient) => kinds.map((kind) => ({ ...patient, kind })));
  const id = ({ index }) => index;

  test("a column that names each row's endpoint is not the status", async () => {
    const event = ({ kind, dead }) => Number(dead && kind !== "ascites");
    const columns = { id, days: outcome.days, status: event, endpoint: ({ kind }) => kind };
    const result = await read(table(columns, ",", each(["death", "ascites", "varices"])));
    expect([result.reading.event, flags(result)]).toEqual(["status", ["--repeats"]]);
  });

  test("the treatment of the eye that failed first is no predictor", async () => {
    const fails = ({ kind, wait }) => kind === 0 && wait !== null;
    const columns = {
      id,
      days: (row) => (fails(row) ? row.wait : row.days),
      status: (row) => Number(fails(row)),
      side: ({ kind, index }) => (kind + index) % 2,
      dose: ({ kind, index }) => kind + (index % 3),
      age,
    };
    expect(predictorNames(await readAccepting(table(columns, ",", each([0, 1]))))).toEqual(["age"]);
  });

  test("a status that every visit repeats is counted once", async () => {
    const result = await read(table({ id, ...outcome, bili: ({ kind }) => kind }, ",", each([1, 2])));
    expect(result.statusValues.at(-1).count).toBe(cohort.filter(({ dead }) => dead).length);
  });
});

describe("a baseline predictor is kept, though it is", () => {
  const treated = ({ index }) => Number(index % 3 === 0);
  const diagnosis = ({ index }) => date(index);
  const treatedOn = (patient) => (treated(patient) ? date(patient.index + 300) : "");
  test.each([
    ["dated after the diagnosis, as prior", { diagnosis, prior_graft_date: treatedOn, kept: treated }],
    [
      "dated between the diagnosis and the randomisation",
      { diagnosis, graft: treatedOn, randomised: ({ index }) => date(index + 500), kept: treated },
    ],
    [
      "a second age, a little above the first",
      {
        age,
        age_at_surgery: (patient) => age(patient) + (patient.index % 50 ? (patient.index % 9) / 10 : 6),
      },
    ],
    ["a weight by which the rows are sorted", { weight: ({ index }) => 200 + 2 * index }],
  ])("%s", async (_, columns) => {
    const result = await readCohort({ ...outcome, ...columns });
    expect([flags(result), predictorNames(result).at(-1)]).toEqual([[], Object.keys(columns).at(-1)]);
  });
});

test("a centre's number is not left out in silence", async () => {
  const result = await readCohort({ ...outcome, age, centre: ({ index }) => index % 9 });
  expect(predictorNames(result)).toEqual(["age"]);
  expect(warning(result, "labels_left_out")).toContain('"centre"');
});
