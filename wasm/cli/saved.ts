import { readFile, stat } from "node:fs/promises";
import { SurvsvmError } from "../error.ts";
import { checkSavedSize } from "../study/index.ts";

/** The text of a saved model or recipe. */
export async function readSaved(path: string): Promise<string> {
  const file = await stat(path);
  if (file.isDirectory()) throw new SurvsvmError("bad_file", `${path} is a folder. Name a file in it.`);
  checkSavedSize(file.size);
  return readFile(path, "utf8");
}
