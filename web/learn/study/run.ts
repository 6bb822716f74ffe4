// The runs of the paper's study. One goes on while the user looks at another screen.
import { signal } from "@preact/signals";
import { type PaperStudy, type PaperStudyInput, runPaperStudy } from "../../../wasm/paper/index.ts";
import { askBeforeLeaving } from "../../state/leaving.ts";
import { pool } from "../../state/pool.ts";
import { messageOf } from "../../ui/index.ts";

interface Running {
  id: string;
  startedAt: number;
  fraction: number;
  cancel(): void;
}

export interface Outcome {
  /** Stands for the settings, which decide every figure. */
  id: string;
  study: PaperStudy;
  complete: boolean;
  saved?: boolean;
}

export const running = signal<Running>();
/** Of every run that finished any method, the latest first. */
export const outcomes = signal<Outcome[]>([]);
export const failure = signal<string>();

// A quick run is cheap to repeat, and a full one is not.
askBeforeLeaving(
  () =>
    running.value !== undefined ||
    outcomes.value.some(({ study, saved }) => study.effort === "full" && !saved),
);

export function markSaved(outcome: Outcome): void {
  outcomes.value = outcomes.value.map((other) => (other === outcome ? { ...other, saved: true } : other));
}

const methodCount = ({ study }: Outcome): number => study.tables[0].methods.length;

/** A second run of the same settings takes the place of the first only once it has come further. */
function record(outcome: Outcome): void {
  const earlier = outcomes.value.find(({ id }) => id === outcome.id);
  const stays = earlier && (earlier.complete || methodCount(earlier) > methodCount(outcome));
  outcomes.value = [stays ? earlier : outcome, ...outcomes.value.filter((other) => other !== earlier)];
}

export async function startStudy(input: PaperStudyInput): Promise<void> {
  const stop = new AbortController();
  const id = JSON.stringify(input);
  const started: Running = { id, startedAt: performance.now(), fraction: 0, cancel: () => stop.abort() };
  running.value = started;
  failure.value = undefined;
  try {
    const study = await runPaperStudy(input, {
      pool,
      signal: stop.signal,
      onProgress: ({ fraction }) => (running.value = { ...started, fraction }),
      onResult: (part) => record({ id, study: part, complete: false }),
    });
    record({ id, study, complete: true });
  } catch (error) {
    if (!stop.signal.aborted) failure.value = messageOf(error);
  }
  running.value = undefined;
}
