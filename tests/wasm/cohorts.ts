import { readFileSync } from "node:fs";
import { interpretTable, type Reading, type RecipeInput, readTable } from "../../wasm/index.ts";
import { requireCohort } from "../../wasm/table/interpretation.ts";

export async function cohortFrom(path: string, reading: Reading = {}) {
  return requireCohort(interpretTable(await readTable(readFileSync(path), reading), reading));
}

/** As little validation as makes an analysis. */
export const QUICK = {
  validation: { method: "cross-validation", folds: 2, repeats: 1 },
  innerFolds: 2,
} satisfies RecipeInput;
