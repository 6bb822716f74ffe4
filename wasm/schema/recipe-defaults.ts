// Apart from the schema, so that a page can show the defaults without loading it.

export const DEFAULT_FOLDS = 5;
export const DEFAULT_HOLD_OUT = 0.3;
export const [LEAST_HOLD_OUT, MOST_HOLD_OUT] = [0.05, 0.9];

export const recipeDefaults = {
  format: "survsvm-recipe",
  version: 1,
  reading: {},
  models: "default",
  validation: { method: "cross-validation", folds: DEFAULT_FOLDS, repeats: null },
  innerFolds: 5,
  screening: "auto",
  horizon: null,
  riskGroups: 3,
  groupBy: [] as string[],
  explain: true,
  refit: true,
  seed: 1,
} as const;
