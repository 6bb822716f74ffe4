// Sheets as clinicians, laboratories and registries keep them.
import { describe, expect, test } from "vitest";
import { readPatients, readTable, readTestCohort } from "../../../wasm/table/index.ts";
import {
  coded,
  column,
  days,
  dead,
  expectCohort,
  flags,
  patients,
  predictorNames,
  read,
  readAccepting,
  table,
  warning,
} from "./support.ts";

const inTurn = (cells) => (patient) => cells[patient.index % cells.length];
const withColumn = (cells, name = "x") => read(table({ days, dead, [name]: inTurn(cells) }));

test("a measurement by which the table is sorted is a predictor", async () => {
  expect(
    predictorNames(await read(table({ days, dead, CA125: ({ index }) => 8 + index * (index + 1) }))),
  ).toEqual(["CA125"]);
});

test("births saved as day numbers are dates, however early", async () => {
  expect(predictorNames(await withColumn([4000, 21_000, 9000], "birth.dt"))).toEqual([]);
});

describe("categories", () => {
  test("that are different letters stay apart", async () => {
    expect(column(await withColumn(["F", "M", "W"]), "x").levels).toEqual(["F", "M", "W"]);
  });

  test("of new patients are missing where empty, if the training file said no outright", async () => {
    const { predictors } = (await withColumn(["no", "yes"])).cohort;
    const { columns } = readPatients(await readTable("x,age\nyes,50\n,60\n"), predictors);
    expect([[...columns[0].values], columns[0].levels]).toEqual([
      [1, Number.NaN],
      ["no", "yes"],
    ]);
  });

  test.each([
    [
      ["M", "M", "Male", "F", "F", "female", "Other"],
      ["F", "M", "Other"],
    ],
    [
      ["Yes", "Yes", "Y", "no", "no", "N"],
      ["no", "Yes"],
    ],
    [
      ["pos", "pos", "+", "Positive", "neg", "neg", "-"],
      ["neg", "pos"],
    ],
    [
      ["II", "II", "2", "Stage II", "IIa", "IIa", "2A", "I"],
      ["I", "II", "IIa"],
    ],
    [
      ["non-smoker", "non-smoker", "Non smoker", "smoker"],
      ["non-smoker", "smoker"],
    ],
    [
      ["M", "Male", "Mixed", "F"],
      ["F", "M", "Male", "Mixed"],
    ],
    [
      ["L", "M", "Left", "S"],
      ["L", "Left", "M", "S"],
    ],
  ])("written %j are %j", async (cells, levels) => {
    expect(column(await withColumn(cells), "x").levels).toEqual(levels);
  });

  test("of a status are merged too, and can be named by any spelling", async () => {
    const status = (patient) => inTurn(patient.dead ? ["Dead", "died", "D"] : ["Alive", "A"])(patient);
    expectCohort(await read(table({ days, status })));
    expectCohort(await read(table({ days, status }), { eventValues: ["died", "D"], censoredValues: ["a"] }));
  });

  test("that look like slips are named, and numerals are not", async () => {
    const usual = (one, other) => [...Array(20).fill(one), other];
    const slip = await withColumn(usual("Squamous", "Squamus"));
    expect(warning(slip, "similar_categories")).toContain('"Squamus" and "Squamous"');
    expect(warning(await withColumn(usual("Type II", "Type III")), "similar_categories")).toBeUndefined();
  });

  test("of new patients are matched by synonym, and an empty cell of a ticked column is no tick", async () => {
    const training = await read(
      table({ days, dead, sex: inTurn(["F", "M"]), diabetes: inTurn(["x", "", ""]) }),
    );
    const { predictors } = training.cohort;
    expect([...predictors[1].values.subarray(0, 3)]).toEqual([1, 0, 0]);
    const { columns } = readPatients(await readTable("sex,diabetes,age\nMale,,50\nwoman,,60\n"), predictors);
    expect(columns.map(({ values, levels }) => [...values].map((code) => levels[code]))).toEqual([
      ["M", "F"],
      ["(empty)", "(empty)"],
    ]);
  });
});

test.each([
  ["x", ["1", "0", "yes", "No"], [1, 0, 1, 0]],
  ["size", ["25 mm", "12 mm", "3 cm"], [25, 12, 30]],
  ["age (years)", ["4", "7", "1461 days"], [4, 7, 4]],
  ["symptom weeks", ["2w", "3w", "7d"], [2, 3, 1]],
])("%s written %j is %j", async (name, cells, values) => {
  expect([...column(await withColumn(cells, name), name).values.subarray(0, cells.length)]).toEqual(values);
});

test.each(["5-FU", "programmed death ligand 1", "Living donor", "dead space"])(
  "%s is a predictor",
  async (name) => {
    expect(predictorNames(await withColumn([0, 1], name))).toEqual([name]);
  },
);

test.each([
  ["inst", inTurn([3, 12, 5])],
  ["Initials", inTurn(["AB", "CD"])],
  ["Ear tag", ({ index }) => 4000 + 3 * index],
  ["random", ({ age }) => 82_800 + age],
])("%s is none", async (name, cell) => {
  expect(predictorNames(await read(table({ days, dead, [name]: cell })))).toEqual([]);
});

describe("a status", () => {
  test("that ticks the censored asks whether the rest had the event", async () => {
    const file = table({ days, censored: coded("", "x") });
    expect(flags(await read(file))).toEqual(["--empty-status"]);
    expectCohort(await readAccepting(file));
  });

  test("with several words for being alive needs no question", async () => {
    expectCohort(
      await read(
        table({ days, status: (patient) => (patient.dead ? "DOD" : inTurn(["NED", "AWD"])(patient)) }),
      ),
    );
  });

  test("headed vital status is asked about in numbers, since registries write 0 for dead", async () => {
    expect(flags(await read(table({ days, PUF_VITAL_STATUS: coded(0, 1) })))).toEqual(["--event-value"]);
  });
});

describe("a Prism table", () => {
  const under = (group) => (patient) => (patient.index % 3 === group ? dead(patient) : "");
  const file = table({ Days: days, WT: under(0), KO: under(1), Rescue: under(2) }, "\t");

  test("gives a row for each entry, with its group", async () => {
    expect(flags(await read(file))).toEqual(["--stack"]);
    const result = await readAccepting(file);
    expectCohort(result);
    const [{ values, levels }] = result.cohort.predictors;
    expect([...values].map((code) => levels[code])).toEqual(patients.map(inTurn(["WT", "KO", "Rescue"])));
  });

  test("may have several groups at one time, and groups that the outcome parts completely", async () => {
    const rows = Array.from({ length: 40 }, (_, at) => `${at + 1},${at < 20 ? "1," : ",0"}\n`);
    const result = await readAccepting(`Days,A,B\n${rows.join("")}20,1,0\n50,,\n`);
    expect([result.rows, result.events, result.cohort.predictors.length]).toEqual([42, 21, 1]);
    expect(result.setAside.map(({ row }) => row)).toEqual([43]);
  });

  test("is not one whose ticked columns name the outcome", async () => {
    expect(flags(await read(table({ days, dead: coded(1, ""), alive: coded("", 1) })))).not.toContain(
      "--stack",
    );
  });
});

test.each([
  ["a frequency", { days, dead, count: inTurn([3, 1, 7]) }],
  ["numbers at risk", { days, "n.risk": ({ index }) => 99 - index, "n.event": inTurn([1, 0]) }],
  ["numbers dead and censored", { days, dead: inTurn([0, 1, 3]), censored: inTurn([0, 1]) }],
  [
    "failures per inspection",
    { hours: ({ index }) => 4 + 6 * index, failed: ({ index }) => (7 * index) % 23 },
  ],
])("a table with %s is not taken for patients", async (_, columns) => {
  expect((await read(table(columns))).questions[0].code).toBe("counts");
});

test.each([
  ["patients' identifiers", { id: ({ id }) => id }],
  ["measurements", { a: ({ age }) => age, b: ({ marker }) => marker, c: ({ index }) => (7 * index) % 23 }],
])("a count beside %s is a predictor", async (_, columns) => {
  const result = await read(table({ ...columns, days, dead, count: inTurn([3, 1, 7]) }));
  expect([flags(result), predictorNames(result).at(-1)]).toEqual([[], "count"]);
});

test("the day of a date in three columns is no follow-up time", async () => {
  const file = table({ fu_day: inTurn([3, 17, 28]), fu_year: inTurn([2015, 2016]), dead });
  expect((await read(file)).cohort).toBeNull();
});

test("two ages are offered as the follow-up", async () => {
  const last = (patient) => patient.age + patient.days;
  expectCohort(await readAccepting(table({ age: ({ age }) => age, age_at_last_visit: last, dead })));
});

describe("a length of time in two units", () => {
  test.each([
    ["age", ["2y 3m", "4y", "6m", "1Y9M"], [2.25, 4, 0.5, 1.75]],
    ["age", ['"2 years, 3 months"', "4 years", "1 yr and 6 mos"], [2.25, 4, 1.5]],
    ["age", ["2y", "4Y", "6m"], [2, 4, 0.5]],
    ["gestation", ["38w 0d", "31w+3d", "40w"], [38, 31 + 3 / 7, 40]],
  ])("is a number under %s: %j", async (name, cells, numbers) => {
    const { cohort } = await withColumn(cells, name);
    expect([...cohort.predictors[0].values.slice(0, cells.length)]).toEqual(numbers);
  });

  test("is a follow-up time", async () => {
    const followUp = ({ days }) => `${Math.floor(days / 7)}w ${days % 7}d`;
    const { cohort } = await read(table({ "follow-up": followUp, dead, age: ({ age }) => age }));
    expect(cohort.timeUnit).toBe("weeks");
    expect([...cohort.outcome.time]).toEqual(patients.map(({ days }) => expect.closeTo(days / 7, 10)));
  });

  test("is not seen in codes", async () => {
    const { cohort } = await withColumn(["1m 2y", "2a 3b", "3h 0m", "3d 1d"]);
    expect(cohort.predictors[0].levels).toHaveLength(4);
  });
});

describe("times converted to another unit", () => {
  const file = table({ time: days, dead, age: ({ age }) => age });
  const inWeeks = patients.map((patient) => patient.days / 7);

  test("are so in the cohort and in a test file", async () => {
    const { cohort, reading, statement } = await read(file, { timeUnit: "days", convertTo: "weeks" });
    expect([[...cohort.outcome.time], cohort.timeUnit]).toEqual([inWeeks, "weeks"]);
    expect(statement).toContain("in days, converted to weeks");
    const test = readTestCohort(await readTable(file), cohort.predictors, reading);
    expect([...test.cohort.outcome.time]).toEqual(inWeeks);
  });

  test("need a unit of their own", async () => {
    await expect(read(file, { convertTo: "weeks" })).rejects.toMatchObject({ code: "unknown_unit" });
  });
});
