import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "./format.ts";

export interface Answer<Value> {
  /** The latest answer, which stays while the next is worked out. */
  value?: Value;
  problem?: string;
  /** Whether `value` and `problem` answer to earlier inputs, or are still to come. */
  pending: boolean;
}

/**
 * Works something out again whenever `inputs` change: one call at a time, skipping inputs already replaced. The
 * signal aborts when the inputs are replaced or the component goes, for work that is too long to wait for.
 */
export function useAsync<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Answer<Value> {
  const turn = useMemo(() => new AbortController(), inputs);
  const [answer, setAnswer] = useState<{ value?: Value; problem?: string; turn?: AbortController }>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    const { signal } = turn;
    queue.current = queue.current.then(async () => {
      try {
        if (!signal.aborted) setAnswer({ value: await work(signal), turn });
      } catch (error) {
        if (!signal.aborted) setAnswer({ problem: messageOf(error), turn });
      }
    });
    return () => turn.abort();
  }, [turn]);
  return { value: answer.value, problem: answer.problem, pending: answer.turn !== turn };
}
