// One turn of the playground: draw a cohort, fit it in the core, and ask the fit for all that is drawn.

import type { Pool } from "../../../wasm/engine/pool.ts";
import { type Diagnostic, SurvsvmError } from "../../../wasm/error.ts";
import type { ExplainedTerm } from "../../../wasm/schema/spec.ts";
import { drawSample, type Sample } from "./cohort.ts";
import { featuresOf, outcomeOf, type Patient, reach, uncensored } from "./patients.ts";
import { isClassifier, patternOf, type Settings, specOf } from "./settings.ts";

/** One constraint of the fitted problem. */
export interface Term extends ExplainedTerm {
  /** Of a difference, the patient whose score is subtracted. */
  other: number;
}

interface Explained {
  terms: Term[];
  /** Of a classifier: 1 for an event by the horizon, -1 for none, 0 if unknown. */
  labels: number[];
  /** Of a classifier: each patient's chance of being event-free at the horizon. */
  weights: number[];
  diagnostics: Diagnostic[];
}

interface Prediction {
  risk: Float64Array;
  time?: Float64Array | null;
}

export type Scores = Record<"concordance" | "auc" | "accuracy" | "error" | "bias", number | null>;

export interface Fit extends Explained {
  /** Of the training patients. */
  own: Prediction;
  /** Along `gridLine`, or over its square with the first feature varying fastest. */
  grid: Prediction;
  training: Scores;
  test: Scores;
}

export interface Experiment extends Sample {
  settings: Settings;
  /** On the grid: the time about which events really scatter. */
  truth: Float64Array;
  fit?: Fit;
  /** Why there is no fit. */
  refusal?: string;
}

/** It runs past the edge of the picture, so that no contour closes in view. */
export function gridLine(settings: Settings): Float64Array {
  const count = isClassifier(settings) ? 61 : 321;
  return Float64Array.from({ length: count }, (_, i) => 1.1 * reach * ((2 * i) / (count - 1) - 1));
}

function gridFeatures(settings: Settings): Float64Array[] {
  const line = gridLine(settings);
  if (!isClassifier(settings)) return [line];
  const square = new Float64Array(line.length ** 2);
  return [
    square.map((_, i) => line[i % line.length]),
    square.map((_, i) => line[Math.floor(i / line.length)]),
  ];
}

/** The core's remedies are for someone who has read a file. These are for someone who can edit the patients. */
const refusals: Record<string, string | undefined> = {
  no_events: "No patient has an event, so there is nothing to learn from. Uncensor one.",
  no_pairs:
    "No event comes before another patient's time, so no pair can be compared. Uncensor an early one.",
  unsupported_censoring:
    "This model cannot use left-censored patients. Change their status, or choose the survival-time SVM.",
};

export async function fitPatients(pool: Pool, settings: Settings, patients: Patient[]): Promise<Explained> {
  // Support vector regression takes every recorded time for an event, whichever way it was censored.
  const outcome = outcomeOf(settings.model === "svr" ? uncensored(patients) : patients);
  try {
    return await pool.run<Explained>("fit", {
      features: featuresOf(patients),
      outcome,
      spec: specOf(settings),
      options: { explain: true, tolerance: 1e-6 },
    });
  } catch (error) {
    if (!(error instanceof SurvsvmError)) throw error;
    throw new SurvsvmError(error.code, refusals[error.code] ?? error.message);
  }
}

async function fitSample(pool: Pool, settings: Settings, { patients, test }: Sample): Promise<Fit> {
  const { terms, ...model } = await fitPatients(pool, settings, patients);
  const predict = (features: Float64Array[]) => pool.run<Prediction>("predict", { model, features });
  const [own, unseen, grid] = await Promise.all(
    [featuresOf(patients), featuresOf(test), gridFeatures(settings)].map(predict),
  );
  const horizon = isClassifier(settings) ? settings.horizon : null;
  const score = (rows: Patient[], prediction: Prediction) =>
    pool.run<Scores>("toyScores", { outcome: outcomeOf(rows), ...prediction, horizon });
  return {
    ...model,
    terms,
    own,
    grid,
    training: await score(patients, own),
    test: await score(test, unseen),
  };
}

export async function runExperiment(pool: Pool, settings: Settings): Promise<Experiment> {
  const sample = await drawSample(pool, settings);
  const truth = await pool.run<Float64Array>("toyPattern", {
    pattern: patternOf(settings),
    features: gridFeatures(settings),
  });
  try {
    return { ...sample, settings, truth, fit: await fitSample(pool, settings, sample) };
  } catch (error) {
    if (!(error instanceof SurvsvmError)) throw error;
    return { ...sample, settings, truth, refusal: error.message };
  }
}

export const pairsOf = ({ terms }: Fit): Term[] => terms.filter(({ kind }) => kind === "difference");

/** The patients who are support vectors on their own. Nearly everyone is part of some pair that is one. */
export const supportRows = ({ terms }: Fit): Set<number> =>
  new Set(terms.filter(({ kind, support }) => support && kind !== "difference").map(({ row }) => row));

/** The nearest value that a constraint allows. */
export const allowed = ({ value, lower, upper }: Term): number => Math.min(upper, Math.max(lower, value));
