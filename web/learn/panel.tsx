// The frame of every live figure: controls at the side, and beside them what the core makes of their settings.
import type { ComponentChildren, JSX } from "preact";
import { type Answer, Notice } from "../ui/index.ts";
import "./panel.css";

interface PanelProps<Value> {
  answer: Answer<Value>;
  /** Two pictures, the first larger; two of one size; one; or one beside wide controls. */
  layout?: "uneven" | "even" | "single" | "single wide";
  controls: ComponentChildren;
  /** Elements of the classes panel-scores, panel-main, panel-editor and panel-detail. */
  children(value: Value): ComponentChildren;
}

export function Panel<Value>({
  answer,
  layout = "uneven",
  controls,
  children,
}: PanelProps<Value>): JSX.Element {
  const { value, problem, pending } = answer;
  return (
    <section class={`card panel ${layout}`} aria-busy={pending}>
      <h2 class="visually-hidden">Live figure</h2>
      <div class="panel-controls">{controls}</div>
      {value ? (
        children(value)
      ) : (
        <div class="panel-main panel-waiting">
          {problem ? <Notice tone="error">{problem}</Notice> : <p class="muted">Working…</p>}
        </div>
      )}
    </section>
  );
}
