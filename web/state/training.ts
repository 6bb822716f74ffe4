// The running analysis and its result.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Cohort } from "../../wasm/cohort.ts";
import type { Analysis } from "../../wasm/schema/analysis.ts";
import type { ModelFile } from "../../wasm/schema/model-file.ts";
import { type Interpretation, requireCohort } from "../../wasm/table/interpretation.ts";
import { cohort, type Loaded, loaded, readTestFile } from "../reader.ts";
import { counted, messageOf } from "../ui/index.ts";
import { pool } from "./pool.ts";
import { navigate } from "./route.ts";
import { recipe, type Settings, sameSettings, settings, testFile } from "./settings.ts";

/** What an analysis was started from. */
interface Origin {
  source: Loaded;
  cohort: WeakRef<Cohort>;
  /** The categories of each predictor. */
  levels: Map<string, string[]>;
  settings: Settings;
  testFile: File | null;
  /** What reading the test file had to say. */
  testNotes: string[];
}

export interface Result extends Origin {
  analysis: Analysis;
  models: ModelFile[];
  /** False while models are still to come, and for good if the analysis was stopped. */
  complete: boolean;
}

export interface Running {
  label: string;
  fraction: number;
  secondsLeft: number | null;
  cancel: () => void;
}

export const running = signal<Running | null>(null);
export const isRunning = computed(() => running.value !== null);
export const result = signal<Result | null>(null);

/** The complete result that an unfinished one has displaced, so that stopping early loses nothing. */
export const displaced = signal<Result | null>(null);

/** Why the last analysis ended early, if it did. */
export const interruption = signal<{ cancelled: boolean; message: string } | null>(null);

// What stopped an analysis of other data is no longer news.
effect(() => {
  cohort.value;
  interruption.value = null;
});

/** The last result of which something was saved. */
export const savedResult = signal<Result | null>(null);

/** What has changed since the result was computed, if anything. */
export const outdatedBy = computed((): "data" | "settings" | undefined => {
  const shown = result.value;
  if (!shown) return undefined;
  if (shown.cohort.deref() !== cohort.value) return "data";
  const otherTestFile = shown.testFile !== null && shown.testFile !== testFile.value;
  return otherTestFile || !sameSettings(shown.settings, settings.value) ? "settings" : undefined;
});

function show(next: Result): void {
  batch(() => {
    if (next.complete) displaced.value = null;
    else if (result.value?.complete) displaced.value = result.value;
    result.value = next;
  });
}

export function restoreDisplaced(): void {
  batch(() => {
    result.value = displaced.value;
    displaced.value = null;
    interruption.value = null;
  });
}

function notesOn({ setAside, warnings }: Interpretation): string[] {
  const excluded =
    setAside.length > 0 ? [`${counted(setAside.length, "row was", "rows were")} excluded.`] : [];
  return [...excluded, ...warnings.map(({ message }) => message)].map((note) => `In the test file: ${note}`);
}

export async function train(): Promise<void> {
  const [training, source, wanted] = [cohort.value, loaded.value, recipe.value];
  if (!training || !source || running.value) return;
  const origin: Origin = {
    source,
    cohort: new WeakRef(training),
    levels: new Map(training.predictors.map(({ name, levels }) => [name, levels])),
    settings: settings.value,
    testFile: wanted.validation.method === "external" ? testFile.value : null,
    testNotes: [],
  };
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  running.value = { label: "Starting", fraction: 0, secondsLeft: null, cancel };
  interruption.value = null;
  navigate("results");
  try {
    const { analyse } = await import("../../wasm/study/index.ts");
    const test = origin.testFile && (await readTestFile(origin.testFile, training.predictors));
    if (test) origin.testNotes = notesOn(test);
    const finished = await analyse(training, wanted, {
      pool,
      test: test ? requireCohort(test) : undefined,
      signal: controller.signal,
      onProgress(progress) {
        if (running.value?.cancel === cancel) running.value = { ...progress, cancel };
      },
      onResult: (partial) => show({ ...origin, ...partial, complete: false }),
    });
    show({ ...origin, ...finished, complete: true });
  } catch (error) {
    interruption.value = { cancelled: controller.signal.aborted, message: messageOf(error) };
  } finally {
    running.value = null;
  }
}
