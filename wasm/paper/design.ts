// What the paper compared, where, and how.
import { type PaperMetric, type PaperProtocol, type SimulationInput, SKEWS } from "../schema/simulation.ts";

export interface PaperScenario {
  /** Such as "n300-ph-c10-zero" and "n50-frailty-c30-negative". */
  id: string;
  name: string;
  simulation: Required<Pick<SimulationInput, "rows" | "frailty" | "censoring" | "skew">>;
}

export const paperScenarios: PaperScenario[] = SKEWS.flatMap((skew) =>
  [0, 1.5].flatMap((frailty) =>
    [300, 50].flatMap((rows) =>
      [10, 30].map((percent) => ({
        id: `n${rows}-${frailty ? "frailty" : "ph"}-c${percent}-${skew}`,
        name: `${rows} rows, ${frailty ? "frailty" : "proportional hazards"}, ${percent}% censored, ${skew} skew`,
        simulation: { rows, frailty, censoring: percent / 100, skew },
      })),
    ),
  ),
);

export interface PaperMethod {
  id: string;
  name: string;
  /** The model's fixed settings. A Gaussian kernel's width is tuned. */
  spec: { model: string; kernel?: { type: "linear" | "gaussian" }; [parameter: string]: unknown };
  /** The parameters that take the values of the grid of costs. The first varies fastest. */
  tuned: string[];
}

const gaussian = { type: "gaussian" } as const;
const bothCosts = ["cost", "censoredCost"];

function withBothWeights({ id, name, spec, tuned }: PaperMethod): PaperMethod[] {
  return Object.entries({ km: "Kaplan-Meier", proportional: "proportional" }).map(([weights, label]) => ({
    id: `${id}-${weights}`,
    name: `${name}, ${label} weights`,
    spec: { ...spec, weights },
    tuned,
  }));
}

export const paperMethods: PaperMethod[] = [
  { id: "cox", name: "Cox", spec: { model: "cox" }, tuned: [] },
  {
    id: "kernel-cox",
    name: "Kernel Cox",
    spec: { model: "kernel-cox", kernel: gaussian },
    tuned: ["penalty"],
  },
  ...[
    { id: "wsvm", name: "wSVM", spec: { model: "wsvm", kernel: gaussian }, tuned: ["cost"] },
    {
      id: "psvm-linear",
      name: "Linear pSVM",
      spec: { model: "psvm", kernel: { type: "linear" } as const },
      tuned: bothCosts,
    },
    {
      id: "psvm-gaussian",
      name: "Gaussian pSVM",
      spec: { model: "psvm", kernel: gaussian },
      tuned: bothCosts,
    },
    {
      id: "lupi",
      name: "LUPI",
      // The paper's equation 7, which has no second slack.
      spec: { model: "lupi", kernel: gaussian, theta: null, privilegedKernel: { ...gaussian, sigma: 0.5 } },
      tuned: ["cost", "gamma"],
    },
  ].flatMap(withBothWeights),
  ...["gradient", "averaging"].map((invariance) => ({
    id: `insvm-${invariance}`,
    name: `inSVM, ${invariance}`,
    spec: { model: "insvm", kernel: gaussian, invariance, rows: "unknown", weights: "none" },
    tuned: bothCosts,
  })),
];

export const paperMetricNames: Record<PaperMetric, string> = {
  accuracy: "Accuracy",
  matthews: "Matthews correlation",
  mutualInformation: "Normalised mutual information",
  auc: "AUC",
  sensitivity: "Sensitivity",
  specificity: "Specificity",
  f1: "F1",
};

const nesting = { folds: 5, innerFolds: 3 };

export const paperProtocols: Record<"quick" | "full", PaperProtocol> = {
  quick: { trainingSets: 3, testSets: 4, repeats: 2, ...nesting, costs: [0.1, 1, 10], sigmas: [4] },
  full: {
    trainingSets: 10,
    testSets: 10,
    repeats: 10,
    ...nesting,
    costs: [0.1, 1, 10, 100],
    sigmas: [0.25, 0.5, 1, 2, 4],
  },
};
