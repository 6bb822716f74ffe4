import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./format.ts";

export interface Answer<Value> {
  /** The latest answer, which stays while the next is worked out. */
  value?: Value;
  problem?: string;
}

/** Works something out again whenever `inputs` change: one call at a time, skipping inputs already replaced. */
export function useAsync<Value>(work: () => Promise<Value>, inputs: unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let current = true;
    queue.current = queue.current.then(async () => {
      try {
        if (current) setAnswer({ value: await work() });
      } catch (error) {
        setAnswer({ problem: messageOf(error) });
      }
    });
    return () => {
      current = false;
    };
  }, inputs);
  return answer;
}
