// The registry of core/models, as the build wrote it out. Forms, help and option types derive from it.
import { catalogue as generated } from "../generated/catalogue.ts";
import type { Kernel, ModelId } from "./spec.ts";

export interface ParameterDescription {
  name: string;
  label: string;
  kind: "number" | "flag" | "choice" | "kernel";
  /** The default. A number, like those of `grid`, is a multiple of `unit`. */
  typical: number | boolean | string | Kernel;
  unit: "one" | "perRow" | "perPair" | "rows" | "time" | "timePerRow" | "sigma" | "upperQuartile";
  /** Whether its value scales with the unit of the times. */
  followsTime: boolean;
  range: "positive" | "positiveOrInfinite" | "nonNegative" | "zeroToOne" | "belowHalf";
  /** Empty if it is not tuned by default. */
  grid: readonly number[];
  choices: readonly string[];
}

export interface ModelDescription {
  id: ModelId;
  name: string;
  /** What it does, and when to pick it. */
  summary: string;
  orientation: "risk" | "time" | "logTime";
  /** The default first; empty for a model that is always linear. */
  kernels: readonly Kernel["type"][];
  takesIntervals: boolean;
  parameters: readonly ParameterDescription[];
}

export interface Catalogue {
  models: readonly ModelDescription[];
  /** Widths of the Gaussian kernel, as multiples of the median distance between rows. */
  sigmaGrid: readonly number[];
}

export const catalogue: Catalogue = generated;
