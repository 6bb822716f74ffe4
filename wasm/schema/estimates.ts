// What the core's classical estimators and metrics return. Intervals and bands are 95% ones.
import * as z from "zod";
import type { Column, Outcome } from "../cohort.ts";

const numbers = z.instanceof(Float64Array) as z.ZodType<Float64Array>;
const orNull = z.number().nullable();
/** A hazard ratio in a tiny unit can overflow. */
const unbounded = z.union([z.number(), z.literal(Number.POSITIVE_INFINITY)]);

/** The operation `kaplanMeier`, of `{ outcome }`: a step per distinct time. The band is NaN where survival is 0. */
export const kaplanMeierSchema = z.strictObject({
  time: numbers,
  survival: numbers,
  lower: numbers,
  upper: numbers,
  atRisk: numbers,
  events: numbers,
  censored: numbers,
  /** Null if not reached. */
  median: orNull,
  medianLower: orNull,
  medianUpper: orNull,
});
export type KaplanMeier = z.infer<typeof kaplanMeierSchema>;

/** The operation `concordance`, of `{ outcome, risk }`. */
export const concordanceSchema = z.strictObject({ estimate: z.number(), standardError: z.number() });
export type Concordance = z.infer<typeof concordanceSchema>;

const chiSquareTestSchema = z.strictObject({
  statistic: z.number(),
  degrees: z.number(),
  pValue: z.number(),
});

const hazardRatioSchema = z.strictObject({
  name: z.string(),
  coefficient: z.number(),
  standardError: z.number(),
  estimate: unbounded,
  lower: unbounded,
  upper: unbounded,
  pValue: z.number(),
  /** A power of ten that suits the column, and the ratio for that many of its units. */
  per: z.number(),
  scaled: z.strictObject({ estimate: unbounded, lower: unbounded, upper: unbounded }),
});

/** A step function: the value from each time on. The band is NaN where there is none. */
const curveSchema = z.strictObject({
  time: numbers,
  estimate: numbers,
  lower: numbers,
  upper: numbers,
});

const groupCurveSchema = z.strictObject({
  label: z.string(),
  rows: z.number(),
  events: z.number(),
  /** Survival, which starts at 1. For "aalen-johansen", the incidence of the event, which starts at 0. */
  curve: curveSchema,
  /** The incidence of each competing cause. */
  competing: z.array(curveSchema),
  /** Where to mark censoring on `curve`. */
  censoredTime: numbers,
  censoredEstimate: numbers,
  /** At each of `times`: the rows that reach it, and those that ended before it. They sum to `rows`. */
  table: z.strictObject({ atRisk: numbers, censored: numbers, events: numbers, competing: numbers }),
  /** When the curve and its band cross 1/2; null if they do not. */
  median: z.strictObject({ estimate: orNull, lower: orNull, upper: orNull }),
  medianFollowUp: orNull,
  /** Mean survival up to `restrictedTo`; for Kaplan-Meier curves only. */
  restrictedMean: z
    .strictObject({ estimate: z.number(), standardError: z.number(), lower: z.number(), upper: z.number() })
    .nullable(),
  /** Against the first group, unadjusted. Null for that group, for "turnbull", and where it is not finite. */
  hazardRatio: hazardRatioSchema.nullable(),
});
export type GroupCurve = z.infer<typeof groupCurveSchema>;

/** The operation `groupCurves`, of a `GroupCurvesInput`. It takes any kind of outcome. */
export const groupCurvesSchema = z.strictObject({
  estimator: z.enum(["kaplan-meier", "aalen-johansen", "turnbull"]),
  groups: z.array(groupCurveSchema),
  /** The times of the at-risk tables, which also make good ticks. */
  times: numbers,
  restrictedTo: z.number(),
  /** Of the cause-specific hazards if risks compete. Null for one group and for "turnbull". */
  logRank: chiSquareTestSchema.nullable(),
  /** Rows left out because the column is missing. */
  missing: z.number(),
});
export type GroupCurves = z.infer<typeof groupCurvesSchema>;

export interface GroupCurvesInput {
  outcome: Outcome;
  /** Without it there is one group, "All". */
  by?: Column;
  /** A numeric column with more than 5 values is cut into this many groups, at quantiles. By default 3. */
  groups?: number;
  /** Up to 11 values at which to cut a numeric column instead. A part holds its upper cut. */
  cuts?: number[];
  /** By default, round times from 0 to `until` or the end of follow-up, whichever comes first. */
  times?: Float64Array | number[];
  until?: number;
  /** Makes the round times years and their quarters. */
  inMonths?: boolean;
  /** By default, the shortest of the groups' follow-ups. */
  restrictedTo?: number;
}

/** The operation `summariseColumns` takes `{ columns }` and gives one of these for each. */
export const columnSummarySchema = z.strictObject({
  name: z.string(),
  present: z.number(),
  missing: z.number(),
  /** Rows per level of a category, or per bin of a number's histogram. */
  counts: numbers,
  /** Null for a category, and for a column with no values. */
  numeric: z
    .strictObject({
      mean: z.number(),
      standardDeviation: z.number(),
      minimum: z.number(),
      lowerQuartile: z.number(),
      median: z.number(),
      upperQuartile: z.number(),
      maximum: z.number(),
      /** One more than `counts`. A bin holds its lower edge, and the last holds both. */
      edges: numbers,
      /** The distinct values and the rows at each, if there are at most 5. Otherwise empty. */
      values: numbers,
      valueCounts: numbers,
    })
    .nullable(),
});
export type ColumnSummary = z.infer<typeof columnSummarySchema>;

/** The operation `summariseGroups` takes `{ columns, by, groups, cuts }`, and gives one of these per group. */
export interface GroupSummary {
  label: string;
  rows: number;
  columns: ColumnSummary[];
}

export const coxInferenceSchema = z.strictObject({
  rows: z.number(),
  events: z.number(),
  hazardRatios: z.array(hazardRatioSchema),
  /** Per predictor, with all its categories at once. */
  terms: z.array(
    z.strictObject({
      name: z.string(),
      effect: chiSquareTestSchema,
      proportionalHazards: chiSquareTestSchema.nullable(),
    }),
  ),
  likelihoodRatio: chiSquareTestSchema,
  wald: chiSquareTestSchema,
  score: chiSquareTestSchema,
  proportionalHazards: chiSquareTestSchema.nullable(),
});
export type CoxInference = z.infer<typeof coxInferenceSchema>;

export const rocCurveSchema = z.strictObject({ falsePositiveRate: numbers, sensitivity: numbers });
export type RocCurve = z.infer<typeof rocCurveSchema>;

/** Per group of similar predictions: the predicted and the observed probability of the event. */
export const calibrationPlotSchema = z.strictObject({
  rows: numbers,
  predicted: numbers,
  observed: numbers,
  lower: numbers,
  upper: numbers,
});
export type CalibrationPlot = z.infer<typeof calibrationPlotSchema>;

export const decisionCurveSchema = z.strictObject({
  threshold: numbers,
  netBenefit: numbers,
  treatAll: numbers,
});
export type DecisionCurve = z.infer<typeof decisionCurveSchema>;
