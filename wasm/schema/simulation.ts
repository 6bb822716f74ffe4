// The simulator's settings, and those of the study of Sanz, Reverter and Valim (2020) with its results.
import * as z from "zod";

export const SKEWS = ["zero", "positive", "negative"] as const;
const seed = z.int().min(0).default(1);

/** Every setting has a default: the paper's preset. The core checks the ranges. */
export const simulationSchema = z.strictObject({
  rows: z.int32().default(300),
  features: z.int32().default(30),
  /** The features form a block per value, with that correlation inside it. */
  correlations: z.array(z.number()).default([0, 0.2, 0.5, 0.8]),
  /** The log hazard ratio of the first feature of each block. The others have none. */
  effect: z.number().default(1.75),
  /** One per feature. If given, they replace `effect`. */
  coefficients: z.array(z.number()).default([]),
  /** The standard deviation of a U-shaped effect of the first feature. */
  nonlinear: z.number().default(0),
  /** Five hidden groups have -2, -1, 0, 1 and 2 times this log hazard. The paper's scenarios use 0 and 1.5. */
  frailty: z.number().default(0),
  /** The hazard grows as exp(shape x time). */
  shape: z.number().default(0.1),
  /** Follow-up ends here, in months. */
  horizon: z.number().default(18),
  /** The share that is event-free at the horizon. */
  survival: z.number().default(0.6),
  /** The share censored before both its event and the horizon. A share up to `survival` is always possible. */
  censoring: z.number().default(0.1),
  /** Positive skew censors early, and negative skew late. */
  skew: z.enum(SKEWS).default("zero"),
  /** The share that a second cause would end by the horizon if it acted alone. */
  competing: z.number().default(0),
  /** That cause's log hazard ratio, on the last feature. */
  competingEffect: z.number().default(1),
  /** If positive, events are known only to lie between visits, this many per horizon. Not with `competing`. */
  visits: z.int32().default(0),
  /** Times at which to give each row's true probability of the event. */
  truthAt: z.array(z.number().min(0)).default([]),
  seed,
});
export type SimulationInput = z.input<typeof simulationSchema>;

export const PAPER_COHORTS = ["lung", "stanford2", "pbc"] as const;
export type PaperCohort = (typeof PAPER_COHORTS)[number];

/** In the core's order. */
export const PAPER_METRICS = [
  "accuracy",
  "matthews",
  "mutualInformation",
  "auc",
  "sensitivity",
  "specificity",
  "f1",
] as const;
export type PaperMetric = (typeof PAPER_METRICS)[number];

export const paperStudySchema = z.strictObject({
  /** Ids from `paperScenarios`. */
  scenarios: z.array(z.string()).default([]),
  cohorts: z.array(z.enum(PAPER_COHORTS)).default([]),
  /** Ids from `paperMethods`; by default all. */
  methods: z.array(z.string()).min(1).optional(),
  /** "full" is the paper's protocol. "quick" has fewer data sets and a smaller grid. */
  effort: z.enum(["quick", "full"]).default("quick"),
  seed,
});
export type PaperStudyInput = z.input<typeof paperStudySchema>;

export interface PaperProtocol {
  /** Simulation: in each of the two steps, this many training sets, each judged on `testSets` new ones. */
  trainingSets: number;
  testSets: number;
  /** Cohorts: repeats of the nested cross-validation. */
  repeats: number;
  folds: number;
  innerFolds: number;
  costs: number[];
  sigmas: number[];
}

/** What became of the fits that were tested. */
export interface PaperFitCounts {
  all: number;
  /** Could not be fitted or scored; left out of the means. */
  failed: number;
  unconverged: number;
  /** Gave every training row nearly the same score. */
  constant: number;
  /** Cox fits with no maximum, replaced by one with a very small ridge penalty. */
  ridged: number;
}

export interface PaperMethodResult {
  id: string;
  name: string;
  /** Over the test sets of a scenario, or the repeats of a cohort (`sd` is null for one). Null if all failed. */
  metrics: Record<PaperMetric, { mean: number; sd: number | null }> | null;
  /** The setting that tuning chose; for a cohort, the commonest. */
  chosen: Record<string, number>;
  fits: PaperFitCounts;
}

export interface PaperCohortCounts {
  rows: number;
  horizon: number;
  events: number;
  censoredEarly: number;
  eventFree: number;
  /** Kaplan-Meier at the horizon. */
  survival: number;
}

/** The results on one scenario or cohort. */
export interface PaperTable {
  id: string;
  name: string;
  /** Null for a scenario. */
  counts: PaperCohortCounts | null;
  methods: PaperMethodResult[];
}

/** Plain JSON. */
export interface PaperStudy {
  effort: "quick" | "full";
  seed: number;
  protocol: PaperProtocol;
  tables: PaperTable[];
}
