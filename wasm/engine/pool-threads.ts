import { MOST_WORKERS, type Pool, type PoolLimits, type PoolWorker, workerPool } from "./pool.ts";

/** The package's bundles all lie in one folder, beside the worker's. */
const WORKER_FILE = "./worker.js";

/** A Node thread that keeps the process alive only while it is working. */
function spawnThread(): PoolWorker {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // Options such as --input-type describe the caller's script, and would stop the thread's.
  const thread = new Worker(new URL(WORKER_FILE, import.meta.url), { execArgv: [] });
  const worker: PoolWorker = {
    postMessage(request) {
      thread.postMessage(request);
      thread.ref();
    },
    terminate: () => thread.terminate(),
    onmessage: null,
    onerror: null,
  };
  thread.on("message", (data) => {
    thread.unref();
    worker.onmessage?.({ data });
  });
  const crash = (error: { message: string }) => worker.onerror?.(error);
  thread.on("error", crash);
  thread.on("messageerror", crash);
  thread.on("exit", (status) => crash({ message: `it ended with status ${status}` }));
  return worker;
}

/** A pool of Node threads: by default one per core, up to 8, within half of the machine's memory. */
export function threadPool({ size, memory }: PoolLimits = {}): Pool {
  const os = process.getBuiltinModule("node:os");
  return workerPool(spawnThread, {
    size: size ?? Math.min(os.availableParallelism(), MOST_WORKERS),
    memory: memory ?? Math.min(os.totalmem(), process.constrainedMemory() || Infinity) / 2,
  });
}
