// The result of an analysis. Every figure of performance comes from rows that the model had not seen; times
// are in the file's unit; intervals are 95% ones. "Probability" is always that of the event of interest:
// 1 - survival, or with competing risks its cumulative incidence.
import * as z from "zod";
import {
  calibrationPlotSchema,
  columnSummarySchema,
  coxInferenceSchema,
  decisionCurveSchema,
  groupCurvesSchema,
  rocCurveSchema,
} from "./estimates.ts";
import { plainSchema } from "./plain.ts";
import { parameterValueSchema, recipeSchema } from "./recipe.ts";

const numbers = z.array(z.number());
const numbersWithGaps = z.array(z.number().nullable());

const diagnosticSchema = z.strictObject({ code: z.string(), message: z.string() });
export const outcomeKindSchema = z.enum(["right-censored", "interval-censored", "competing-risks"]);

/** The mean over the outer folds, with an interval that allows for the overlap of their training sets. */
export const intervalSchema = z.strictObject({ estimate: z.number(), lower: z.number(), upper: z.number() });

/** Null where the rows cannot define the metric. Left or interval censoring defines only the concordance. */
const metric = intervalSchema.nullable();

/** A metric at each of the plan's `times`. */
const seriesSchema = z.strictObject({
  estimate: numbersWithGaps,
  lower: numbersWithGaps,
  upper: numbersWithGaps,
});

/** Paired, fold by fold: this model's value less the reference's. For Brier scores, negative is better. */
const differenceSchema = z.strictObject({
  concordance: metric,
  unoConcordance: metric,
  auc: metric,
  brier: metric,
  integratedBrier: metric,
});

const performanceSchema = z.strictObject({
  /** Harrell's C. */
  concordance: metric,
  /** Up to the last of the plan's `times`. */
  unoConcordance: metric,
  /** At the horizon. */
  auc: metric,
  brier: metric,
  calibrationSlope: metric,
  integratedBrier: metric,
  /** At the horizon, predicting the event where its probability exceeds 1/2; weighted for censoring. */
  classification: z.strictObject({
    accuracy: metric,
    matthews: metric,
    mutualInformation: metric,
    sensitivity: metric,
    specificity: metric,
    f1: metric,
  }),
  aucOverTime: seriesSchema,
  brierOverTime: seriesSchema,
  /** Harrell's C in each split; null where the fit failed or no pair could be ordered. */
  foldConcordance: numbersWithGaps,
  /** Null for the reference itself, and without one. */
  difference: differenceSchema.nullable(),
  // At the horizon, from the first repeat's held-out predictions.
  calibration: plainSchema(calibrationPlotSchema).nullable(),
  roc: plainSchema(rocCurveSchema).nullable(),
  decisionCurve: plainSchema(decisionCurveSchema).nullable(),
});

const tuningSchema = z.strictObject({
  /** The tuned parameters, with their ascending values as `engine.fit` takes them. */
  axes: z.array(z.strictObject({ name: z.string(), values: numbers })),
  /** Each setting tried: a position on each axis, and its mean inner C (null if it could not be fitted). */
  trials: z.array(z.strictObject({ position: z.array(z.int()), concordance: z.number().nullable() })),
  /** The winner's place in `trials`. */
  chosen: z.int(),
});

/** The predicted probability at the horizon, averaged over patients, with one column set to each value. */
const effectSchema = z.strictObject({
  column: z.string(),
  /** Numbers, or the names of categories. */
  values: z.union([numbers, z.array(z.string())]),
  probability: numbers,
});

/** The model fitted to all training rows, for the event of interest. */
const finalFitSchema = z.strictObject({
  /** `{ model, kernel, ...parameters }` after tuning, as `engine.fit` would take it. */
  spec: z.record(z.string(), parameterValueSchema),
  converged: z.boolean(),
  /** The rank of the factor that stood in for the kernel; null if the fit is exact. */
  approximationRank: z.int().nullable(),
  /** Whether its model file holds patients' rows. */
  holdsRows: z.boolean(),
  /** Each step of the preparation, as a sentence. */
  preparation: z.array(z.string()),
  /** Null if nothing was tuned. */
  tuning: tuningSchema.nullable(),
  /** Predicted for patients at these percentiles of risk. `incidence` has a curve per cause. */
  curves: z.strictObject({
    time: numbers,
    patients: z.array(
      z.strictObject({ percentile: z.number(), survival: numbers, incidence: z.array(numbers) }),
    ),
  }),
  /** For up to 30 columns. */
  effects: z.array(effectSchema),
  /** Of a linear model: the rise in risk per standard deviation, largest first, up to 50. Otherwise null. */
  weights: z.array(z.strictObject({ name: z.string(), weight: z.number() })).nullable(),
});

const modelResultSchema = performanceSchema.extend({
  id: z.string(),
  /** The plain name to show. */
  name: z.string(),
  concordance: intervalSchema,
  /** The same figures for each competing cause. */
  competing: z.array(performanceSchema),
  /** The fall in C when a column is shuffled, largest first, for up to 30 columns. */
  importance: z.array(intervalSchema.extend({ column: z.string() })),
  /** Observed curves of held-out rows, grouped at the quantiles of their training rows' risk. No test applies. */
  riskGroups: plainSchema(groupCurvesSchema).nullable(),
  /** Null without `refit`, or if that fit failed. */
  final: finalFitSchema.nullable(),
  /** Splits that could not be fitted, and so are not in the means. Both count from 1. */
  failedFolds: z.array(diagnosticSchema.extend({ repeat: z.int(), fold: z.int() })),
  warnings: z.array(diagnosticSchema),
});

/** A model that gave no result. */
const modelFailureSchema = diagnosticSchema.extend({ id: z.string(), name: z.string() });

const verdictSchema = z.strictObject({
  /** Whether some model is credibly better than chance, allowing for the number of models. */
  signal: z.boolean(),
  /** `subject` against the reference. "alone" if there is a signal but no such pair. */
  conclusion: z.enum(["better", "worse", "no-clear-difference", "no-signal", "alone"]),
  /** The id of the model with the highest concordance, the reference aside if there is another. */
  subject: z.string(),
  sentence: z.string(),
});

/** What the recipe's defaults came to for this cohort. */
const planSchema = z.strictObject({
  method: z.enum(["cross-validation", "hold-out", "column", "external"]),
  folds: z.int(),
  repeats: z.int(),
  innerFolds: z.int(),
  /** The rows and events that were held out in one repeat. */
  testRows: z.int(),
  testEvents: z.int(),
  /** Columns that each fit keeps; null without screening. */
  screening: z.int().nullable(),
  horizon: z.number(),
  /** Where the metrics over time are taken. */
  times: numbers,
  /** The id that differences are taken from: `cox` or `aft`. Null if it was not among the models. */
  reference: z.string().nullable(),
});

export const analysisSchema = z.strictObject({
  /** Of this package. */
  version: z.string(),
  recipe: recipeSchema,
  cohort: z.strictObject({
    kind: outcomeKindSchema,
    rows: z.int(),
    /** Per cause, in the order of `causes`. */
    events: z.array(z.int()),
    causes: z.array(z.string()),
    timeUnit: z.string().nullable(),
    predictors: z.int(),
    /** Of the first 200 predictors. */
    columns: z.array(plainSchema(columnSummarySchema)),
    /** Kaplan-Meier, Aalen-Johansen or Turnbull, as one group. A long curve is thinned for drawing. */
    curves: plainSchema(groupCurvesSchema),
    /** Of the data, whatever the order of its rows and columns. */
    fingerprint: z.string(),
  }),
  plan: planSchema,
  /** With competing risks only: the whole Aalen-Johansen curve of the event of interest. */
  cumulativeIncidence: z.strictObject({ time: numbers, estimate: numbers }).optional(),
  /** For each of the recipe's `groupBy`. */
  groups: z.array(z.strictObject({ column: z.string(), curves: plainSchema(groupCurvesSchema) })),
  /** The training rows' own curve, used for every patient. */
  baseline: performanceSchema,
  /** In the recipe's order. */
  models: z.array(modelResultSchema),
  failures: z.array(modelFailureSchema),
  /** The textbook Cox model of all rows, per unit of each column. If null, `warnings` says why. */
  cox: plainSchema(coxInferenceSchema).nullable(),
  verdict: verdictSchema,
  warnings: z.array(diagnosticSchema),
});

export type OutcomeKind = z.infer<typeof outcomeKindSchema>;
export type Interval = z.infer<typeof intervalSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type Performance = z.infer<typeof performanceSchema>;
export type Tuning = z.infer<typeof tuningSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type FinalFit = z.infer<typeof finalFitSchema>;
export type ModelResult = z.infer<typeof modelResultSchema>;
export type ModelFailure = z.infer<typeof modelFailureSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Analysis = z.infer<typeof analysisSchema>;
