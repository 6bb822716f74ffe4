// The frame of every live figure: controls at the side, and beside them what the core makes of their settings.
import type { ComponentChildren, JSX } from "preact";
import { Notice, useAsync } from "../ui/index.ts";
import "./panel.css";

export interface Live<Value> {
  /** The latest answer, which stays while the next is worked out. */
  value?: Value;
  problem?: string;
  /** Whether the answer to the present settings is still to come. */
  busy: boolean;
}

/** Works something out again whenever `settings` differ in value. */
export function useLive<Value>(work: () => Promise<Value>, settings: unknown): Live<Value> {
  const wanted = JSON.stringify(settings);
  const { value: answer, problem } = useAsync(async () => ({ value: await work(), to: wanted }), [wanted]);
  return { value: answer?.value, problem, busy: !problem && answer?.to !== wanted };
}

interface PanelProps<Value> {
  live: Live<Value>;
  /** Two pictures, the first larger; two of one size; one; or one beside wide controls. */
  layout?: "uneven" | "even" | "single" | "single wide";
  controls: ComponentChildren;
  /** Elements of the classes panel-scores, panel-main, panel-editor and panel-detail. */
  children(value: Value): ComponentChildren;
}

export function Panel<Value>({
  live,
  layout = "uneven",
  controls,
  children,
}: PanelProps<Value>): JSX.Element {
  const { value, problem, busy } = live;
  return (
    <section class={`card panel ${layout}`} aria-busy={busy}>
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
