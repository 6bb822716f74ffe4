import { type Diagnostic, SurvsvmError } from "../error.ts";
import { isBreakdown, type WorkerReply, type WorkerRequest } from "./messages.ts";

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

/** Declared as a method, so that a handler of the browser's fuller event fits without naming a type of the DOM. */
type Handler<Event> = { handle(event: Event): void }["handle"];

/** What the pool needs of a worker that runs worker.ts. A browser's `Worker` has it. */
export interface PoolWorker {
  postMessage(request: WorkerRequest): void;
  terminate(): unknown;
  onmessage: Handler<{ data: WorkerReply }> | null;
  onerror: Handler<{ message?: string }> | null;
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
  /** How many workers it has broken, with no other to blame. */
  faults: number;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

interface Slot {
  worker: PoolWorker;
  call?: Call;
  shared?: WeakRef<object>;
  heap: number;
}

export const MOST_WORKERS = 8;

/** Only ending a worker frees its heap. One past this size is ended after its call. */
const HUGE_HEAP = 2 ** 30;
/** One past this size is ended when the pool has had nothing to do for `REST` milliseconds. */
const LARGE_HEAP = 2 ** 26;
const REST = 5000;

class WorkerPool implements Pool {
  readonly size: number;
  readonly memory: number;
  readonly #spawn: () => PoolWorker;
  readonly #slots = new Set<Slot>();
  #waiting: Call[] = [];
  /** How many workers there may be: `size`, or fewer from a breakdown until the pool has rested. */
  #room: number;
  #resting?: ReturnType<typeof setTimeout>;

  constructor(spawn: () => PoolWorker, { size, memory }: PoolLimits) {
    const device: { hardwareConcurrency?: number; deviceMemory?: number } = globalThis.navigator ?? {};
    this.size = size ?? Math.min(device.hardwareConcurrency ?? 2, MOST_WORKERS);
    this.memory = memory ?? ((device.deviceMemory ?? 4) * 2 ** 30) / 2;
    if (!(this.size >= 1 && this.memory > 0))
      throw new SurvsvmError("bad_input", "A pool's size must be at least 1, and its memory above 0.");
    this.#room = this.size;
    this.#spawn = spawn;
  }

  async run<Result>(operation: string, input: object, options: RunOptions = {}): Promise<Result> {
    const { signal } = options;
    signal?.throwIfAborted();
    signal?.addEventListener("abort", this.#abort);
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.#waiting.push({ operation, input, ...options, faults: 0, resolve, reject });
        this.#dispatch();
      });
    } finally {
      if (!this.#calls().some((call) => call.signal === signal))
        signal?.removeEventListener("abort", this.#abort);
    }
  }

  close(): void {
    this.#cancel(() => new DOMException("The pool was closed.", "AbortError"));
    for (const slot of this.#slots) this.#retire(slot);
  }

  /** One listener serves all the calls of a signal, as Node warns of a leak at the eleventh. */
  readonly #abort = (): void => this.#cancel(({ signal }) => signal?.reason);

  #calls(): Call[] {
    return [...this.#waiting, ...[...this.#slots].flatMap(({ call }) => call ?? [])];
  }

  /** Rejects each call for which there is a reason. */
  #cancel(reasonFor: (call: Call) => unknown): void {
    const cancelled = new Set(this.#calls().filter((call) => reasonFor(call) !== undefined));
    for (const call of cancelled) call.reject(reasonFor(call));
    this.#waiting = this.#waiting.filter((call) => !cancelled.has(call));
    for (const slot of this.#slots) if (slot.call && cancelled.has(slot.call)) this.#retire(slot);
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
      if (!idle && this.#slots.size >= this.#room) break;
      const [call] = this.#waiting.splice(0, 1);
      try {
        this.#send(idle ?? this.#startWorker(), call);
      } catch (error) {
        call.reject(error);
      }
    }
    clearTimeout(this.#resting);
    if (this.#calls().length > 0) return;
    this.#resting = setTimeout(() => this.#rest(), REST);
    // In Node, the wait must not keep the process alive.
    this.#resting.unref?.();
  }

  #rest(): void {
    this.#room = this.size;
    for (const slot of this.#slots) if (slot.heap > LARGE_HEAP) this.#retire(slot);
  }

  #send(slot: Slot, call: Call): void {
    const { operation, input, shared } = call;
    const held = shared !== undefined && slot.shared?.deref() === shared;
    slot.worker.postMessage(held ? { operation, input } : { operation, input, shared: shared ?? null });
    if (shared) slot.shared = new WeakRef(shared);
    slot.call = call;
  }

  #receive(slot: Slot, reply: WorkerReply): void {
    if ("value" in reply) {
      slot.call?.resolve(reply.value);
      slot.heap = reply.heap;
    } else if (isBreakdown(reply.error)) this.#breakDown(slot, reply.error);
    else slot.call?.reject(new SurvsvmError(reply.error.code, reply.error.message));
    slot.call = undefined;
    if (slot.heap > HUGE_HEAP) this.#retire(slot);
    this.#dispatch();
  }

  /**
   * A worker keeps no state, so its call can run again. The device may have no memory for so many workers, or no
   * network to fetch another, so those that are left take the call on. It fails when it has broken two unaided.
   */
  #breakDown(slot: Slot, { code, message }: Diagnostic): void {
    const { call } = slot;
    this.#retire(slot);
    if (!call) return;
    const crowded = code !== "internal" && this.#slots.size > 0;
    if (crowded) this.#room = this.#slots.size;
    if (crowded || ++call.faults < 2) this.#waiting.unshift(call);
    else {
      this.#room = this.size;
      call.reject(new SurvsvmError(code, message));
    }
  }

  #startWorker(): Slot {
    const slot: Slot = { worker: this.#spawn(), heap: 0 };
    slot.worker.onmessage = ({ data }) => this.#receive(slot, data);
    // A browser gives no message for a script that it could not fetch.
    slot.worker.onerror = ({ message }) =>
      this.#receive(slot, {
        error: {
          code: "worker_crashed",
          message: message
            ? `A worker stopped: ${message}.`
            : "A worker could not start. Check the connection.",
        },
      });
    this.#slots.add(slot);
    return slot;
  }
}

/** A pool of workers that `spawn` makes from worker.ts, each when it is first needed. */
export function workerPool(spawn: () => PoolWorker, limits: PoolLimits = {}): Pool {
  return new WorkerPool(spawn, limits);
}
