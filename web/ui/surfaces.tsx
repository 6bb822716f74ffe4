import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

interface Headed {
  title?: ComponentChildren;
  /** A sentence under the title. */
  lead?: ComponentChildren;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

function Heading({ level: Level, title, lead, actions }: Headed & { level: "h1" | "h2" }): JSX.Element {
  return (
    <div class="heading">
      <div class="stack">
        <Level>{title}</Level>
        {lead && <p class={Level === "h1" ? "muted prose" : "muted prose small"}>{lead}</p>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** A screen: its one h1, then its cards. */
export function Page({ children, ...heading }: Headed): JSX.Element {
  return (
    <>
      <Heading level="h1" {...heading} />
      {children}
    </>
  );
}

/** A `busy` card shows an answer that is about to be replaced, and fades if that takes a while. */
export function Card({ children, busy, ...heading }: Headed & { busy?: boolean }): JSX.Element {
  return (
    <section class="card stack" aria-busy={busy}>
      {heading.title && <Heading level="h2" {...heading} />}
      {children}
    </section>
  );
}

/** A heading over several cards. */
export function Section({ children, ...heading }: Headed): JSX.Element {
  return (
    <section class="section stack">
      <Heading level="h2" {...heading} />
      {children}
    </section>
  );
}

export type Tone = "info" | "success" | "warning" | "error";

export function Notice({ tone = "info", title, actions, children }: Headed & { tone?: Tone }): JSX.Element {
  return (
    <div class="notice" data-tone={tone} role={tone === "error" ? "alert" : undefined}>
      <div class="stack">
        {title && <strong class="notice-title">{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

export function Badge({
  tone = "info",
  children,
}: {
  tone?: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export interface Fact {
  label: ComponentChildren;
  value: ComponentChildren;
  note?: ComponentChildren;
}

/** A row of headline numbers. */
export function Facts({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(({ label, value, note }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd class="fact-value">{value}</dd>
          {note && <dd class="fact-note">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** Folds its children away, and draws them only while it is open. */
export function Disclosure(props: { summary: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}

/** A modal question, open for as long as it is drawn. Escape calls `onClose`. */
export function Dialog({ title, actions, children, onClose }: Headed & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
        <div class="row">{actions}</div>
      </div>
    </dialog>
  );
}
