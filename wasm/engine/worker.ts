// The entry point of a pool's worker, in a browser or in Node.
import { SurvsvmError } from "../error.ts";
import { loadCore } from "./core.ts";
import type { WorkerReply, WorkerRequest } from "./pool.ts";

interface Port {
  postMessage(reply: WorkerReply): void;
  onmessage: ((event: MessageEvent<WorkerRequest>) => void) | null;
}

/** WebAssembly never gives memory back, so a worker whose heap has passed this size is replaced. */
const LARGE_HEAP = 2 ** 30;

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis) as Port;
const loading = loadCore();
let held: object = {};

async function answer({ operation, input, shared }: WorkerRequest): Promise<WorkerReply> {
  if (shared) held = shared;
  try {
    const core = await loading;
    const value = core.call(operation, shared === null ? input : { ...held, ...input });
    return { value, spent: core.heap().peak > LARGE_HEAP };
  } catch (error) {
    if (!(error instanceof SurvsvmError)) {
      return { error: { code: "internal", message: `${operation} failed: ${error}` }, spent: true };
    }
    return { error: { code: error.code, message: error.message }, spent: error.code === "out_of_memory" };
  }
}

port.onmessage = async ({ data }) => port.postMessage(await answer(data));
