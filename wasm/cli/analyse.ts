import type { Command } from "commander";
import type { Cohort } from "../cohort.ts";
import type { Pool } from "../engine/pool.ts";
import { threadPool } from "../engine/pool-threads.ts";
import { SurvsvmError } from "../error.ts";
import type { Reading } from "../schema/reading.ts";
import { analyse, type Progress } from "../study/index.ts";
import { readTestCohort, requireCohort } from "../table/index.ts";
import { prepareFolder, writeAnalysis } from "./analyse-output.ts";
import { addRecipeOptions, type RecipeFlags, recipeFromFlags } from "./analyse-recipe.ts";
import { analysisText } from "./analysis-text.ts";
import { parseWorkers } from "./numbers.ts";
import { openTable, readCohortFile } from "./reading.ts";
import { addReadingOptions } from "./reading-flags.ts";

interface AnalyseFlags extends RecipeFlags {
  out?: string;
  json?: true;
  workers?: number;
}

/** Milliseconds between two lines of progress. */
const QUIET = 2000;

function progressPrinter(): (progress: Progress) => void {
  let last = performance.now();
  return ({ fraction, secondsLeft, label }) => {
    if (secondsLeft === null || fraction === 1 || performance.now() - last < QUIET) return;
    last = performance.now();
    console.error(`${Math.floor(100 * fraction)}% done, about ${Math.ceil(secondsLeft)} s left: ${label}`);
  };
}

async function readTestFile(path: string, cohort: Cohort, trainingReading: Reading): Promise<Cohort> {
  const test = readTestCohort(await openTable(path, {}), cohort.predictors, trainingReading);
  console.error(`Test file: ${test.statement}`);
  for (const { message } of test.warnings) console.error(`Warning: in the test file: ${message}`);
  return requireCohort(test);
}

async function analyseFile(path: string, flags: AnalyseFlags, pool: Pool): Promise<void> {
  const recipe = await recipeFromFlags(flags);
  const interpretation = await readCohortFile(path, recipe.reading);
  if (interpretation.questions.length > 0 && !interpretation.refusal) {
    throw new SurvsvmError(
      "open_question",
      "Nothing was analysed. Add a flag that answers each question above.",
    );
  }
  const cohort = requireCohort(interpretation);
  const { reading } = interpretation;
  const test = flags.test === undefined ? undefined : await readTestFile(flags.test, cohort, reading);
  if (flags.out !== undefined) await prepareFolder(flags.out);
  const analysed = await analyse(
    cohort,
    { ...recipe, reading },
    { pool, test, onProgress: progressPrinter() },
  );
  // The files go first, as a closed pipe ends the command. A full disk must not cost the printed result.
  try {
    if (flags.out !== undefined) await writeAnalysis(flags.out, analysed);
  } finally {
    process.stdout.write(
      flags.json ? `${JSON.stringify(analysed.analysis)}\n` : analysisText(analysed.analysis),
    );
  }
}

export function addAnalyse(program: Command): void {
  const command = program
    .command("analyse")
    .alias("analyze")
    .description("tune, validate and compare models on a table")
    .argument("<file>", "a table with a row per patient");
  addRecipeOptions(command);
  command
    .option("--out <folder>", "write the result, the recipe and each model there")
    .option("--json", "print the whole result as JSON")
    .option("--workers <number>", "threads (default: one per core)", parseWorkers)
    .action(async (path: string, flags: AnalyseFlags) => {
      const pool = threadPool({ size: flags.workers });
      // The workers start while the file is read. One that cannot will say so with its first real task.
      for (let worker = 0; worker < pool.size; worker++) pool.run("describe", {}).catch(() => {});
      await analyseFile(path, flags, pool).finally(() => pool.close());
    });
  addReadingOptions(command);
}
