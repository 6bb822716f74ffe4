// Every setting that affects an analysis. A recipe holds no patient's data.
import * as z from "zod";
import { catalogue } from "./catalogue.ts";
import { readingSchema } from "./reading.ts";
import {
  DEFAULT_FOLDS,
  DEFAULT_HOLD_OUT,
  recipeDefaults as defaults,
  LEAST_HOLD_OUT,
  MOST_HOLD_OUT,
} from "./recipe-defaults.ts";

export const RECIPE_FORMAT = defaults.format;
export const RECIPE_VERSION = defaults.version;

const kernelSchema = z.strictObject({
  type: z.enum(catalogue.models.flatMap(({ kernels }) => kernels)),
  sigma: z.number().positive().optional(),
  degree: z.int().positive().optional(),
});

/** Null is an infinite value. */
export const parameterValueSchema = z.union([z.number(), z.boolean(), z.string(), z.null(), kernelSchema]);

/** A model to compare. Whatever is not stated here is tuned over its default grid, or takes its default. */
const modelChoiceSchema = z.strictObject({
  /** "recommended", or an id of the catalogue. */
  model: z.string(),
  /** Names it in the result. By default `model`, numbered if that occurs twice. */
  id: z.string().min(1).optional(),
  /** A Gaussian kernel's `sigma` is tuned unless it is given. */
  kernel: kernelSchema.optional(),
  /** Values that are not tuned, by parameter. */
  parameters: z.record(z.string(), parameterValueSchema).optional(),
  /** Values to try, by parameter; "sigma" is the Gaussian kernel's. */
  grid: z.record(z.string(), z.array(z.number()).min(1).max(50)).optional(),
  /**
   * How the numbers above are meant: as `engine.fit` takes them, on standardised columns ("absolute", the
   * default), or as multiples of each parameter's unit in the catalogue ("relative").
   */
  units: z.enum(["absolute", "relative"]).optional(),
  /** Whether a winner on the edge of a grid extends it. By default only the catalogue's grids are extended. */
  extendGrid: z.boolean().optional(),
});

const validationSchema = z.discriminatedUnion("method", [
  z.strictObject({
    method: z.literal("cross-validation"),
    folds: z.int().min(2).max(20).default(DEFAULT_FOLDS),
    /** Null: 5, and fewer as the table grows. */
    repeats: z.int().min(1).max(100).nullable().default(null),
  }),
  z.strictObject({
    method: z.literal("hold-out"),
    share: z.number().min(LEAST_HOLD_OUT).max(MOST_HOLD_OUT).default(DEFAULT_HOLD_OUT),
  }),
  /** Each value of the column is a fold, and the column is no predictor. */
  z.strictObject({ method: z.literal("column"), column: z.string() }),
  /** The test cohort is passed to `analyse` beside the recipe. */
  z.strictObject({ method: z.literal("external") }),
]);

export const recipeSchema = z.strictObject({
  format: z.literal(RECIPE_FORMAT).default(RECIPE_FORMAT),
  version: z.literal(RECIPE_VERSION).default(RECIPE_VERSION),
  reading: readingSchema.default({}),
  /** "default" is `recommended` beside `cox` (or `aft`); "all" adds every model that suits the outcome. */
  models: z
    .union([
      z.enum(["default", "all"]),
      z
        .array(z.union([z.string(), modelChoiceSchema]))
        .min(1)
        .max(50),
    ])
    .default(defaults.models),
  validation: validationSchema.default(defaults.validation),
  /** Folds for tuning and calibration inside each training set. */
  innerFolds: z.int().min(2).max(20).default(defaults.innerFolds),
  /** How many columns each fit keeps. "auto" screens only tables of more than 500 columns. */
  screening: z.union([z.enum(["auto", "off"]), z.int().min(1)]).default(defaults.screening),
  /** In the file's unit of time. Null: about the upper quartile of the observed times. */
  horizon: z.number().positive().nullable().default(defaults.horizon),
  riskGroups: z.int().min(2).max(5).default(defaults.riskGroups),
  /** Columns to give the cohort's curves by, each with its log-rank test. */
  groupBy: z.array(z.string()).max(50).default(defaults.groupBy),
  /** Whether to compute importance, effect curves, risk groups and hazard ratios. */
  explain: z.boolean().default(defaults.explain),
  /** Whether to fit each model to all rows after validating it. Without that there is no model to save. */
  refit: z.boolean().default(defaults.refit),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .default(defaults.seed),
});

export type ModelChoice = z.infer<typeof modelChoiceSchema>;
export type Validation = z.infer<typeof validationSchema>;
export type Recipe = z.infer<typeof recipeSchema>;
/** A recipe with any part left to its default. */
export type RecipeInput = z.input<typeof recipeSchema>;
