// What the user has chosen on the Models step. With the reading of the file, it makes the recipe.
import { computed, effect, signal, untracked } from "@preact/signals";
import { withPredictorsOf } from "../../wasm/schema/reading-parts.ts";
import type { Recipe } from "../../wasm/schema/recipe.ts";
import { recipeDefaults } from "../../wasm/schema/recipe-defaults.ts";
import { cohort, loaded, setReading } from "../reader.ts";
import { download } from "../ui/index.ts";
import { withoutTimes } from "./choice.ts";
import { choicesOf } from "./offer.ts";

export type Settings = Omit<Recipe, "reading">;

const { reading: _, ...defaults } = recipeDefaults;

export const defaultSettings: Settings = defaults;

export const settings = signal(defaultSettings);

/** The file for external validation. It is read afresh for each analysis, as the cohort is then read. */
export const testFile = signal<File | null>(null);

const savedSettings = signal(defaultSettings);

export const sameSettings = (a: Settings, b: Settings): boolean => JSON.stringify(a) === JSON.stringify(b);

export const settingsUnsaved = computed(
  () => !sameSettings(settings.value, savedSettings.value) && !sameSettings(settings.value, defaultSettings),
);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
}

/** The settings, less what the forms do not offer for this cohort: unsuitable models, and columns that have gone. */
export const recipe = computed((): Recipe => {
  const whole = { ...settings.value, reading: loaded.value?.reading ?? {} };
  if (!cohort.value) return whole;
  const { models, groupBy } = whole;
  const columns = [...cohort.value.predictors, ...cohort.value.others];
  return {
    ...whole,
    models: typeof models === "string" ? models : choicesOf(models, cohort.value),
    groupBy: groupBy.filter((wanted) => columns.some(({ name }) => name === wanted)),
  };
});

/** What must still be chosen before training can start, if anything. */
export const obstacle = computed((): string | undefined => {
  const { models, validation } = recipe.value;
  if (models.length === 0) return "Choose at least one model.";
  if (validation.method === "external" && !testFile.value) return "Choose the test file.";
  if (validation.method === "column" && !validation.column) return "Choose the column that gives the folds.";
  return undefined;
});

/** The reading with its predictors named, which decides the cohort whatever a later release would propose. */
export const statedReading = computed(
  () => cohort.value && withPredictorsOf(cohort.value, loaded.value?.reading ?? {}),
);

export function saveRecipe(): void {
  const reading = statedReading.value ?? recipe.value.reading;
  download(JSON.stringify({ ...recipe.value, reading }, null, 2), "survsvm recipe", "json");
  savedSettings.value = settings.value;
}

/**
 * Takes a recipe's settings, and reads the open file as it says, if it says. A recipe that does not fit changes
 * nothing.
 */
export async function openRecipe(file: File): Promise<void> {
  const { checkSavedSize, parseRecipe } = await import("./study.ts");
  checkSavedSize(file.size);
  const { reading, ...opened } = parseRecipe(await file.text());
  if (Object.keys(reading).length > 0) await setReading(reading);
  settings.value = opened;
  savedSettings.value = opened;
}

/** Changes with the file or its time column: columns and labels chosen before then mean nothing. */
export const subject = computed(() => {
  const { name, reading } = loaded.value ?? {};
  return JSON.stringify([name, reading?.sheet, reading?.time, reading?.lower]);
});

/** Changes with the subject or its unit: times chosen before then mean nothing. */
export const timeScale = computed(() => JSON.stringify([subject.value, loaded.value?.cohort?.timeUnit]));

effect(() => {
  timeScale.value;
  untracked(() => {
    const { models } = settings.value;
    changeSettings({
      horizon: null,
      models:
        typeof models === "string"
          ? models
          : models.map((choice) => (typeof choice === "string" ? choice : withoutTimes(choice))),
    });
  });
});

effect(() => {
  subject.value;
  untracked(() => {
    const { validation } = settings.value;
    const tiedToFile = validation.method === "column" || validation.method === "external";
    changeSettings({
      groupBy: [],
      validation: tiedToFile ? defaultSettings.validation : validation,
    });
    testFile.value = null;
  });
});
