// The analysis, for a caller that brings its own pool. Nothing here loads the core on the calling thread.
export type * from "../schema/analysis.ts";
export type { ModelColumn, ModelFile } from "../schema/model-file.ts";
export type { Flag, PatientPrediction, Predictions } from "../schema/predictions.ts";
export type { ModelChoice, Recipe, RecipeInput, Validation } from "../schema/recipe.ts";
export { type Analysed, type AnalyseOptions, analyse, type Progress } from "./analyse.ts";
export { checkSavedSize, parseModel, parseRecipe } from "./files.ts";
export { type Patient, type PredictOptions, predictPatients } from "./predict.ts";
export { predictionsCsv } from "./predictions-csv.ts";
export type { TaskProgress } from "./progress.ts";
