import type { Pool } from "../engine/pool.ts";
import { ProgressMeter, type TaskProgress, type Work } from "./progress.ts";

export type { TaskProgress };

/** One call of the core. */
export interface Task<Result = unknown> extends Work {
  operation: string;
  input: object;
  /** Takes the result as soon as it is there. The next task of the same worker waits for it. */
  done(result: Result): void | Promise<void>;
  /** Takes a refusal or a crash. Without it, a failure ends the whole run. */
  failed?(error: unknown): void | Promise<void>;
}

export interface ScheduleOptions {
  pool: Pool;
  signal?: AbortSignal;
  shared?: object;
  /** Bytes that the largest task needs; fewer tasks then run at once if memory is short. */
  bytes?: number;
  onProgress?(progress: TaskProgress): void;
}

/** Milliseconds between reports while long tasks run. */
const TICK = 1000;

/** Gives `work` a signal that follows `outer` and aborts when the work ends, so that no call outlives a failure. */
export async function scoped<Value>(
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const stop = new AbortController();
  try {
    return await work(outer ? AbortSignal.any([outer, stop.signal]) : stop.signal);
  } finally {
    stop.abort();
  }
}

/** Runs tasks in order on a pool, and reports progress after each and every second. */
export async function runTasks<Result>(tasks: Task<Result>[], options: ScheduleOptions): Promise<void> {
  const { pool, shared, bytes = 0, onProgress } = options;
  const lanes = Math.max(1, Math.min(pool.size, Math.floor(pool.memory / bytes)));
  const meter = new ProgressMeter(tasks, lanes);
  const report = () => onProgress?.(meter.read());
  const pending = tasks.values();

  async function work(signal: AbortSignal): Promise<void> {
    for (const task of pending) {
      const ended = meter.start(task);
      await pool.run<Result>(task.operation, task.input, { signal, shared }).then(task.done, (error) => {
        if (signal.aborted || !task.failed) throw error;
        return task.failed(error);
      });
      signal.throwIfAborted();
      ended();
      report();
    }
  }

  report();
  const ticking = setInterval(report, TICK);
  try {
    await scoped(options.signal, (signal) => Promise.all(Array.from({ length: lanes }, () => work(signal))));
  } finally {
    clearInterval(ticking);
  }
}
