import { writeFile } from "node:fs/promises";
import { join } from "node:path";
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

/** Writes the result, its recipe and each model into a folder that exists. */
export async function writeAnalysis(folder: string, { analysis, models }: Analysed): Promise<void> {
  const names = modelFileNames(models.map(({ id }) => id));
  await writeFile(join(folder, "analysis.json"), `${JSON.stringify(analysis)}\n`);
  await writeFile(join(folder, "recipe.json"), `${JSON.stringify(analysis.recipe, null, 2)}\n`);
  for (const [position, model] of models.entries()) {
    if (model.holdsRows)
      console.error(
        `Warning: ${names[position]} will hold patients' rows. Share it only as you would the data.`,
      );
    await writeFile(join(folder, names[position]), `${JSON.stringify(model)}\n`);
  }
  console.error(`Wrote ${["analysis.json", "recipe.json", ...names].join(", ")} to ${folder}`);
}
