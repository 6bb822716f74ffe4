import type { Command } from "commander";
import { parseModel, predictionsCsv, predictPatients, readPatients, SurvsvmError } from "../index.ts";
import { readSaved } from "./files.ts";
import { positiveNumber } from "./numbers.ts";
import { openTable } from "./reading.ts";
import { addReadingOptions, readingFromOptions } from "./reading-flags.ts";

interface PredictFlags {
  times?: number[];
  json?: true;
}

async function predict(modelPath: string, path: string, flags: PredictFlags): Promise<void> {
  const model = parseModel(await readSaved(modelPath));
  const { lastTime, timeUnit } = model.outcome;
  if (flags.times?.some((time) => time > lastTime)) {
    throw new SurvsvmError(
      "bad_time",
      `This model's curves stop at ${lastTime} ${timeUnit ?? "units of time"}, its last follow-up.`,
    );
  }
  const reading = readingFromOptions(flags);
  const patients = readPatients(await openTable(path, reading), model.columns, model.reading, reading);
  for (const { message } of patients.warnings) console.error(`Warning: ${message}`);
  const predictions = await predictPatients(model, patients, { times: flags.times });
  const flagged = predictions.patients.filter((patient) => patient.flags.length > 0).length;
  if (flagged > 0)
    console.error(`Warning: see the flags of ${flagged} of the ${predictions.patients.length} patients.`);
  process.stdout.write(
    flags.json ? `${JSON.stringify(predictions)}\n` : await predictionsCsv(model, predictions, patients),
  );
}

export function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .description("apply a saved model to new patients, and print CSV")
    .argument("<model>", "a model file, from the page or from analyse --out")
    .argument("<file>", "a table with the model's columns")
    .option(
      "--times <list>",
      "when to give survival, in the training file's unit (default: the horizon)",
      (text) => text.split(",").map(positiveNumber),
    )
    .option("--json", "print JSON, in place of CSV")
    .action(predict);
  addReadingOptions(command);
}
