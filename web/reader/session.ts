// A file in a worker of its own. Closing the worker cancels its work and frees its memory at once.
import { type Remote, wrap } from "comlink";
import type { Interpretation } from "../../wasm/table/interpretation.ts";
import { unpackCohort } from "./packing.ts";
import type { PackedInterpretation, Reader } from "./worker.ts";
import ReaderWorker from "./worker.ts?worker";

export type Request<Answer> = (reader: Remote<Reader>) => Promise<Answer>;

export interface Session {
  /** Rejects if the worker fails or is closed first. */
  ask<Answer>(question: Request<Answer>): Promise<Answer>;
  close(): void;
}

export function openSession(file: Blob | string): Session {
  const worker = new ReaderWorker();
  const reader = wrap<Reader>(worker);
  // A promise that outlived each call would keep every answer alive, so the calls are told one by one.
  const waiting = new Set<(error: Error) => void>();
  let ended: Error | undefined;
  function end(message: string): void {
    ended = new Error(message);
    worker.terminate();
    for (const reject of waiting) reject(ended);
  }
  worker.addEventListener("error", () =>
    end("The reader stopped, perhaps for lack of memory. Open the file again."),
  );
  reader.hold(file);
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.add(reject);
        question(reader)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    close: () => end("Reading was cancelled."),
  };
}

export function unpacked(read: PackedInterpretation): Interpretation {
  return { ...read, cohort: read.cohort && unpackCohort(read.cohort) };
}
