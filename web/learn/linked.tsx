import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { shorten } from "../charts/drawing/axes.ts";
import { linkTo, replaceSectionState, sectionState } from "../state/route.ts";
import { Button, Notice } from "../ui/index.ts";
import { type Linkable, type LinkSchema, readQuery, writeQuery } from "./link.ts";

/** Browsers refuse a page that rewrites its address many times a second. */
const addressDelay = 400;

export interface Linked<State> {
  state: State;
  change(part: Partial<State>): void;
  /** Goes back to how the page opens, and applies `part` to that. */
  restart(part?: Partial<State>): void;
  /** What follows the section's name in a link to this state. */
  address: string;
  ignored: string[];
}

/** State that lives in the page's address. It never holds a user's own data. */
export function useLinked<State extends Linkable>(schema: LinkSchema<State>, initial: State): Linked<State> {
  const current = sectionState.value;
  const [path] = current.split("?");
  const fromLink = useMemo(() => readQuery(current.slice(path.length), schema, initial), [current]);
  const [draft, setDraft] = useState<{ over: string; state: State }>();
  const latest = (pending: typeof draft): State =>
    pending?.over === current ? pending.state : fromLink.state;
  const state = latest(draft);
  const address = path + writeQuery(state, initial);
  useEffect(() => {
    if (!draft) return;
    const timer = setTimeout(() => {
      // A link may just have been followed, and the route hears of that only later.
      if (location.hash === linkTo("learn", draft.over)) replaceSectionState(address);
      setDraft((pending) => (pending === draft ? undefined : pending && { ...pending, over: address }));
    }, addressDelay);
    return () => clearTimeout(timer);
  }, [draft]);
  return {
    state,
    change: (part) => setDraft((pending) => ({ over: current, state: { ...latest(pending), ...part } })),
    restart: (part) => setDraft({ over: current, state: { ...initial, ...part } }),
    address,
    ignored: fromLink.ignored,
  };
}

type Link = Pick<Linked<never>, "address" | "ignored"> & { restart(): void };

export function LinkButtons({ link }: { link: Link }): JSX.Element {
  const [copied, setCopied] = useState<{ address: string; done: boolean }>();
  async function copy(): Promise<void> {
    const { address } = link;
    try {
      await navigator.clipboard.writeText(new URL(linkTo("learn", address), location.href).href);
      setCopied({ address, done: true });
    } catch {
      setCopied({ address, done: false });
    }
  }
  return (
    <div class="row">
      <Button compact aria-live="polite" onClick={copy}>
        {copied?.address !== link.address
          ? "Copy link"
          : copied.done
            ? "Copied"
            : "Copy it from the address bar"}
      </Button>
      <Button compact onClick={() => link.restart()}>
        Start again
      </Button>
    </div>
  );
}

export function LinkProblems({ link: { ignored } }: { link: Link }): JSX.Element | null {
  if (ignored.length === 0) return null;
  return (
    <Notice tone="warning">
      Part of this link was not understood and was left out: {shorten(ignored.join(", "), 100)}.
    </Notice>
  );
}
