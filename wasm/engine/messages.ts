// What passes between a pool and its workers.
import type { Diagnostic } from "../error.ts";

export interface WorkerRequest {
  operation: string;
  input: object;
  /** Absent if the worker already holds it; null if this call has none. */
  shared?: object | null;
}

export type WorkerReply =
  /** `heap` is the most bytes that the worker's core has held. WebAssembly never gives memory back. */
  { value: unknown; heap: number } | { error: Diagnostic };

/** Whether a call failed through no fault of its input, in a way that leaves its core unfit for another. */
export const isBreakdown = ({ code }: Diagnostic): boolean =>
  code === "internal" || code === "out_of_memory" || code === "worker_crashed";
