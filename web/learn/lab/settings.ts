import * as z from "zod";
import { formatNumber, formatPercent } from "../../ui/format.ts";
import { type Dial, list, months, orNone, schemaOf, seedSchema, slider, steps } from "../dial.ts";
import type { LinkSchema } from "../link.ts";
import { mostPatients, patientsSchema } from "./patients.ts";

const costs = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000];

export const dials = {
  model: list("Model", {
    svr: "Support vector regression",
    "time-svm": "Survival-time SVM",
    "rank-hinge": "Ranking, all pairs",
    "rank-squared": "Ranking, squared loss",
    "rank-neighbour": "Ranking, neighbours",
    hybrid: "Hybrid",
    wsvm: "Weighted (wSVM)",
    psvm: "Probabilistic (pSVM)",
    lupi: "Privileged (LUPI)",
    insvm: "Invariances (inSVM)",
  }),
  kernel: list("Kernel", { linear: "Linear", polynomial: "Polynomial", gaussian: "Gaussian" }),
  sigma: slider("Kernel width σ", [0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3]),
  degree: slider("Degree", steps(2, 5, 1)),
  cost: slider("Cost C", costs),
  rankCost: slider("Cost of pairs", costs),
  timeCost: slider("Cost of times", costs),
  censoredCost: slider("Cost of censored", costs),
  epsilon: slider("Tube ε", steps(0, 6, 0.5), months),
  horizon: slider("Horizon τ", steps(7, 16, 1), months),
  weights: list("Weights", { proportional: "Proportional", km: "Kaplan-Meier" }),
  eta: slider("Band η", [0.02, 0.05, 0.1, 0.2, 0.3, 0.4]),
  gamma: slider("Stiffness γ", [0.001, 0.01, 0.1, 1, 10, 100]),
  invariance: list("Invariance", { gradient: "Gradient", averaging: "Averaging" }),
  neighbourhood: slider("Neighbourhood", [0.1, 0.2, 0.3, 0.5, 0.7, 1]),

  curve: list("True pattern", { line: "Line", wave: "Wave", valley: "Valley" }),
  surface: list("True pattern", { slope: "Slope", ring: "Ring", chequer: "Chequer" }),
  rows: slider("Patients", steps(10, mostPatients, 5)),
  noise: slider("Noise", steps(0, 6, 0.5), (deviation) => `±${formatNumber(deviation)}`),
  censoring: slider("Censored", steps(0, 0.7, 0.05), formatPercent),
  leftCensoring: slider("Left-censored", steps(0, 0.3, 0.05), formatPercent),

  contestRows: slider("Patients", [40, 60, 100, 200]),
  signal: slider("True effect", steps(0, 1, 0.25), orNone, "Of the first candidate."),
  competing: slider(
    "Other cause",
    steps(0, 0.9, 0.1),
    formatPercent,
    "Its risk by 18 months, if it acted alone.",
  ),
};

export type DialName = keyof typeof dials;
export type Dialled = { [Name in DialName]: (typeof dials)[Name] extends Dial<infer Value> ? Value : never };
export type Settings = Dialled & {
  seed: number;
  showTest: boolean;
  /** The learner's own patients, which replace the simulated ones; otherwise empty. */
  points: string;
};
export type ModelName = Settings["model"];

export const settingsSchema: LinkSchema<Settings> = {
  ...schemaOf<Dialled>(dials),
  seed: seedSchema,
  showTest: z.boolean(),
  points: patientsSchema,
};

export const defaults: Settings = {
  model: "time-svm",
  kernel: "gaussian",
  sigma: 0.7,
  degree: 3,
  cost: 3,
  rankCost: 1,
  timeCost: 1,
  censoredCost: 1,
  epsilon: 1,
  horizon: 12,
  weights: "km",
  eta: 0.1,
  gamma: 0.01,
  invariance: "gradient",
  neighbourhood: 0.5,
  curve: "wave",
  surface: "ring",
  rows: 40,
  noise: 2,
  censoring: 0.3,
  leftCensoring: 0,
  contestRows: 60,
  signal: 0,
  competing: 0.6,
  seed: 4,
  showTest: false,
  points: "",
};

const parameters: Record<ModelName, DialName[]> = {
  svr: ["cost", "epsilon"],
  "time-svm": ["cost", "epsilon"],
  "rank-hinge": ["cost"],
  "rank-squared": ["cost"],
  "rank-neighbour": ["cost"],
  hybrid: ["rankCost", "timeCost"],
  wsvm: ["cost", "horizon", "weights"],
  psvm: ["cost", "censoredCost", "eta", "horizon", "weights"],
  lupi: ["cost", "gamma", "horizon", "weights"],
  insvm: ["cost", "censoredCost", "invariance", "neighbourhood", "horizon"],
};

export const isClassifier = ({ model }: Settings): boolean => parameters[model].includes("horizon");
export const takesLeftCensoring = ({ model }: Settings): boolean => model === "svr" || model === "time-svm";

export const patternOf = (settings: Settings): string =>
  isClassifier(settings) ? settings.surface : settings.curve;

function parametersOf({ model, invariance }: Settings): DialName[] {
  return parameters[model].filter((name) => name !== "neighbourhood" || invariance === "averaging");
}

/** Invariances are defined for the Gaussian kernel alone. */
const kernelOf = ({ model, kernel }: Settings): Settings["kernel"] =>
  model === "insvm" ? "gaussian" : kernel;
const kernelParameters = { linear: [], polynomial: ["degree"], gaussian: ["sigma"] } as const;

/** The controls that have an effect under these settings, and no others. */
export function dialsInUse(settings: Settings): { model: DialName[]; data: DialName[] } {
  const kernel: DialName[] = settings.model === "insvm" ? [] : ["kernel"];
  const left: DialName[] = takesLeftCensoring(settings) ? ["leftCensoring"] : [];
  return {
    model: ["model", ...kernel, ...kernelParameters[kernelOf(settings)], ...parametersOf(settings)],
    data: [isClassifier(settings) ? "surface" : "curve", "rows", "noise", "censoring", ...left],
  };
}

/** As the core's `fit` takes it. */
export function specOf(settings: Settings): object {
  const pick = (names: readonly DialName[]) =>
    Object.fromEntries(names.map((name) => [name, settings[name]]));
  const type = kernelOf(settings);
  return {
    model: settings.model,
    kernel: { type, ...pick(kernelParameters[type]) },
    ...pick(parametersOf(settings)),
    // Narrower than the default, which among so few patients can hardly tell one scheme of weights from the other.
    ...(settings.model === "lupi" && { privilegedKernel: { type: "gaussian", sigma: 0.2 } }),
  };
}
