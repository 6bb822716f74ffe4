// Single fits and estimates on numbers as given, on the calling thread.
import type { Outcome } from "../cohort.ts";
import { SurvsvmError } from "../error.ts";
import type { Concordance, KaplanMeier } from "../schema/estimates.ts";
import type { FitOptions, Model, ModelSpec, Scores } from "../schema/spec.ts";
import { loadCore } from "./core.ts";

/** A column: an array or a typed array. */
export type Numbers = ArrayLike<number>;

export interface FitData {
  features: readonly Numbers[];
  outcome: Outcome<Numbers>;
  /** The positions of features that hold category codes. Only the clinical kernel treats them differently. */
  categories?: readonly number[];
}

export interface Engine {
  /** Scales, imputes and tunes nothing. */
  fit(data: FitData, spec: ModelSpec, options?: FitOptions): Promise<Model>;
  predict(model: Model, features: readonly Numbers[]): Promise<Scores>;
  kaplanMeier(outcome: Outcome<Numbers>): Promise<KaplanMeier>;
  /** Harrell's C, as R's concordance() gives it. A larger risk should mean an earlier event. */
  concordance(outcome: Outcome<Numbers>, risk: Numbers): Promise<Concordance>;
  /** Bytes of WebAssembly memory now in use, and the most so far. */
  heap(): { used: number; peak: number };
}

/** Anything but a number or a flag becomes a missing value, which the core refuses by its row. */
function column(values: Numbers, name: string): Float64Array {
  if (values instanceof Float64Array) return values;
  if (!Array.isArray(values) && !ArrayBuffer.isView(values)) {
    throw new SurvsvmError("bad_input", `${name} must be an array of numbers.`);
  }
  const result = new Float64Array(values.length);
  for (let row = 0; row < result.length; row++) {
    const cell: unknown = values[row];
    result[row] = typeof cell === "number" || typeof cell === "boolean" ? Number(cell) : Number.NaN;
  }
  return result;
}

function featureColumns(features: readonly Numbers[]): Float64Array[] {
  if (!Array.isArray(features)) throw new SurvsvmError("bad_input", "features must be an array of columns.");
  return features.map((values, position) => column(values, `Column ${position + 1} of the features`));
}

function outcomeColumns(outcome: Outcome<Numbers> | undefined): Record<string, Float64Array> {
  const given = Object.entries(outcome ?? {}).filter(
    ([name, values]) =>
      values !== undefined && ["time", "event", "competing", "lower", "upper"].includes(name),
  );
  return Object.fromEntries(given.map(([name, values]) => [name, column(values, name)]));
}

/** JSON.stringify would write a typed array as an object. */
function modelToJson(this: Model): unknown {
  const replacer = (_key: string, value: unknown): unknown =>
    value instanceof Float64Array ? [...value] : value;
  return JSON.parse(JSON.stringify({ ...this }, replacer));
}

export async function load(): Promise<Engine> {
  const core = await loadCore();
  return {
    async fit(data, spec, options) {
      const model = core.call<Model>("fit", {
        features: featureColumns(data?.features),
        outcome: outcomeColumns(data.outcome),
        categories: data.categories,
        spec: spec ?? {},
        options: options ?? {},
      });
      return Object.defineProperty(model, "toJSON", { value: modelToJson });
    },
    predict: async (model, features) =>
      core.call("predict", { model: model ?? {}, features: featureColumns(features) }),
    kaplanMeier: async (outcome) => core.call("kaplanMeier", { outcome: outcomeColumns(outcome) }),
    concordance: async (outcome, risk) =>
      core.call("concordance", { outcome: outcomeColumns(outcome), risk: column(risk, "risk") }),
    heap: core.heap,
  };
}
