// The simulator and the paper's study, for a caller that brings its own pool.
export {
  PAPER_COHORTS,
  PAPER_METRICS,
  type PaperCohort,
  type PaperMethodResult,
  type PaperMetric,
  type PaperStudy,
  type PaperStudyInput,
  type PaperTable,
  type SimulationInput,
} from "../schema/simulation.ts";
export { paperMethods, paperMetricNames, paperProtocols, paperScenarios } from "./design.ts";
export { paperFitNotes, paperStudyCsv, paperStudyMarkdown } from "./export.ts";
export { type PaperStudyOptions, runPaperStudy } from "./run.ts";
export { type Simulated, type SimulateOptions, simulate, simulatedCsv } from "./simulate.ts";
