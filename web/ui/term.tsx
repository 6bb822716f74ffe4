import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { glossary, type TermName } from "./glossary.ts";

/** A word that explains itself when it is pressed. It is a button, so it cannot stand inside a label. */
export function Term({ name, children }: { name: TermName; children?: ComponentChildren }): JSX.Element {
  const id = useId();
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
