// The public API of the package.
export type { Cohort, Column, IntervalCensored, Outcome, RightCensored } from "./cohort.ts";
export { type Engine, type FitData, load, type Numbers } from "./engine/engine.ts";
export { type Pool, type PoolLimits, type PoolWorker, workerPool } from "./engine/pool.ts";
export { localPool } from "./engine/pool-local.ts";
export { threadPool } from "./engine/pool-threads.ts";
export { type Diagnostic, SurvsvmError } from "./error.ts";
export { runPaperStudy, simulate } from "./paper/defaults.ts";
export * from "./paper/index.ts";
export { type Catalogue, catalogue } from "./schema/catalogue.ts";
export type { FitOptions, Kernel, Model, ModelId, ModelSpec, Scores, SolverSummary } from "./schema/spec.ts";
export { analyse, predictPatients } from "./study/defaults.ts";
export * from "./study/index.ts";
export * from "./table/index.ts";
export { version } from "./version.ts";
