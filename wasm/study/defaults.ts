// The analysis with its pool made optional. Without one, the work is done on the calling thread.
import type { Cohort } from "../cohort.ts";
import { localPool } from "../engine/pool-local.ts";
import * as study from "./index.ts";

export function analyse(
  cohort: Cohort,
  recipe: study.RecipeInput = {},
  options: Partial<study.AnalyseOptions> = {},
): Promise<study.Analysed> {
  return study.analyse(cohort, recipe, { ...options, pool: options.pool ?? localPool() });
}

export function predictPatients(
  model: study.ModelFile,
  patients: Parameters<typeof study.predictPatients>[1],
  options: Partial<study.PredictOptions> = {},
): Promise<study.Predictions> {
  return study.predictPatients(model, patients, { ...options, pool: options.pool ?? localPool() });
}
