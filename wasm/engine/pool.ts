import { type Diagnostic, SurvsvmError } from "../error.ts";

export interface RunOptions {
  /** Aborting ends the call at once, by ending its worker, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Further fields of the input that many calls have in common. A worker is sent the same object only once. */
  shared?: object;
}

/** Runs operations of the core, in the order asked. */
export interface Pool {
  /** The most calls that run at once. */
  readonly size: number;
  /** Bytes that the calls running at once may take together. */
  readonly memory: number;
  run<Result>(operation: string, input: object, options?: RunOptions): Promise<Result>;
  /** Ends every worker and rejects unfinished calls. A later call starts new workers. */
  close(): void;
}

export interface WorkerRequest {
  operation: string;
  input: object;
  /** Absent if the worker already holds it; null if this call has none. */
  shared?: object | null;
}

export interface WorkerReply {
  value?: unknown;
  error?: Diagnostic;
  /** The worker's core has trapped or has grown large, and should be replaced. */
  spent: boolean;
}

/** What the pool needs of a worker that runs worker.ts. A browser's `Worker` has it. */
export interface PoolWorker {
  postMessage(request: WorkerRequest): void;
  terminate(): unknown;
  onmessage: ((event: MessageEvent<WorkerReply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

export interface PoolLimits {
  /** By default one per core, up to 8. */
  size?: number;
  /** By default half of what the browser reports, or 2 GB. */
  memory?: number;
}

interface Call extends RunOptions {
  operation: string;
  input: object;
  crashes: number;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

interface Slot {
  worker: PoolWorker;
  call?: Call;
  shared?: WeakRef<object>;
}

export const MOST_WORKERS = 8;

class WorkerPool implements Pool {
  readonly size: number;
  readonly memory: number;
  readonly #spawn: () => PoolWorker;
  readonly #slots = new Set<Slot>();
  #waiting: Call[] = [];

  constructor(spawn: () => PoolWorker, { size, memory }: PoolLimits) {
    const device: { hardwareConcurrency?: number; deviceMemory?: number } = globalThis.navigator ?? {};
    this.size = size ?? Math.min(device.hardwareConcurrency ?? 2, MOST_WORKERS);
    this.memory = memory ?? ((device.deviceMemory ?? 4) * 2 ** 30) / 2;
    this.#spawn = spawn;
  }

  async run<Result>(operation: string, input: object, options: RunOptions = {}): Promise<Result> {
    const { signal } = options;
    signal?.throwIfAborted();
    let abort = () => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        const call: Call = { operation, input, ...options, crashes: 0, resolve, reject };
        abort = () => this.#cancel((other) => other.signal === signal, signal?.reason);
        signal?.addEventListener("abort", abort);
        this.#waiting.push(call);
        this.#dispatch();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  close(): void {
    this.#cancel(() => true, new DOMException("The pool was closed.", "AbortError"));
    for (const slot of this.#slots) this.#retire(slot);
  }

  #cancel(matches: (call: Call) => boolean, reason: unknown): void {
    for (const call of this.#waiting.filter(matches)) call.reject(reason);
    this.#waiting = this.#waiting.filter((call) => !matches(call));
    for (const slot of this.#slots) {
      if (!slot.call || !matches(slot.call)) continue;
      slot.call.reject(reason);
      this.#retire(slot);
    }
    this.#dispatch();
  }

  #retire(slot: Slot): void {
    slot.worker.onmessage = null;
    slot.worker.onerror = null;
    slot.worker.terminate();
    this.#slots.delete(slot);
  }

  #dispatch(): void {
    while (this.#waiting.length > 0) {
      const idle = [...this.#slots].find((slot) => !slot.call);
      if (!idle && this.#slots.size >= this.size) return;
      const [call] = this.#waiting.splice(0, 1);
      try {
        this.#send(idle ?? this.#startWorker(), call);
      } catch (error) {
        call.reject(error);
      }
    }
  }

  #send(slot: Slot, call: Call): void {
    const { operation, input, shared } = call;
    const held = shared !== undefined && slot.shared?.deref() === shared;
    slot.worker.postMessage(held ? { operation, input } : { operation, input, shared: shared ?? null });
    if (shared) slot.shared = new WeakRef(shared);
    slot.call = call;
  }

  #startWorker(): Slot {
    const slot: Slot = { worker: this.#spawn() };
    slot.worker.onmessage = ({ data: { value, error, spent } }) => {
      if (error) slot.call?.reject(new SurvsvmError(error.code, error.message));
      else slot.call?.resolve(value);
      slot.call = undefined;
      if (spent) this.#retire(slot);
      this.#dispatch();
    };
    // A worker keeps no state, so its call can start again on a new one. A second crash is the call's own doing.
    slot.worker.onerror = ({ message }) => {
      const { call } = slot;
      this.#retire(slot);
      if (call && call.crashes++ === 0) this.#waiting.unshift(call);
      else
        call?.reject(
          new SurvsvmError("worker_crashed", `A worker stopped: ${message ?? "it could not start"}.`),
        );
      this.#dispatch();
    };
    this.#slots.add(slot);
    return slot;
  }
}

/** A pool of workers that `spawn` makes from worker.ts, each when it is first needed. */
export function workerPool(spawn: () => PoolWorker, limits: PoolLimits = {}): Pool {
  return new WorkerPool(spawn, limits);
}
