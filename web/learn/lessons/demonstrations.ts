// The calls of the core behind the figures that are particular to one lesson.
import type { Outcome, RightCensored } from "../../../wasm/cohort.ts";
import type { Pool } from "../../../wasm/engine/pool.ts";
import { simulate } from "../../../wasm/paper/index.ts";
import type { GroupCurves, KaplanMeier } from "../../../wasm/schema/estimates.ts";
import { drawSample } from "../lab/cohort.ts";
import { fitPatients } from "../lab/experiment.ts";
import { outcomeOf, uncensored } from "../lab/patients.ts";
import { dials, type Settings } from "../lab/settings.ts";

const kaplanMeier = (pool: Pool, outcome: Outcome) => pool.run<KaplanMeier>("kaplanMeier", { outcome });

/** Survival as Kaplan and Meier estimate it, by the two shortcuts, and as it really is. Dropping may leave no curve. */
export async function compareShortcuts(pool: Pool, settings: Settings) {
  const { patients, test } = await drawSample(pool, settings);
  const seen = patients.filter(({ status }) => status === "event");
  const ways = {
    "Kaplan-Meier": patients,
    "Censored dropped": seen,
    "Censored as events": uncensored(patients),
    Truth: test,
  };
  const curves = await Promise.all(
    Object.entries(ways).map(async ([label, rows]) => ({
      label,
      curve: rows.length > 0 ? await kaplanMeier(pool, outcomeOf(rows)) : undefined,
    })),
  );
  return { patients, curves };
}

/** Each scheme's weight for the patients censored before the horizon, in order of their times. */
export async function compareWeights(pool: Pool, settings: Settings) {
  const weighted: Settings = { ...settings, model: "wsvm" };
  const { patients } = await drawSample(pool, weighted);
  return Promise.all(
    dials.weights.values.map(async (weights) => {
      const fit = await fitPatients(pool, { ...weighted, weights }, patients);
      const unknown = patients
        .flatMap(({ time }, row) => (fit.labels[row] === 0 ? [{ time, q: fit.weights[row] }] : []))
        .sort((a, b) => a.time - b.time);
      return {
        label: dials.weights.show(weights),
        x: unknown.map(({ time }) => time),
        y: unknown.map(({ q }) => q),
      };
    }),
  );
}

export const contestCohorts = 60;

/** The winner's concordance by three accounts, among 1, 2, ... candidates. */
export function holdContest(
  pool: Pool,
  { contestRows: rows, signal: effect, seed }: Settings,
  signal?: AbortSignal,
) {
  const selection = { rows, effect, seed, candidates: 20, cohorts: contestCohorts };
  return pool.run<Record<"winning" | "nested" | "fresh", Float64Array>>("toySelection", selection, {
    signal,
  });
}

export const competingRows = 400;

/** The incidence of the event by both estimators, and in the same patients had none been lost. */
export async function compareIncidences(pool: Pool, { competing, seed }: Settings) {
  const population = {
    rows: competingRows,
    features: 2,
    effect: 0,
    competingEffect: 0,
    survival: 0.5,
    competing,
    seed,
  };
  const draw = async (share: number) =>
    (await simulate({ ...population, censoring: share }, { pool })).cohort.outcome as RightCensored;
  const naive = async ({ time, event }: RightCensored) => {
    const curve = await kaplanMeier(pool, { time, event });
    return { time: curve.time, estimate: curve.survival.map((survival) => 1 - survival) };
  };
  // With no competing event at all, the core gives survival, whose complement is then the incidence.
  const proper = async (outcome: RightCensored) => {
    const { estimator, groups } = await pool.run<GroupCurves>("groupCurves", { outcome });
    const { time, estimate } = groups[0].curve;
    const rising = estimator === "aalen-johansen";
    const other = groups[0].competing[0]?.estimate.at(-1) ?? 0;
    return { time, estimate: rising ? estimate : estimate.map((survival) => 1 - survival), other };
  };
  const outcome = await draw(0.2);
  const otherNaive = await naive({
    time: outcome.time,
    event: outcome.competing ?? outcome.time.map(() => 0),
  });
  return {
    naive: { ...(await naive(outcome)), other: otherNaive.estimate.at(-1) ?? 0 },
    proper: await proper(outcome),
    truth: await proper(await draw(0)),
  };
}
