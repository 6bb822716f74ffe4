import { type Diagnostic, SurvsvmError } from "../error.ts";
import createModule from "../generated/core.js";

/** The compiled C++ core, on the calling thread. It keeps no state between calls. */
export interface Core {
  /** Runs one operation of wasm/bindings. Columns cross as Float64Array; everything is copied. */
  call<Result>(operation: string, input: unknown): Result;
  /** Bytes now allocated, and the most that the heap has held. */
  heap(): { used: number; peak: number };
}

export async function loadCore(): Promise<Core> {
  const module = await createModule();
  return {
    call<Result>(operation: string, input: unknown): Result {
      const { value, error }: { value: Result; error?: Diagnostic } = module.call(operation, input);
      if (error) throw new SurvsvmError(error.code, error.message);
      return value;
    },
    heap: () => module.heap(),
  };
}
