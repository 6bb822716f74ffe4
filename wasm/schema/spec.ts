// What `fit` takes and returns. The types of a spec derive from the registry; the core checks its values.
import type { Diagnostic } from "../error.ts";
import type { catalogue } from "../generated/catalogue.ts";

type Described = (typeof catalogue)["models"][number];

export type ModelId = Described["id"];

export interface Kernel {
  type: Described["kernels"][number];
  /** Gaussian only; by default the median distance between rows. */
  sigma?: number;
  /** Polynomial only; by default 2. */
  degree?: number;
}

type ValueOf<Parameter extends Described["parameters"][number]> = {
  number: Parameter["range"] extends "positiveOrInfinite" ? number | null : number;
  flag: boolean;
  choice: Parameter["choices"][number];
  kernel: Kernel;
}[Parameter["kind"]];

type SpecOf<Model> = Model extends Described
  ? { model: Model["id"]; kernel?: Kernel } & {
      [Parameter in Model["parameters"][number] as Parameter["name"]]?: ValueOf<Parameter>;
    }
  : never;

/** A model and its settings. What is left out gets a default that suits standardised columns. */
export type ModelSpec = SpecOf<Described>;

export interface FitOptions {
  /** Bounds the relative duality gap, or for a likelihood the Newton decrement. By default 1e-4. */
  tolerance?: number;
  /** Beyond this many rows a kernel is replaced by a low-rank factor. It can only lower the solvers' own limits. */
  exactRows?: number;
  /** The rank of that factor. */
  rank?: number;
  /** Also return every constraint with its slack, for up to 500 rows. */
  explain?: boolean;
}

export interface SolverSummary {
  /** True only if `gap` is within the tolerance. */
  converged: boolean;
  objective: number;
  /** At most this share of the objective could still be removed; for a likelihood, this much of it. */
  gap: number;
  iterations: number;
}

/** f, in the smallest form that its kernel allows. Only an expansion holds training rows. */
export type ScoreFunction =
  | { form: "weights"; degree: number; weights: Float64Array }
  | { form: "curves"; curves: { slope: number; knots: Float64Array; heights: Float64Array }[] }
  | {
      form: "expansion";
      coefficients: Float64Array;
      functionals: {
        kernel: Kernel;
        centres: Float64Array[];
        ranges: Float64Array;
        invariances: { kind: "gradient" | "averaging"; rows: number[]; width: number };
      };
    };

/** One constraint of a fit: `lower <= value <= upper`. */
export interface ExplainedTerm {
  kind: "value" | "difference" | "invariance";
  row: number;
  /** Of a difference, the row whose score is subtracted. */
  other: number | null;
  lower: number;
  upper: number;
  value: number;
  cost: number;
  slack: number;
  /** Violated or on its bound. */
  support: boolean;
}

/** One fit. Its score is f + `intercept`. `JSON.stringify` saves it, and `predict` takes it back parsed. */
export interface Model {
  /** With every default filled in. */
  spec: ModelSpec;
  featureCount: number;
  function: ScoreFunction;
  intercept: number;
  summary: SolverSummary;
  /** The rank of the factor that stood in for the kernel; null if the fit is exact. */
  approximationRank: number | null;
  /** Of the weights of `cox` and `aft`; otherwise empty. */
  standardErrors: Float64Array;
  diagnostics: Diagnostic[];
  /** With `explain`. */
  terms?: ExplainedTerm[];
  /** With `explain`, for a classifier: 1 event, -1 event-free, 0 unknown at the horizon. */
  labels?: number[];
  /** With `explain`, for a classifier: each row's chance of being event-free at the horizon. */
  weights?: number[];
}

export interface Scores {
  /** Larger means an earlier event, for every model. */
  risk: Float64Array;
  /** From a model of times only. */
  time?: Float64Array;
}
