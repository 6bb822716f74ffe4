// Studies of the whole analysis on simulated cohorts, whose truth is known.
/** @import { Tools } from "./support.mjs" */
/** @import { RecipeInput } from "../../wasm/index.ts" */
import { cohortAndPopulation, mean, overSeeds } from "./support.mjs";

/** @typedef {{ rows: number } & import("../../wasm/schema/simulation.ts").SimulationInput} Settings */

/**
 * The share of cohorts of pure noise in which the verdict claims a signal, and their mean C.
 * @param {Tools} tools @param {Settings} settings @param {RecipeInput} recipe @param {number} cohorts
 */
export async function falseSignals({ api, pool }, settings, recipe, cohorts) {
  const analyses = await overSeeds(cohorts, async (seed) => {
    const { cohort } = await api.simulate({ ...settings, effect: 0, seed }, { pool });
    return (await api.analyse(cohort, { ...recipe, explain: false, refit: false }, { pool })).analysis;
  });
  return {
    claimed: mean(analyses.map(({ verdict }) => Number(verdict.signal))),
    concordance: mean(
      analyses.flatMap(({ models }) => models.map(({ concordance }) => concordance.estimate)),
    ),
  };
}

/**
 * Per model, how often the interval of C covers the C that the final model has in 5,000 fresh rows.
 * @param {Tools} tools @param {Settings} settings @param {RecipeInput} recipe @param {number} cohorts
 */
export async function coverage(tools, settings, recipe, cohorts) {
  const { api, pool } = tools;
  const engine = await api.load();
  const runs = await overSeeds(cohorts, async (seed) => {
    const { cohort, population } = await cohortAndPopulation(tools, { ...settings, seed }, 5000);
    const { models } = await api.analyse(cohort, { ...recipe, explain: false }, { pool });
    return Promise.all(
      models.map(async (model) => {
        const { patients } = await api.predictPatients(model, { columns: population.predictors }, { pool });
        const truth = await engine.concordance(
          population.outcome,
          patients.map(({ risk }) => risk),
        );
        const { lower, upper } = model.training.concordance;
        return {
          id: model.id,
          covered: Number(lower <= truth.estimate && truth.estimate <= upper),
          width: upper - lower,
        };
      }),
    );
  });
  return runs[0].map(({ id }, model) => ({
    id,
    covered: mean(runs.map((run) => run[model].covered)),
    width: mean(runs.map((run) => run[model].width)),
  }));
}

/**
 * Per model, the mean absolute error of the predicted probability of the event, over 1,000 fresh rows and
 * five times.
 * @param {Tools} tools @param {Settings} settings @param {number} cohorts @returns {Promise<Record<string, number>>}
 */
export async function curveError(tools, settings, cohorts) {
  const { api, pool } = tools;
  const times = [3, 6, 9, 12, 15];
  /** Only the final models matter here, so they are validated as cheaply as can be. @type {RecipeInput} */
  const recipe = { validation: { method: "hold-out", share: 0.5 }, explain: false };
  const runs = await overSeeds(cohorts, async (seed) => {
    const { cohort, population, incidence } = await cohortAndPopulation(
      tools,
      { ...settings, truthAt: times, seed },
      1000,
    );
    const { models } = await api.analyse(cohort, recipe, { pool });
    return Promise.all(
      models.map(async (model) => {
        const { patients } = await api.predictPatients(
          model,
          { columns: population.predictors },
          { pool, times },
        );
        const errors = patients.flatMap((patient, row) =>
          patient.incidence[0].map((predicted, time) =>
            Math.abs((predicted ?? Number.NaN) - incidence[time][row]),
          ),
        );
        return { id: model.id, error: mean(errors) };
      }),
    );
  });
  return Object.fromEntries(runs[0].map(({ id }, model) => [id, mean(runs.map((run) => run[model].error))]));
}
