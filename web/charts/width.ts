import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A reference to give an element, and that element's width in whole pixels: 0 until it is laid out. */
export function useWidth<Target extends Element>(): [RefObject<Target | null>, number] {
  const target = useRef<Target>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (target.current) observer.observe(target.current);
    return () => observer.disconnect();
  }, []);
  return [target, width];
}
