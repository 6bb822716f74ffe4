// Opens a file under a reading, and tells the user what was read or must be answered.
import type { Reading } from "../schema/reading.ts";
import {
  checkFileSize,
  type Interpretation,
  interpretTable,
  type Question,
  readTable,
  type Table,
} from "../table/index.ts";
import { counted } from "../words.ts";
import { readChecked } from "./files.ts";
import { flagsFor } from "./reading-flags.ts";

/** A word that a shell passes on as it is. */
function shellWord(text: string): string {
  return /^[\w.,:=/+@][\w.,:=/+@-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function questionText({ message, flag, choices }: Question): string {
  const answers = choices.map(
    ({ label, change }) =>
      `    ${label}\n      ${flagsFor(change)
        .map((word) => (/^--[a-z-]+$/.test(word) ? word : shellWord(word)))
        .join(" ")}`,
  );
  return [`Question: ${message} Answer with ${flag}.`, ...answers].join("\n");
}

export async function openTable(path: string, reading: Reading): Promise<Table> {
  return readTable(await readChecked(path, checkFileSize), reading);
}

export async function interpretFile(path: string, reading: Reading): Promise<Interpretation> {
  return interpretTable(await openTable(path, reading), reading);
}

/** Reads a cohort, and states the reading on standard error before any result. */
export async function readCohortFile(path: string, reading: Reading): Promise<Interpretation> {
  const read = await interpretFile(path, reading);
  const counts = `${counted(read.rows, "row")}, ${counted(read.events, "event")}, ${counted(read.cohort?.predictors.length ?? 0, "predictor")}.`;
  console.error(
    [
      // While a question is open, the reading is only a guess.
      ...(read.questions.length > 0 ? [] : [`${read.statement} ${counts}`]),
      ...read.warnings.map(({ message }) => `Warning: ${message}`),
      ...read.questions.map(questionText),
    ].join("\n"),
  );
  return read;
}
