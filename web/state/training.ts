// The running analysis and its result.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Cohort } from "../../wasm/cohort.ts";
import type { Analysis } from "../../wasm/schema/analysis.ts";
import type { ModelFile } from "../../wasm/schema/model-file.ts";
import { type Interpretation, requireCohort } from "../../wasm/table/interpretation.ts";
import { counted } from "../../wasm/words.ts";
import { busy, cohort, type Loaded, loaded, readingDone, readTestFile } from "../reader.ts";
import { messageOf } from "../ui/index.ts";
import { pool } from "./pool.ts";
import { navigate } from "./route.ts";
import { recipe, type Settings, sameSettings, settings, statedReading, testFile } from "./settings.ts";

/** What an analysis was started from. */
interface Origin {
  /** Without its rows, so that a result does not keep a closed file in memory. */
  source: Omit<Loaded, "cohort">;
  /** The value of `openData` at the time. */
  data: string;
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

/** What was found in the file that was open before. It is shown again only when the user asks. */
export const shelved = signal<{ result: Result; displaced: Result | null } | null>(null);

/** Why the last analysis ended early, if it did. */
export const interruption = signal<{ cancelled: boolean; message: string } | null>(null);

/** Names the file and its reading, which together decide the cohort. */
const openData = computed(() => {
  const parts = Object.entries(statedReading.value ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([loaded.value?.serial, parts]);
});
const openSerial = computed(() => loaded.value?.serial);

// Nothing of one file goes on running, or stays on show, under another.
effect(() => {
  openSerial.value;
  untracked(() => {
    running.value?.cancel();
    if (result.value) shelved.value = { result: result.value, displaced: displaced.value };
    result.value = displaced.value = interruption.value = null;
  });
});

// What stopped an analysis of other data is no longer news.
effect(() => {
  openData.value;
  interruption.value = null;
});

/** The last result of which something was saved. */
export const savedResult = signal<Result | null>(null);

/** What has changed since the result was computed, if anything. */
export const outdatedBy = computed((): "data" | "settings" | undefined => {
  const shown = result.value;
  if (!shown) return undefined;
  if (shown.data !== openData.value) return "data";
  const otherTestFile = shown.testFile !== null && shown.testFile !== testFile.value;
  return otherTestFile || !sameSettings(shown.settings, settings.value) ? "settings" : undefined;
});

function show(next: Result): void {
  batch(() => {
    if (next.complete) displaced.value = shelved.value = null;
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

export function restoreShelved(): void {
  batch(() => {
    result.value = shelved.value?.result ?? null;
    displaced.value = shelved.value?.displaced ?? null;
    shelved.value = interruption.value = null;
  });
}

function notesOn({ setAside, warnings }: Interpretation): string[] {
  const excluded =
    setAside.length > 0 ? [`${counted(setAside.length, "row was", "rows were")} excluded.`] : [];
  return [...excluded, ...warnings.map(({ message }) => message)].map((note) => `In the test file: ${note}`);
}

/** A fault is said to be the test file's, or it would seem to be the open file's. */
async function testCohort(
  file: File,
  training: Cohort,
  signal: AbortSignal,
): Promise<{ cohort: Cohort; notes: string[] }> {
  try {
    const read = await readTestFile(file, training.predictors, signal);
    return { cohort: requireCohort(read), notes: notesOn(read) };
  } catch (error) {
    throw new Error(`The test file ${file.name} cannot be used. ${messageOf(error)}`);
  }
}

export async function train(): Promise<void> {
  // What the user means is the file or the change that is still being read.
  if (busy.value && !(await readingDone())) return;
  if (!cohort.value || !loaded.value || running.value) return;
  const { cohort: _, ...source } = loaded.value;
  const [training, wanted] = [cohort.value, recipe.value];
  const origin: Origin = {
    source,
    data: openData.value,
    levels: new Map(training.predictors.map(({ name, levels }) => [name, levels])),
    settings: settings.value,
    testFile: wanted.validation.method === "external" ? testFile.value : null,
    testNotes: [],
  };
  const controller = new AbortController();
  const { signal } = controller;
  /** Ends the run at once, whatever it is waiting for. Nothing of it is heard afterwards. */
  function end(why: typeof interruption.value): void {
    if (signal.aborted) return;
    controller.abort();
    batch(() => {
      running.value = null;
      interruption.value = why;
    });
  }
  const cancel = (): void => end({ cancelled: true, message: "" });
  running.value = { label: "Starting", fraction: 0, secondsLeft: null, cancel };
  interruption.value = null;
  navigate("results");
  try {
    const test = origin.testFile && (await testCohort(origin.testFile, training, signal));
    if (test) origin.testNotes = test.notes;
    const { analyse } = await import("./study.ts");
    const finished = await analyse(training, wanted, {
      pool,
      test: test?.cohort,
      signal,
      onProgress(progress) {
        running.value = { ...progress, cancel };
      },
      onResult: (partial) => show({ ...origin, ...partial, complete: false }),
    });
    show({ ...origin, ...finished, complete: true });
    end(null);
  } catch (error) {
    end({ cancelled: false, message: messageOf(error) });
  }
}
