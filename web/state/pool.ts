// Every call of the core goes to a worker, so the page never waits for one. Workers start when first needed.
import { workerPool } from "../../wasm/engine/pool.ts";
import CoreWorker from "../../wasm/engine/worker.ts?worker";

/** For long work, on every core. */
export const pool = workerPool(() => new CoreWorker());

/** For calls that someone is watching, such as a curve or a prediction, which must not queue behind long work. */
export const quickPool = workerPool(() => new CoreWorker(), { size: 1 });
