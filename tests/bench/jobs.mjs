// What is timed, against which peer, and the ratio that we aim for.
import { pbc, simulated } from "./data.mjs";

const LINEAR = { type: "linear" };
/** exp(-d^2 / columns), scikit-learn's default on standardised features. */
const gaussian = (columns) => ({ type: "gaussian", sigma: Math.sqrt(columns / 2) });
const kernels = { linear: () => LINEAR, gaussian };
const AT_HORIZON = { horizon: 330, weights: "proportional" };

const onLogTime = (data) => ({
  ...data,
  outcome: { ...data.outcome, time: data.outcome.time.map(Math.log1p) },
});

/** One job per size. `spec` is a function of the number of columns. */
function fits(
  name,
  peer,
  target,
  sizes,
  spec,
  { columns = [10, 30], prepare = (data) => data, ...shape } = {},
) {
  return sizes.flatMap((rows) =>
    columns.map((count) => ({
      name,
      peer,
      target,
      task: "fit",
      spec: spec(count),
      data: () => prepare(simulated({ rows, columns: count, ...shape })),
    })),
  );
}

function libsvm(kernel, cost, target, sizes) {
  const shared = (columns) => ({ kernel: kernels[kernel](columns), cost });
  return [
    ...fits(`wsvm ${kernel} cost ${cost}`, "SVC", target, sizes, (p) => ({
      model: "wsvm",
      ...shared(p),
      ...AT_HORIZON,
    })),
    ...fits(
      `svr ${kernel} cost ${cost}`,
      "SVR",
      target,
      sizes,
      (p) => ({ model: "svr", ...shared(p), epsilon: 0.1 }),
      {
        prepare: onLogTime,
      },
    ),
  ];
}

function clarabel(name, spec) {
  return fits(name, "Clarabel", 20, [300], (p) => ({ kernel: gaussian(p), ...spec }), { columns: [30] });
}

function nested(model, peer, target, parameters) {
  const grid = { cost: [0.1, 1, 10, 100], sigma: [0.25, 0.5, 1, 2, 4] };
  return {
    name: `nested ${model}`,
    peer,
    target,
    task: "nested",
    spec: { model, parameters, grid },
    data: pbc,
  };
}

const ranking = (model, kernel) => (p) => ({ model, kernel: kernels[kernel](p), cost: 1 });
const invariant = {
  model: "insvm",
  cost: 1,
  censoredCost: 1,
  epsilon: 0.01,
  rows: "unknown",
  horizon: 330,
  weights: "none",
};

export const jobs = [
  ...libsvm("gaussian", 1, 5, [1000, 3000, 10_000]),
  ...libsvm("gaussian", 100, 3, [1000, 3000, 10_000]),
  ...libsvm("linear", 1, 50, [10_000]),
  ...fits(
    "wsvm gaussian cost 1, mostly censored, binary",
    "SVC",
    5,
    [3000],
    (p) => ({ model: "wsvm", kernel: gaussian(p), cost: 1, ...AT_HORIZON }),
    { columns: [20], censoring: 4, binary: 12, step: 30 },
  ),
  ...fits("rank-squared linear", "FastSurvivalSVM", 20, [10_000, 100_000], ranking("rank-squared", "linear")),
  ...fits(
    "rank-squared gaussian",
    "FastKernelSurvivalSVM",
    100,
    [300, 1000],
    ranking("rank-squared", "gaussian"),
  ),
  ...fits("rank-hinge linear", "HingeLossSurvivalSVM", 100, [100], ranking("rank-hinge", "linear")),
  ...fits(
    "rank-neighbour linear",
    "MinlipSurvivalAnalysis",
    10,
    [1000, 3000],
    ranking("rank-neighbour", "linear"),
  ),
  ...fits("hybrid linear", "MinlipSurvivalAnalysis", 10, [1000, 3000], () => ({
    model: "hybrid",
    kernel: LINEAR,
    rankCost: 1,
    timeCost: 1,
  })),
  ...fits("cox", "coxph.fit", 2, [100_000], () => ({ model: "cox" }), { columns: [30], step: 1 }),
  {
    name: "concordance",
    peer: "concordance",
    target: 3,
    task: "concordance",
    spec: {},
    data: () => simulated({ rows: 100_000, columns: 5, step: 1 }),
  },
  nested("wsvm", "nested SVC", 10, { horizon: 2771, weights: "proportional" }),
  nested("rank-squared", "nested FastKernelSurvivalSVM", 100, {}),
  ...clarabel("psvm gaussian", { model: "psvm", cost: 1, censoredCost: 1, eta: 0.1, ...AT_HORIZON }),
  ...clarabel("lupi gaussian", {
    model: "lupi",
    cost: 1,
    gamma: 1,
    theta: 1.5,
    privilegedKernel: { type: "gaussian", sigma: 0.5 },
    ...AT_HORIZON,
  }),
  ...clarabel("insvm averaging", { ...invariant, invariance: "averaging", neighbourhood: 1 }),
  ...clarabel("insvm gradient", { ...invariant, invariance: "gradient" }),
  ...clarabel("kernel-cox gaussian", { model: "kernel-cox", penalty: 1, ties: "breslow" }),
];
