// What the studies share. Each takes the package as `api`, so that the tests can run it small on the sources.
/** @import { Cohort } from "../../wasm/cohort.ts" */
/** @typedef {typeof import("../../wasm/index.ts")} Api */
/** @typedef {{ api: Api, pool: import("../../wasm/index.ts").Pool }} Tools */

/** @param {number[]} values @returns {number} */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number} count @returns {number[]} */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Cohort} cohort @param {number[]} rows @returns {Cohort} */
export function rowsOf(cohort, rows) {
  /** @param {Float64Array} values */
  const pick = (values) => Float64Array.from(rows, (row) => values[row]);
  /** @param {Cohort["predictors"]} columns */
  const pickColumns = (columns) => columns.map((column) => ({ ...column, values: pick(column.values) }));
  const outcome = Object.entries(cohort.outcome).map(([name, values]) => [name, values && pick(values)]);
  return {
    ...cohort,
    outcome: Object.fromEntries(outcome),
    predictors: pickColumns(cohort.predictors),
    others: pickColumns(cohort.others),
    lines: pick(cohort.lines),
  };
}

/**
 * A cohort to analyse, and fresh rows of the same population with their true probabilities of the event.
 * @param {Tools} tools @param {{ rows: number, truthAt?: number[] }} settings @param {number} freshRows
 */
export async function cohortAndPopulation({ api, pool }, settings, freshRows) {
  const { cohort, truth } = await api.simulate({ ...settings, rows: settings.rows + freshRows }, { pool });
  const fresh = range(freshRows).map((row) => settings.rows + row);
  return {
    cohort: rowsOf(cohort, range(settings.rows)),
    population: rowsOf(cohort, fresh),
    incidence: truth.incidence.map((atTime) => atTime.subarray(settings.rows)),
  };
}

/**
 * `measure` for the seeds 1 to `count`, one after another.
 * @template Result @param {number} count @param {(seed: number) => Promise<Result>} measure @returns {Promise<Result[]>}
 */
export async function overSeeds(count, measure) {
  const results = [];
  for (let seed = 1; seed <= count; seed++) results.push(await measure(seed));
  return results;
}
