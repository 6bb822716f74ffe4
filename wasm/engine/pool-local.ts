import { SurvsvmError } from "../error.ts";
import { type Core, loadCore } from "./core.ts";
import { isBreakdown } from "./messages.ts";
import type { Pool, RunOptions } from "./pool.ts";

let loading: Promise<Core> | undefined;

/** How long calls may follow one another before timers and input get a turn, in milliseconds. */
const TURN = 50;

/** A pool that works on the calling thread. An abort takes effect between calls. */
export function localPool(): Pool {
  let paused = performance.now();
  return {
    size: 1,
    memory: 2 ** 32,
    async run<Result>(operation: string, input: object, { signal, shared }: RunOptions = {}) {
      if (performance.now() - paused > TURN) {
        await new Promise((resume) => setTimeout(resume));
        paused = performance.now();
      }
      loading ??= loadCore();
      const core = await loading.catch((error) => {
        loading = undefined;
        throw error;
      });
      signal?.throwIfAborted();
      try {
        return core.call<Result>(operation, { ...shared, ...input });
      } catch (error) {
        if (error instanceof SurvsvmError && isBreakdown(error)) loading = undefined;
        throw error;
      }
    },
    close() {},
  };
}
