// The flags of `analyse` that are parts of a recipe. Each overrides that part of a saved one.
import { type Command, InvalidArgumentError, Option } from "commander";
import { amendReading } from "../schema/reading.ts";
import type { Recipe, RecipeInput } from "../schema/recipe.ts";
import { LEAST_HOLD_OUT, MOST_HOLD_OUT } from "../schema/recipe-defaults.ts";
import { parseRecipe } from "../study/index.ts";
import { readSaved } from "./files.ts";
import { numberBetween, parseSeed, positiveNumber, wholeNumber } from "./numbers.ts";
import { readingFromOptions } from "./reading-flags.ts";

export interface RecipeFlags {
  recipe?: string;
  models?: RecipeInput["models"];
  folds?: string;
  holdOut?: number;
  test?: string;
  cvFolds?: number;
  cvRepeats?: number;
  horizon?: number;
  screen?: number | "off";
  by?: string[];
  seed?: number;
}

export function addRecipeOptions(command: Command): void {
  const methods = ["folds", "holdOut", "test"];
  const method = (flags: string, description: string) => {
    const option = new Option(flags, description);
    return option.conflicts(methods.filter((name) => name !== option.attributeName()));
  };
  command
    .option("--recipe <file>", "a saved recipe, which the other flags override")
    .option("--models <list>", "ids such as recommended,cox (the default), or all", modelsOf)
    .addOption(
      method("--folds <column>", "take the outer folds from this column, which is then no predictor"),
    )
    .addOption(
      method("--hold-out <share>", "validate on one random share of the rows, such as 0.3").argParser(
        numberBetween(LEAST_HOLD_OUT, MOST_HOLD_OUT),
      ),
    )
    .addOption(method("--test <file>", "validate on a second file"))
    .addOption(method("--cv-folds <number>", "random outer folds (default: 5)").argParser(wholeNumber(2, 20)))
    .addOption(
      method("--cv-repeats <number>", "of cross-validation (default: 5, fewer for large tables)").argParser(
        wholeNumber(1, 100),
      ),
    )
    .option(
      "--horizon <time>",
      "for the metrics at one time, and the classifiers (default: the upper quartile)",
      positiveNumber,
    )
    .option("--screen <number>", 'columns that each fit keeps, or "off" (default: 500)', (text) =>
      text === "off" ? text : wholeNumber(1, 1_000_000)(text),
    )
    .option(
      "--by <column>",
      "also give the cohort's curves by this column, with a log-rank test (repeatable)",
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option("--seed <number>", "the same seed gives the same result (default: 1)", parseSeed);
}

function validationOf(
  { folds, holdOut, test, cvFolds, cvRepeats }: RecipeFlags,
  { validation }: Recipe,
): RecipeInput["validation"] {
  if (folds !== undefined) return { method: "column", column: folds };
  if (holdOut !== undefined) return { method: "hold-out", share: holdOut };
  if (test !== undefined) return { method: "external" };
  if (cvFolds === undefined && cvRepeats === undefined) return validation;
  const saved = validation.method === "cross-validation" ? validation : undefined;
  return { method: "cross-validation", folds: cvFolds ?? saved?.folds, repeats: cvRepeats ?? saved?.repeats };
}

function modelsOf(list: string): RecipeInput["models"] {
  const ids = [...new Set(list.toLowerCase().split(/[\s,]+/))].filter(Boolean);
  if (ids.length === 0) throw new InvalidArgumentError("Name at least one model.");
  return ids.includes("all") ? "all" : ids;
}

export async function recipeFromFlags(flags: RecipeFlags): Promise<Recipe> {
  const saved = parseRecipe(flags.recipe === undefined ? {} : await readSaved(flags.recipe));
  const validation = validationOf(flags, saved);
  const change = readingFromOptions(flags);
  // The saved types say nothing of a new list of predictors.
  let reading = amendReading(
    saved.reading,
    change.predictors ? { ...change, categories: undefined } : change,
  );
  if (validation?.method === "column") {
    reading = amendReading(reading, { columns: [{ name: validation.column, type: "ignored" }] });
  }
  return parseRecipe({
    ...saved,
    reading,
    validation,
    models: flags.models ?? saved.models,
    horizon: flags.horizon ?? saved.horizon,
    screening: flags.screen ?? saved.screening,
    groupBy: flags.by ?? saved.groupBy,
    seed: flags.seed ?? saved.seed,
  });
}
