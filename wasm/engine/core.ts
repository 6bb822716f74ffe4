import { type Diagnostic, SurvsvmError } from "../error.ts";
import createModule from "../generated/core.js";

/** The compiled C++ core, on the calling thread. It keeps no state between calls. */
export interface Core {
  /** Runs one operation of wasm/bindings. Columns cross as Float64Array; everything is copied. */
  call<Result>(operation: string, input: unknown): Result;
  /** Bytes now allocated, and the most that the heap has held. */
  heap(): { used: number; peak: number };
}

/** What a call threw on its way into or out of an operation, where the core codes no errors. */
function escaped(operation: string, thrown: unknown): SurvsvmError {
  // Copying throws no C++ exception but bad_alloc, and a C++ exception is no Error.
  const starved = !(thrown instanceof Error) || /allocation failed|out of memory/i.test(thrown.message);
  return starved
    ? new SurvsvmError("out_of_memory", "There is not enough memory for this. Use fewer rows or columns.")
    : new SurvsvmError("internal", `${operation} failed: ${thrown}`);
}

export async function loadCore(): Promise<Core> {
  const module = await createModule();
  return {
    call<Result>(operation: string, input: unknown): Result {
      let reply: { value: Result; error?: Diagnostic };
      try {
        reply = module.call(operation, input);
      } catch (thrown) {
        throw escaped(operation, thrown);
      }
      if (reply.error) throw new SurvsvmError(reply.error.code, reply.error.message);
      return reply.value;
    },
    heap: () => module.heap(),
  };
}
