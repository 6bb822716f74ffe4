import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { section } from "../state/route.ts";
import { Masthead, titles } from "./masthead.tsx";
import { screens } from "./screens.ts";

export function App(): JSX.Element {
  const current = section.value;
  const Screen = screens[current];
  const main = useRef<HTMLElement>(null);
  const previous = useRef(current);
  useEffect(() => {
    document.title = `${titles[current]} · survsvm`;
    if (previous.current === current) return;
    previous.current = current;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [current]);

  return (
    <>
      <Masthead />
      <main ref={main} tabIndex={-1} class="page-width stack">
        {Screen && <Screen />}
      </main>
    </>
  );
}
