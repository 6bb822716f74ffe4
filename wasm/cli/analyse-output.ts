// The folder of `analyse --out`.
import { access, constants, mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SurvsvmError } from "../error.ts";
import type { Analysed } from "../study/index.ts";

/** An id is the user's own text, so only its plain characters reach a file's name. */
function modelFileNames(ids: string[]): string[] {
  const stems = ids.map((id) =>
    id
      .toLowerCase()
      .replace(/[^a-z0-9_-]+/g, "_")
      .slice(0, 60),
  );
  return stems.map(
    (stem, position) => `${stem}${stems.indexOf(stem) < position ? `.${position + 1}` : ""}.model.json`,
  );
}

/** Makes the folder, so that one that cannot be written is refused before the work and not after it. */
export async function prepareFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK | constants.X_OK);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "It is a file." : `${message}.`;
    throw new SurvsvmError("bad_folder", `Cannot write into ${folder}. ${cause} Choose another --out.`);
  }
}

/** No file is replaced until all are written, so that Ctrl+C or a full disk leaves an earlier analysis whole. */
async function writeTogether(folder: string, files: Map<string, string>): Promise<void> {
  const staging = await mkdtemp(join(folder, ".survsvm-"));
  try {
    for (const [name, text] of files) await writeFile(join(staging, name), `${text}\n`);
    await Promise.all([...files.keys()].map((name) => rename(join(staging, name), join(folder, name))));
  } finally {
    await rm(staging, { recursive: true });
  }
}

/** Writes the result, its recipe and each model into a folder that `prepareFolder` has made. */
export async function writeAnalysis(folder: string, { analysis, models }: Analysed): Promise<void> {
  const names = modelFileNames(models.map(({ id }) => id));
  const files = new Map([
    ["analysis.json", JSON.stringify(analysis)],
    ["recipe.json", JSON.stringify(analysis.recipe, null, 2)],
  ]);
  for (const [position, model] of models.entries()) {
    if (model.holdsRows)
      console.error(
        `Warning: ${names[position]} will hold patients' rows. Share it only as you would the data.`,
      );
    files.set(names[position], JSON.stringify(model));
  }
  await writeTogether(folder, files);
  console.error(`Wrote ${[...files.keys()].join(", ")} to ${folder}`);
  const older = (await readdir(folder)).filter((name) => name.endsWith(".model.json") && !files.has(name));
  if (older.length > 0)
    console.error(`Warning: ${folder} also holds models of an earlier analysis: ${older.join(", ")}`);
}
