// What each lesson tells the learner to expect, checked on the real core.
import { describe, expect, test } from "vitest";
import { localPool } from "../../wasm/engine/pool-local.ts";
import { runExperiment, supportRows } from "../../web/learn/lab/experiment.ts";
import { writePatients } from "../../web/learn/lab/patients.ts";
import { defaults, dials, dialsInUse } from "../../web/learn/lab/settings.ts";
import {
  compareIncidences,
  compareShortcuts,
  compareWeights,
  holdContest,
} from "../../web/learn/lessons/demonstrations.ts";
import { lessons } from "../../web/learn/lessons/index.ts";

const pool = localPool();
const fitOf = async (settings) => (await runExperiment(pool, settings)).fit;
const span = (values) => Math.max(...values) - Math.min(...values);
const apart = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
const ofKind = ({ terms }, kind) => terms.filter((term) => term.kind === kind);
const unevenness = (fitted) =>
  ofKind(fitted, "invariance").reduce((sum, { value }) => sum + Math.abs(value), 0);
const medians = async (settings) =>
  (await compareShortcuts(pool, settings)).curves.map(({ curve }) => curve.median);
const last = ({ estimate }) => estimate.at(-1);

/** Compares the fit as the lesson opens with the fit that a try sets up. */
const fits = (holds) => async (before, after) => holds(await fitOf(before), await fitOf(after));

/** For each lesson, a claim for each of its tries. */
const claims = {
  censoring: [
    async (_, after) => span((await medians(after)).slice(0, 3)) === 0,
    async (_, after) => {
      const [estimate, dropped, counted, truth] = await medians(after);
      return Math.max(dropped, counted) < truth - 2 && Math.abs(estimate - truth) < truth - dropped - 1;
    },
  ],
  regression: [
    fits((a, b) => supportRows(b).size <= 6 && supportRows(b).size < supportRows(a).size),
    fits((a, b) => span(b.own.time) < 0.15 * span(a.own.time)),
    fits((a, b) => b.test.error > 2 * a.test.error),
  ],
  "survival-time": [
    fits((a, b) => b.test.bias < -1 && Math.abs(a.test.bias) < 0.7),
    fits((_, b) => b.test.bias > 0.5),
    fits((_, b) => Math.abs(b.test.bias) < 0.5),
  ],
  ranking: [
    fits((a, b) => b.terms.length < a.terms.length / 2),
    fits((_, b) => Math.abs(b.terms.length - b.own.risk.length) <= 4),
    fits((a, b) => a.test.concordance > 0.8 && Math.abs(b.test.concordance - 0.5) < 0.06),
  ],
  hybrid: [
    async (_, after) => {
      const alone = await fitOf({ ...after, model: "time-svm", cost: after.timeCost, epsilon: 0 });
      return apart((await fitOf(after)).grid.time, alone.grid.time) < 0.05;
    },
    fits(
      (a, b) =>
        b.test.error > 1.2 * a.test.error && b.test.concordance > 0.7 && span(b.own.time) < span(a.own.time),
    ),
  ],
  horizon: [
    async (before) => {
      const [proportional, km] = await compareWeights(pool, before);
      return proportional.y[0] < 0.25 && proportional.y[0] < km.y[0] - 0.2;
    },
    fits(
      (a, b) =>
        b.grid.risk.filter((risk) => risk > 0).length > 1.2 * a.grid.risk.filter((risk) => risk > 0).length,
    ),
    fits((a, b) => b.test.auc < a.test.auc - 0.03),
  ],
  invariance: [
    fits((a, b) => unevenness(b) < 0.2 * unevenness(a)),
    fits((_, b) => ofKind(b, "invariance").every(({ value }) => Math.abs(value) < 0.011)),
    fits((a, b) => b.test.accuracy < a.test.accuracy - 0.1),
  ],
  validation: [
    fits((a, b) => b.training.concordance > 0.98 && b.test.concordance < a.test.concordance - 0.05),
    async (before, after) => {
      const [noise, signal] = [await holdContest(pool, before), await holdContest(pool, after)];
      const honest = Math.abs(noise.nested.at(-1) - 0.5) < 0.03 && noise.winning.at(-1) > 0.6;
      return honest && span(Object.values(signal).map((line) => line.at(-1))) < 0.04;
    },
  ],
  competing: [
    async (_, after) => {
      const { naive, proper } = await compareIncidences(pool, after);
      return apart(naive.estimate, proper.estimate) < 1e-12;
    },
    async (before, after) => {
      const [a, b] = [await compareIncidences(pool, before), await compareIncidences(pool, after)];
      const overstated = last(b.naive) > 1.5 * last(b.truth) && last(b.naive) + b.naive.other > 1;
      return (
        overstated &&
        Math.abs(last(b.naive) - last(a.naive)) < 0.1 &&
        Math.abs(last(b.proper) - last(b.truth)) < 0.03
      );
    },
  ],
};

describe.each(lessons)("$id", ({ id, opening, tries }) => {
  test.each(tries.map((one, index) => ({ ...one, index })))("$text", async ({ settings, index }) => {
    const holds = (change) => {
      const before = { ...defaults, ...opening, ...change };
      return claims[id][index](before, { ...before, ...settings });
    };
    expect(await holds({})).toBe(true);
    // The contest is already a mean over many cohorts. Any other claim must not rest on a lucky sample.
    if ("signal" in settings) return;
    const others = await Promise.all(Array.from({ length: 15 }, (_, seed) => holds({ seed: 100 + seed })));
    expect(others.filter(Boolean).length).toBeGreaterThanOrEqual(10);
  });
});

test("a patient inside the tube, or censored below the curve, can move without moving the fit", async () => {
  const settings = { ...defaults, model: "time-svm", cost: 100 };
  const { patients, fit: before } = await runExperiment(pool, settings);
  const idle = new Set(before.terms.filter(({ support }) => !support).map(({ row }) => row));
  const moved = patients.map((patient, row) => {
    if (!idle.has(row)) return patient;
    return { ...patient, time: patient.status === "right" ? patient.time / 2 : before.own.time[row] };
  });
  expect(idle.size).toBeGreaterThan(10);
  expect(
    apart(before.grid.time, (await fitOf({ ...settings, points: writePatients(moved) })).grid.time),
  ).toBeLessThan(0.02);
});

test.each([
  ["time-svm", "0_5r*1_9r", /No patient has an event.*Uncensor/],
  ["rank-hinge", "0_5r*1_9e", /no pair can be compared.*Uncensor/],
  ["hybrid", "0_5l*1_9e*-1_12e", /left-censored.*survival-time SVM/],
])("%s refuses %s with a remedy that the playground offers", async (model, points, words) => {
  expect((await runExperiment(pool, { ...defaults, model, points })).refusal).toMatch(words);
});

test("with everyone censored, dropping them leaves no curve, and the other estimates keep their places", async () => {
  const { curves } = await compareShortcuts(pool, { ...defaults, points: "0_5r*1_7r*-1_9r" });
  expect(curves.slice(0, 3).map(({ curve }) => curve?.median)).toEqual([null, undefined, 7]);
});

test.each(dials.model.values)("every control of %s has a visible effect", async (model) => {
  const settings = { ...defaults, model };
  const picture = async (state) => (await fitOf(state)).grid.risk;
  const before = await picture(settings);
  for (const name of Object.values(dialsInUse(settings)).flat().slice(1)) {
    const ends = [dials[name].values[0], dials[name].values.at(-1)];
    const changes = await Promise.all(
      ends.map(async (value) => apart(before, await picture({ ...settings, [name]: value }))),
    );
    expect(Math.max(...changes), name).toBeGreaterThan(0.02);
  }
});
