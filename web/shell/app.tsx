import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { TrainBar } from "../parts/train-bar.tsx";
import { SecondFileQuestion } from "../reader/second-file.tsx";
import { loaded } from "../reader.ts";
import { type Section, section } from "../state/route.ts";
import { Button, messageOf, Notice } from "../ui/index.ts";
import { Colophon } from "./colophon.tsx";
import { Masthead, titles } from "./masthead.tsx";
import { screens } from "./screens.ts";
import { Welcome } from "./welcome.tsx";

/** The state lives outside the screens, so one that fails to draw takes nothing with it. */
function Screen({ of }: { of: Section }): JSX.Element | undefined {
  const [fault, retry] = useErrorBoundary((error) => console.error(error));
  const Shown = screens[of];
  if (!fault) return Shown && <Shown />;
  return (
    <Notice
      tone="error"
      title="This screen could not be drawn"
      actions={<Button onClick={retry}>Try again</Button>}
    >
      Your data and results are still here. {messageOf(fault)}
    </Notice>
  );
}

export function App(): JSX.Element {
  const current = section.value;
  const main = useRef<HTMLElement>(null);
  const previous = useRef(current);
  // Before the paint: any later, this would take the focus from a field that the user has already reached.
  useLayoutEffect(() => {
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
        {current === "data" && !loaded.value && <Welcome />}
        <Screen key={current} of={current} />
        <TrainBar />
      </main>
      <SecondFileQuestion />
      <Colophon />
    </>
  );
}
