import { describe, expect, test } from "vitest";
import { localPool } from "../../wasm/engine/pool-local.ts";
import { runPaperStudy, simulate } from "../../wasm/paper/defaults.ts";
import {
  paperMethods,
  paperScenarios,
  paperStudyCsv,
  paperStudyMarkdown,
  simulatedCsv,
} from "../../wasm/paper/index.ts";
import { interpretTable, readTable } from "../../wasm/table/index.ts";
import { requireCohort } from "../../wasm/table/interpretation.ts";

describe("the simulator", () => {
  test("repeats itself for one seed only", async () => {
    expect(await simulate({ rows: 20 })).toEqual(await simulate({ rows: 20, seed: 1 }));
    expect(await simulate({ rows: 20 })).not.toEqual(await simulate({ rows: 20, seed: 2 }));
  });

  test.each([
    [{}, {}],
    [{ visits: 4 }, {}],
    [{ competing: 0.2 }, { eventValues: ["event"], competingValues: ["competing"] }],
  ])("writes a file that reads back: %o", async (settings, reading) => {
    const simulated = await simulate({ rows: 2000, ...settings });
    const cohort = requireCohort(
      interpretTable(await readTable([...simulatedCsv(simulated)].join("")), reading),
    );
    expect(cohort.predictors).toHaveLength(30);
    for (const [field, values] of Object.entries(simulated.cohort.outcome)) {
      expect([...cohort.outcome[field]]).toEqual([...values].map((value) => expect.closeTo(value, 4)));
    }
  });

  test("gives the coefficients from which the true risks follow", async () => {
    // Blocks of 8, 8, 7 and 7 features, of which each first has the effect.
    const { cohort, truth } = await simulate({ rows: 5 });
    const acting = [0, 8, 16, 23];
    expect([...truth.coefficients]).toEqual(cohort.predictors.map((_, j) => (acting.includes(j) ? 1.75 : 0)));
    const risk = (row) => acting.reduce((sum, j) => sum + 1.75 * cohort.predictors[j].values[row], 0);
    expect([...truth.risk]).toEqual([0, 1, 2, 3, 4].map((row) => expect.closeTo(risk(row), 10)));
  });

  test("names a setting that is mistyped or out of range", async () => {
    await expect(simulate({ row: 5 })).rejects.toThrow(/"row"/);
    await expect(simulate({ rows: 2.5 })).rejects.toThrow(/"rows".*must be a whole number/);
    await expect(simulate({ skew: "up" })).rejects.toThrow(/one of "zero", "positive", "negative"/);
    await expect(simulate({ censoring: 0.95 })).rejects.toThrow(/at most 7\d% of rows/);
  });
});

describe("the paper's study", () => {
  test("has 24 scenarios and 12 methods", () => {
    expect(new Set(paperScenarios.map(({ id }) => id)).size).toBe(24);
    expect(new Set(paperMethods.map(({ id }) => id)).size).toBe(12);
  });

  test("finds the paper's counts in its three cohorts", async () => {
    const { tables } = await runPaperStudy({ cohorts: ["lung", "stanford2", "pbc"], methods: ["cox"] });
    const survival = (value) => expect.closeTo(value, 2);
    expect(tables.map(({ counts }) => counts)).toEqual([
      { rows: 167, horizon: 420, events: 89, censoredEarly: 36, eventFree: 42, survival: survival(0.4) },
      { rows: 157, horizon: 1264, events: 88, censoredEarly: 29, eventFree: 40, survival: survival(0.41) },
      { rows: 258, horizon: 2771, events: 93, censoredEarly: 100, eventFree: 65, survival: survival(0.57) },
    ]);
    // R's coxph gives 0.806 on other folds; repeats differ by about 0.02.
    expect(tables[2].methods[0].metrics.auc.mean).toBeCloseTo(0.806, 1);
  });

  test("gives Cox the accuracy that R's coxph has on the preset", async () => {
    const { tables } = await runPaperStudy({
      scenarios: ["n300-ph-c10-zero"],
      methods: ["cox"],
      effort: "full",
    });
    const { accuracy, auc } = tables[0].methods[0].metrics;
    // Ten training sets leave a standard error of about 0.004.
    expect(Math.abs(accuracy.mean - 0.886)).toBeLessThan(0.012);
    expect(Math.abs(auc.mean - 0.957)).toBeLessThan(0.012);
  });

  test("runs every method, in any order of finishing, and exports them", async () => {
    const settings = { scenarios: ["n50-frailty-c30-positive"] };
    const fractions = [];
    const study = await runPaperStudy(settings, { onProgress: ({ fraction }) => fractions.push(fraction) });
    expect(fractions.at(-1)).toBe(1);
    const { methods } = study.tables[0];
    expect(methods.map(({ id, fits }) => [id, fits.failed])).toEqual(paperMethods.map(({ id }) => [id, 0]));
    expect(paperStudyCsv(study).trim().split("\n")).toHaveLength(13);
    expect(paperStudyMarkdown(study)).toContain("3 of 3 fits needed a ridge");

    const local = localPool();
    const pause = (input) => new Promise((resume) => setTimeout(resume, 10 - 4 * (input.part ?? 2)));
    const run = (operation, input) => pause(input).then(() => local.run(operation, input));
    const reversed = await runPaperStudy(
      { ...settings, methods: ["wsvm-km"] },
      { pool: { ...local, size: 3, run } },
    );
    expect(reversed.tables[0].methods).toEqual(methods.filter(({ id }) => id === "wsvm-km"));
  });

  test("keeps what was finished when it is cancelled", async () => {
    const stop = new AbortController();
    let last = null;
    const onResult = (study) => {
      last = study;
      stop.abort();
    };
    const running = runPaperStudy({ scenarios: ["n50-ph-c10-zero"] }, { signal: stop.signal, onResult });
    await expect(running).rejects.toMatchObject({ name: "AbortError" });
    expect(last.tables[0].methods.map(({ id }) => id)).toEqual(["cox"]);
  });

  test("refuses an unknown scenario, and an empty study", async () => {
    await expect(runPaperStudy({ scenarios: ["n100"] })).rejects.toThrow(/"n100" is no scenario/);
    await expect(runPaperStudy({})).rejects.toThrow(/at least one/);
  });
});
