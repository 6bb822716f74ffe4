// Turns the times that tasks have taken into the share of the work that is done.

/** Tasks of one `kind` take about equally long. */
export interface Work {
  kind?: string;
  /** A guess at its size beside that of other kinds, which serves until one of its kind has been timed. */
  weight?: number;
}

export interface TaskProgress {
  done: number;
  total: number;
  /** The share of the work that is done, by measured time. It never falls. */
  fraction: number;
  /** Null until a task has finished. */
  secondsLeft: number | null;
}

interface Timing {
  weight: number;
  waiting: number;
  done: number;
  seconds: number;
  /** When each running task began. */
  running: Map<Work, number>;
}

/** A task that has outlasted its estimate is taken to need this share of its time so far again. */
const OVERRUN = 0.1;

export class ProgressMeter {
  readonly #timings = new Map<string | undefined, Timing>();
  readonly #total: number;
  readonly #lanes: number;
  readonly #now: () => number;
  #done = 0;
  #fraction = 0;

  /** `lanes` tasks run at once; `now` is in seconds. */
  constructor(tasks: Work[], lanes: number, now = () => performance.now() / 1000) {
    this.#total = tasks.length;
    this.#lanes = lanes;
    this.#now = now;
    for (const task of tasks) this.#timing(task).waiting++;
  }

  /** Returns what to call when the task ends. */
  start(task: Work): () => void {
    const timing = this.#timing(task);
    const began = this.#now();
    timing.waiting--;
    timing.running.set(task, began);
    return () => {
      timing.running.delete(task);
      timing.seconds += this.#now() - began;
      timing.done++;
      this.#done++;
    };
  }

  read(): TaskProgress {
    const counts = { done: this.#done, total: this.#total };
    if (this.#done === this.#total) return { ...counts, fraction: 1, secondsLeft: 0 };
    if (this.#done === 0) return { ...counts, fraction: 0, secondsLeft: null };
    const timings = [...this.#timings.values()];
    const slowest = Math.max(
      ...timings.map(({ seconds, done, weight }) => (done > 0 ? seconds / done / weight : 0)),
    );
    let spent = 0;
    let left = 0;
    for (const { weight, waiting, done, seconds, running } of timings) {
      const elapsed = [...running.values()].map((began) => this.#now() - began);
      const pace = done > 0 ? seconds / done : Math.max(slowest * weight, ...elapsed);
      spent += elapsed.reduce((sum, time) => sum + time, seconds);
      left += elapsed.reduce((sum, time) => sum + Math.max(pace - time, OVERRUN * time), waiting * pace);
    }
    if (left > 0) this.#fraction = Math.max(this.#fraction, spent / (spent + left));
    return {
      ...counts,
      fraction: this.#fraction,
      secondsLeft: left / Math.min(this.#lanes, this.#total - this.#done),
    };
  }

  #timing({ kind, weight = 1 }: Work): Timing {
    const timing = this.#timings.get(kind) ?? { weight, waiting: 0, done: 0, seconds: 0, running: new Map() };
    this.#timings.set(kind, timing);
    return timing;
  }
}
