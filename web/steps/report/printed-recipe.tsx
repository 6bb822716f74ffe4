import type { JSX } from "preact";
import type { Recipe } from "../../../wasm/schema/recipe.ts";
import { counted } from "../../../wasm/words.ts";

/** More names than this would fill pages. The same release proposes them again from the same file. */
const MOST_NAMES = 200;

export function PrintedRecipe({ of }: { of: Recipe }): JSX.Element {
  const { predictors, categories: _, ...unnamed } = of.reading;
  const count = predictors?.length ?? 0;
  const long = count > MOST_NAMES;
  return (
    <>
      <pre>{JSON.stringify(long ? { ...of, reading: unnamed } : of, null, 1).replace(/\n\s*/g, " ")}</pre>
      {long && (
        <p class="aside">
          The names of the {counted(count, "predictor")} are left out here. The recipe file saved from the app
          lists them.
        </p>
      )}
    </>
  );
}
