// The one run of the paper's study. It goes on while the user looks at another screen.
import { effect, signal } from "@preact/signals";
import { type PaperStudy, type PaperStudyInput, runPaperStudy } from "../../../wasm/paper/index.ts";
import { pool } from "../../state/pool.ts";
import { messageOf } from "../../ui/index.ts";

export interface Running {
  startedAt: number;
  fraction: number;
  cancel(): void;
}

export interface Outcome {
  /** The settings that it came from. */
  input: PaperStudyInput;
  study: PaperStudy;
  complete: boolean;
  saved?: boolean;
}

export const running = signal<Running>();
/** Of the latest run that finished any method. */
export const outcome = signal<Outcome>();
export const failure = signal<string>();

// A quick run is cheap to repeat, and a full one is not.
effect(() => {
  const unsaved = outcome.value?.study.effort === "full" && !outcome.value.saved;
  if (!running.value && !unsaved) return;
  const ask = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
});

export async function startStudy(input: PaperStudyInput): Promise<void> {
  const stop = new AbortController();
  const started: Running = { startedAt: performance.now(), fraction: 0, cancel: () => stop.abort() };
  running.value = started;
  failure.value = undefined;
  try {
    const study = await runPaperStudy(input, {
      pool,
      signal: stop.signal,
      onProgress: ({ fraction }) => (running.value = { ...started, fraction }),
      onResult: (part) => (outcome.value = { input, study: part, complete: false }),
    });
    outcome.value = { input, study, complete: true };
  } catch (error) {
    if (!stop.signal.aborted) failure.value = messageOf(error);
  }
  running.value = undefined;
}
