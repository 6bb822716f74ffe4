// What the operations of wasm/bindings/analysis_operations.cpp take and give. Parts typed `object` are only
// handed from one operation to another.
import type { Cohort } from "../cohort.ts";
import type { Diagnostic } from "../error.ts";
import type { Analysis, Effect, FinalFit, ModelResult, Performance, Plan } from "../schema/analysis.ts";
import type { ModelColumn } from "../schema/model-file.ts";
import type { ModelChoice, Recipe } from "../schema/recipe.ts";

export interface Choice {
  id: string;
  name: string;
}

export interface Planned {
  plan: Plan;
  /** How each split is fitted and judged. */
  protocol: object;
  choices: Choice[];
  /** About how many fits each choice makes for one pipeline. */
  fits: number[];
  /** Per repeat, each row's fold from 0; -1 for a row that is never held out. */
  assignments: Float64Array[];
  /** What the largest fit needs. */
  bytes: number;
  cohort: Pick<Analysis["cohort"], "kind" | "rows" | "causes" | "events" | "curves" | "fingerprint">;
  cumulativeIncidence: Analysis["cumulativeIncidence"] | null;
  warnings: Diagnostic[];
}

export interface Refit {
  /** An effect has `levels` if its column is a category. */
  report: Omit<FinalFit, "effects"> & { effects: (Effect & { levels: string[] })[] };
  columns: ModelColumn[];
  pipeline: Record<string, unknown>;
  lastTime: number;
  warnings: Diagnostic[];
}

export interface SplitResult {
  evaluation: object | null;
  refit: Refit | null;
}

export interface Summary extends Pick<ModelResult, "importance" | "riskGroups" | "warnings"> {
  /** The event of interest first. */
  causes: Performance[];
  /** What the verdict needs; null if no split gave a concordance. */
  standing: object | null;
}

function choiceInput(choice: string | ModelChoice) {
  const {
    id,
    model,
    kernel,
    parameters,
    grid = {},
    units,
    extendGrid,
  }: ModelChoice = typeof choice === "string" ? { model: choice } : choice;
  return {
    id,
    spec: { ...parameters, model, kernel },
    grid: Object.entries(grid).map(([name, values]) => ({ name, values })),
    relative: units === "relative",
    extendGrid,
  };
}

/** The input of `planAnalysis`. */
export function designOf(recipe: Recipe, groups: Float64Array, { causes, timeUnit }: Cohort): object {
  const { models, validation, innerFolds, screening, horizon, riskGroups, explain, seed } = recipe;
  return {
    ...validation,
    choices: Array.isArray(models) ? models.map(choiceInput) : [],
    everyModel: models === "all",
    screening: screening === "auto" ? null : screening === "off" ? 0 : screening,
    groups,
    causes,
    innerFolds,
    horizon,
    inMonths: timeUnit === "months",
    riskGroups,
    explain,
    seed,
  };
}
