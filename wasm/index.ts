// The public API of the package, as docs/package.md describes it, with the types that it takes and gives.
export type { Cohort, Column, IntervalCensored, Outcome, RightCensored } from "./cohort.ts";
export { type Engine, type FitData, load, type Numbers } from "./engine/engine.ts";
export { type Pool, type PoolLimits, type PoolWorker, workerPool } from "./engine/pool.ts";
export { localPool } from "./engine/pool-local.ts";
export { threadPool } from "./engine/pool-threads.ts";
export { type Diagnostic, SurvsvmError } from "./error.ts";
export { runPaperStudy, simulate } from "./paper/defaults.ts";
export type {
  PaperCohort,
  PaperMethodResult,
  PaperMetric,
  PaperStudy,
  PaperStudyInput,
  PaperStudyOptions,
  PaperTable,
  Simulated,
  SimulateOptions,
  SimulationInput,
} from "./paper/index.ts";
export { type Catalogue, catalogue } from "./schema/catalogue.ts";
export type { Concordance, KaplanMeier } from "./schema/estimates.ts";
export type { Plain } from "./schema/plain.ts";
export type { FitOptions, Kernel, Model, ModelId, ModelSpec, Scores, SolverSummary } from "./schema/spec.ts";
export { analyse, predictPatients } from "./study/defaults.ts";
export {
  type Analysed,
  type AnalyseOptions,
  type Analysis,
  type Effect,
  type FinalFit,
  type Flag,
  type Interval,
  type ModelChoice,
  type ModelColumn,
  type ModelFailure,
  type ModelFile,
  type ModelResult,
  type OutcomeKind,
  type Patient,
  type PatientPrediction,
  type Performance,
  type Plan,
  type Predictions,
  type PredictOptions,
  type Progress,
  parseModel,
  parseRecipe,
  predictionsCsv,
  type Recipe,
  type RecipeInput,
  type Series,
  type TaskProgress,
  type Tuning,
  type Validation,
  type Verdict,
} from "./study/index.ts";
export {
  amendReading,
  type Choice,
  type ColumnReport,
  type ColumnType,
  type Interpretation,
  interpretTable,
  type KnownColumn,
  limits,
  type NewPatients,
  type Question,
  type Reading,
  type RowSetAside,
  readPatients,
  readTable,
  readTestCohort,
  requireCohort,
  type StatusValue,
  type Table,
} from "./table/index.ts";
export { version } from "./version.ts";
