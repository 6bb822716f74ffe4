// A file in a worker of its own. Closing the worker cancels its work and frees its memory at once.
import { type Remote, wrap } from "comlink";
import type { Interpretation } from "../../wasm/table/interpretation.ts";
import { unpackCohort } from "./packing.ts";
import type { PackedInterpretation, Reader } from "./worker.ts";
import ReaderWorker from "./worker.ts?worker";

export type Request<Answer> = (reader: Remote<Reader>) => Promise<Answer>;

export interface Session {
  /** Rejects if the worker fails or is closed first. After a failure, the next question starts a new worker. */
  ask<Answer>(question: Request<Answer>): Promise<Answer>;
  close(): void;
}

const CANCELLED = "Reading was cancelled.";
const NO_MEMORY =
  "There is not enough memory to read it. Save a copy with only the rows and columns that you need.";

/** The browser's own words for these name neither the cause nor the remedy. */
function explained(error: Error): Error {
  if (["NotReadableError", "NotFoundError", "AbortError"].includes(error.name))
    return new Error("The file has been changed or moved since you chose it. Choose it again.");
  return /allocation failed|out of memory/i.test(error.message) ? new Error(NO_MEMORY) : error;
}

/** A browser gives no message for a script that it could not fetch. */
const stoppage = ({ message }: ErrorEvent): string =>
  message
    ? "The reader stopped, perhaps for lack of memory."
    : "The reader could not start. Check the connection.";

export function openSession(file: Blob | string): Session {
  let running: { worker: Worker; reader: Remote<Reader> } | undefined;
  let closed = false;
  // A promise that outlived each call would keep every answer alive, so the calls are told one by one.
  const waiting = new Set<(error: Error) => void>();
  function end(message: string): void {
    running?.worker.terminate();
    running = undefined;
    for (const reject of waiting) reject(new Error(message));
    waiting.clear();
  }
  function start(): NonNullable<typeof running> {
    const worker = new ReaderWorker();
    worker.addEventListener("error", (event) => end(stoppage(event)));
    worker.addEventListener("messageerror", () => end(NO_MEMORY));
    const reader = wrap<Reader>(worker);
    reader.hold(file);
    return { worker, reader };
  }
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (closed) return reject(new Error(CANCELLED));
        running ??= start();
        waiting.add(reject);
        question(running.reader)
          .then(resolve, (error) => reject(explained(error)))
          .finally(() => waiting.delete(reject));
      }),
    close() {
      closed = true;
      end(CANCELLED);
    },
  };
}

export function unpacked(read: PackedInterpretation): Interpretation {
  return { ...read, cohort: read.cohort && unpackCohort(read.cohort) };
}
