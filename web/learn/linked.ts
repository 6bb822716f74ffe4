import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { linkTo, replaceSectionState, sectionState } from "../state/route.ts";
import { type Linkable, type LinkSchema, readQuery, writeQuery } from "./link.ts";

/** Browsers refuse a page that rewrites its address many times a second. */
const addressDelay = 400;
/** Changes to the same settings that come closer than this are one gesture, such as a drag. */
const gesturePause = 700;
const mostUndos = 100;

export interface Linked<State> {
  state: State;
  change(part: Partial<State>): void;
  /** Goes back to how the page opens, and applies `part` to that. */
  restart(part?: Partial<State>): void;
  /** Takes back the last gesture, if there is one. */
  undo?(): void;
  /** What follows the section's name in a link to this state. */
  address: string;
  /** The parts of the link that were left out. */
  ignored: string[];
}

type Update<State> = (state: State) => State;

function useInAddress<State extends Linkable>(schema: LinkSchema<State>, initial: State) {
  const current = sectionState.value;
  const [path] = current.split("?");
  const fromLink = useMemo(() => readQuery(current.slice(path.length), schema, initial), [current]);
  // A change that the address does not hold yet. It is void once a link leads away from the address it is over.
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
  const update = (next: Update<State>): void =>
    setDraft((pending) => ({ over: current, state: next(latest(pending)) }));
  return { state, update, address, ignored: fromLink.ignored };
}

/** State that lives in the page's address. It never holds a user's own data. */
export function useLinked<State extends Linkable>(schema: LinkSchema<State>, initial: State): Linked<State> {
  const { update, ...link } = useInAddress(schema, initial);
  const [past, setPast] = useState<State[]>([]);
  const gesture = useRef<{ names: string; at: number }>(undefined);
  const remember = (): void => setPast((states) => [...states, link.state].slice(-mostUndos));
  function jump(state: State): void {
    gesture.current = undefined;
    update(() => state);
  }
  function undo(): void {
    jump(past[past.length - 1]);
    setPast(past.slice(0, -1));
  }
  return {
    ...link,
    change(part) {
      const [last, now] = [gesture.current, { names: Object.keys(part).join(), at: performance.now() }];
      if (last?.names !== now.names || now.at - last.at > gesturePause) remember();
      gesture.current = now;
      update((state) => ({ ...state, ...part }));
    },
    restart(part) {
      const state = { ...initial, ...part };
      if (writeQuery(state, link.state) !== "") remember();
      jump(state);
    },
    undo: past.length > 0 ? undo : undefined,
  };
}
