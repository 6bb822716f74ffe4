import type { Pool } from "../engine/pool.ts";

/** One call of the core. Tasks of one `kind` take about equally long. */
export interface Task<Result = unknown> {
  operation: string;
  input: object;
  kind?: string;
  /** A guess at its work beside that of other kinds, which serves until one of its kind has been timed. */
  weight?: number;
  /** Takes the result as soon as it is there. The next task of the same worker waits for it. */
  done(result: Result): void | Promise<void>;
  /** Takes a refusal or a crash. Without it, a failure ends the whole run. */
  failed?(error: unknown): void | Promise<void>;
}

export interface TaskProgress {
  done: number;
  total: number;
  /** The share of the work that is done, by measured time. It never falls. */
  fraction: number;
  /** Null until a task has finished. */
  secondsLeft: number | null;
}

export interface ScheduleOptions {
  pool: Pool;
  signal?: AbortSignal;
  shared?: object;
  /** Bytes that the largest task needs; fewer tasks then run at once if memory is short. */
  bytes?: number;
  onProgress?(progress: TaskProgress): void;
}

interface Timing {
  weight: number;
  total: number;
  done: number;
  seconds: number;
}

/** Seconds of work still to do. A kind that has not been timed counts as the slowest that has, by weight. */
function secondsOfWorkLeft(timings: Timing[]): number {
  const pace = ({ seconds, done }: Timing) => seconds / done;
  const slowest = Math.max(...timings.filter(({ done }) => done > 0).map((kind) => pace(kind) / kind.weight));
  return timings.reduce(
    (sum, kind) => sum + (kind.total - kind.done) * (kind.done ? pace(kind) : slowest * kind.weight),
    0,
  );
}

/** Runs tasks in order on a pool, and reports progress after each. */
export async function runTasks<Result>(tasks: Task<Result>[], options: ScheduleOptions): Promise<void> {
  const { pool, shared, bytes = 0, onProgress } = options;
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const lanes = Math.max(1, Math.min(pool.size, Math.floor(pool.memory / bytes)));
  const timings = new Map<string | undefined, Timing>();
  const queue = tasks.map((task) => {
    const timing = timings.get(task.kind) ?? { weight: task.weight ?? 1, total: 0, done: 0, seconds: 0 };
    timings.set(task.kind, timing);
    timing.total++;
    return { task, timing };
  });
  const progress: TaskProgress = { done: 0, total: tasks.length, fraction: 0, secondsLeft: null };
  let spent = 0;

  async function work(pending: Iterable<(typeof queue)[number]>): Promise<void> {
    for (const { task, timing } of pending) {
      const start = performance.now();
      await pool.run<Result>(task.operation, task.input, { signal, shared }).then(task.done, (error) => {
        if (signal.aborted || !task.failed) throw error;
        return task.failed(error);
      });
      signal.throwIfAborted();
      const seconds = (performance.now() - start) / 1000;
      timing.seconds += seconds;
      timing.done++;
      spent += seconds;
      const left = secondsOfWorkLeft([...timings.values()]);
      progress.done++;
      progress.fraction =
        left > 0 ? Math.max(progress.fraction, spent / (spent + left)) : progress.done / progress.total;
      progress.secondsLeft = left / Math.max(1, Math.min(lanes, progress.total - progress.done));
      onProgress?.({ ...progress });
    }
  }

  onProgress?.({ ...progress });
  const pending = queue.values();
  try {
    await Promise.all(Array.from({ length: lanes }, () => work(pending)));
  } finally {
    stop.abort();
  }
}
