import type { ComponentChildren, JSX } from "preact";
import { useContext, useId } from "preact/hooks";
import { glossary, type TermName } from "./glossary.ts";
import { OnPaper } from "./paper.ts";

/** A word that explains itself when it is pressed. It is a button, so it cannot stand inside a label. */
export function Term({ name, children }: { name: TermName; children?: ComponentChildren }): JSX.Element {
  const id = useId();
  if (useContext(OnPaper)) return <>{children ?? name}</>;
  return (
    <>
      <button type="button" class="term" popovertarget={id}>
        {children ?? name}
      </button>
      <span id={id} class="term-text" popover="auto">
        {glossary[name]}
      </span>
    </>
  );
}
