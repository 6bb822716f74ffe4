// The sample files hold one invented cohort. Counts and medians are those of R's survival package, 3.5.3.

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadCore } from "../../../wasm/engine/core.ts";
import { load } from "../../../wasm/engine/engine.ts";
import { readPatients, readTable, requireCohort } from "../../../wasm/table/index.ts";
import { column, flags, predictorNames, read, readAccepting, sample, warning } from "./support.ts";

const core = await loadCore();
const names = readdirSync(new URL("../../fixtures/inputs", import.meta.url));
const file = (number) => sample(names.find((name) => Number.parseInt(name, 10) === number));

function figures({ rows, events, cohort }) {
  const { time, event } = cohort.outcome;
  return [rows, events, core.call("kaplanMeier", { outcome: { time, event } }).median];
}

const mean = (values) =>
  values.filter(Number.isFinite).reduce((sum, value, _, all) => sum + value / all.length, 0);

describe.each([
  [1, [], [32, 22, 615], 4],
  [2, [], [32, 22, 615], 4],
  [3, [], [32, 22, 20.21], 4],
  [4, [], [32, 22, 615], 4],
  [5, [], [32, 22, 615], 4],
  [6, ["--event"], [32, 22, 20], 4],
  [7, ["--repeats"], [19, 13, 512], 6],
  [8, ["--missing"], [32, 22, 615], 4],
  [9, [], [32, 22, 615], 4],
  [10, [], [32, 22, 20.21], 4],
  [11, ["--date-order"], [32, 22, 615], 4],
  [12, ["--event-value"], [32, 22, 615], 4],
  [13, [], [32, 22, 615], 4],
  [14, ["--event-value"], [32, 22, 615], 4],
  [15, [], [32, 22, 615], 299],
  [16, ["--transpose"], [32, 22, 615], 29],
  [17, ["--drop-impossible", "--below-limit"], [32, 22, 615], 4],
  [18, ["--repeats"], [32, 22, 615], 4],
])("sample %i", (number, asked, expected, predictors) => {
  test("asks only what is ambiguous, and gives no cohort before the answer", async () => {
    const result = await read(file(number));
    expect(flags(result)).toEqual(asked);
    if (asked.length > 0) expect(() => requireCohort(result)).toThrow(asked[0]);
  });

  test("gives the cohort", async () => {
    const result = await readAccepting(file(number));
    expect(figures(result)).toEqual(expected);
    expect(requireCohort(result).predictors).toHaveLength(predictors);
    expect(warning(result, "few_events")).toContain(`${expected[1]} events`);
    const marker = result.cohort.predictors.find(({ name }) => /^marker/i.test(name));
    if (marker && expected[0] === 32) {
      expect(marker.values.filter(Number.isNaN)).toHaveLength(3);
      expect(mean(marker.values)).toBeCloseTo(2.62, 2);
    }
  });

  test("gives the same cohort from its saved reading", async () => {
    const first = await readAccepting(file(number));
    const again = await read(file(number), JSON.parse(JSON.stringify(first.reading)));
    expect(again.questions).toEqual([]);
    expect(again.cohort).toEqual(first.cohort);
  });
});

test.each([
  [2, { eventValues: ["1"] }, [32, 10, 1350]],
  [3, { time: "PFS_MONTHS" }, [32, 24, 13.61]],
  [6, { event: "SEER cause-specific death classification" }, [32, 19, 22]],
  [11, { dateOrder: "mdy" }, [32, 22, 662]],
  [12, { eventValues: ["1"] }, [32, 10, 1350]],
  [14, { eventValues: ["1", "2"] }, [32, 26, 512]],
  [14, { eventValues: ["1"] }, [32, 4, null]],
])("sample %i read as %j", async (number, reading, expected) => {
  const result = await read(file(number), reading);
  expect(result.questions).toEqual([]);
  expect(figures(result)).toEqual(expected);
});

test("another endpoint is offered, and neither is a predictor of the other", async () => {
  const overall = await read(file(3));
  expect(overall.endpoints.map(({ change }) => change.event)).toEqual(["PFS_STATUS"]);
  for (const result of [overall, await read(file(3), overall.endpoints[0].change)]) {
    expect(predictorNames(result)).toEqual(["AGE", "SEX", "STAGE", "MARKER"]);
  }
});

test("rival endpoints are shown with their events", async () => {
  const [{ choices }] = (await read(file(6))).questions;
  expect(choices.map(({ label }) => /\d+ events/.exec(label)[0])).toEqual(["22 events", "19 events"]);
});

test("units, zero times and decimal commas are read", async () => {
  const seer = await read(file(6));
  expect(seer.cohort.predictors[0].values[0]).toBe(70);
  expect(seer.cohort.outcome.time[1]).toBe(0);
  expect(warning(seer, "zero_time")).toContain("row 3");
  const german = await read(file(10));
  expect(column(german, "Marker (µg/l)").values[1]).toBe(3.3);
  expect(column(german, "Geschlecht").levels).toEqual(["männlich", "weiblich"]);
  expect(german.cohort.timeUnit).toBe("months");
});

test("999 can be a real value, and codes can be categories", async () => {
  const result = await read(file(8), {
    keepCodes: true,
    columns: [{ name: "STAGE", type: "category", reference: "2" }],
  });
  expect(mean(column(result, "MARKER").values)).toBeCloseTo(66.9, 1);
  expect(column(result, "STAGE").levels).toEqual(["2", "1", "3"]);
  expect(warning(await read(file(7)), "coded_numbers")).toContain('"stage"');
});

test("what was assumed is said", async () => {
  expect(warning(await read(file(2)), "event_value")).toContain('"2" was taken as the event');
  expect(warning(await read(file(4)), "repeated_patients")).toContain("39 rows for 32 patients");
  expect(warning(await read(file(13)), "plus_marks")).toBe("10 times ending in + were read as censored.");
  expect(warning(await read(file(14), { eventValues: ["2"] }), "possible_competing_event")).toContain(
    "overstates",
  );
  expect(warning(await read(file(15)), "copied_columns")).toBe('"GENE100" copies "GENE099".');
});

test("the hand-kept sheet lists its five rows", async () => {
  const { setAside } = await readAccepting(file(17));
  expect(setAside.map(({ row, id }) => [row, id])).toEqual([
    [35, "P07"],
    [36, "P33"],
    [37, "P34"],
    [38, "P35"],
    [39, "Mean"],
  ]);
});

test("a file without events has a curve but no model", async () => {
  const result = await read(file(19));
  expect(figures(result)).toEqual([10, 0, null]);
  expect(() => requireCohort(result)).toThrow("No events: check which value marks the event.");
});

test("a file without an outcome is for predicting", async () => {
  expect((await read(file(20))).refusal.code).toBe("no_outcome");
  const training = await read(file(1));
  const { columns, id } = readPatients(
    await readTable(file(20)),
    training.cohort.predictors,
    training.reading,
  );
  expect(id.values).toEqual(["N1", "N2", "N3", "N4", "N5"]);
  expect(columns.map(({ name, values, levels }) => [name, [...values], levels])).toEqual([
    ["age", [70, 70, 70, 25568, 70], []],
    ["sex", [1, 1, 1, 1, 1], ["F", "M"]],
    ["stage", [0, 0, 3, 0, 0], ["I", "II", "III", "IV"]],
    ["marker", [0.96, Number.NaN, 0.96, 0.96, 0.96], []],
  ]);
});

// R's survival 3.5-3: concordance(coxph(Surv(time, event) ~ age + sex + stage)). Whole months add ties.
test.each([
  ["01_plain.csv", 0.7177],
  ["06_seer.csv", 0.7156],
  ["10_excel_german.csv", 0.7177],
])("%s gives R's apparent concordance", async (name, expected) => {
  const { predictors, outcome } = (await readAccepting(sample(name))).cohort;
  const features = predictors
    .filter((predictor) => /age|sex|alter|geschlecht|stadium/i.test(predictor.name))
    .flatMap(({ levels, values }) =>
      levels?.length
        ? levels.slice(1).map((_, at) => values.map((code) => Number(code === at + 1)))
        : [values],
    );
  const engine = await load();
  const { risk } = await engine.predict(await engine.fit({ features, outcome }, { model: "cox" }), features);
  expect((await engine.concordance(outcome, risk)).estimate).toBeCloseTo(expected, 4);
});
