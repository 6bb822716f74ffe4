import { readFile, stat } from "node:fs/promises";
import { SurvsvmError } from "../error.ts";
import { checkSavedSize } from "../study/index.ts";

/** A file's bytes. `checkSize` can refuse it before it is loaded. */
export async function readChecked(path: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  const file = await stat(path);
  if (file.isDirectory()) throw new SurvsvmError("bad_file", `${path} is a folder. Name a file in it.`);
  checkSize(file.size);
  return readFile(path);
}

/** The text of a saved model or recipe. */
export async function readSaved(path: string): Promise<string> {
  return String(await readChecked(path, checkSavedSize));
}
