// The entry point of a pool's worker, in a browser or in Node.
import { SurvsvmError } from "../error.ts";
import { loadCore } from "./core.ts";
import type { WorkerReply, WorkerRequest } from "./messages.ts";

interface Port {
  postMessage(reply: WorkerReply): void;
  onmessage: ((event: MessageEvent<WorkerRequest>) => void) | null;
  onmessageerror: (() => void) | null;
}

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis) as Port;
const loading = loadCore().catch((cause) => {
  throw new SurvsvmError("worker_crashed", `A worker could not load the WebAssembly module. ${cause}`);
});
// The first request reports the failure.
loading.catch(() => {});
let held: object = {};

/** A message that cannot be copied in or out is answered too, or its caller would wait for ever. */
function fail(error?: unknown): void {
  const { code, message } =
    error instanceof SurvsvmError
      ? error
      : { code: "out_of_memory", message: "There is not enough memory to copy the data between threads." };
  port.postMessage({ error: { code, message } });
}

async function answer({ operation, input, shared }: WorkerRequest): Promise<void> {
  if (shared) held = shared;
  const core = await loading;
  const value = core.call(operation, shared === null ? input : { ...held, ...input });
  port.postMessage({ value, heap: core.heap().peak });
}

port.onmessage = ({ data }) => answer(data).catch(fail);
port.onmessageerror = fail;
