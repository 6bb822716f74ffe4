// Settings as the query of a link. A link is typed or sent by anyone, so each part is checked on the way in.
import type * as z from "zod";

export type Linkable = Record<string, string | number | boolean>;
export type LinkSchema<State extends Linkable> = { [Name in keyof State]: z.ZodType<State[Name]> };

/** Only what differs from `initial`, so that links stay short. */
export function writeQuery<State extends Linkable>(state: State, initial: State): string {
  const changed = Object.entries(state).filter(([name, value]) => value !== initial[name]);
  return changed.length > 0
    ? `?${new URLSearchParams(changed.map(([name, value]) => [name, String(value)]))}`
    : "";
}

function asKindOf(example: unknown, text: string): unknown {
  if (typeof example === "number") return text.trim() === "" ? NaN : Number(text);
  return typeof example === "boolean" && /^(true|false)$/.test(text) ? text === "true" : text;
}

/** A part that is unknown or out of range is named in `ignored`, and the rest still applies. */
export function readQuery<State extends Linkable>(
  query: string,
  schema: LinkSchema<State>,
  initial: State,
): { state: State; ignored: string[] } {
  const state: Linkable = { ...initial };
  const ignored = new Set<string>();
  for (const [name, text] of new URLSearchParams(query)) {
    const check = Object.hasOwn(schema, name) ? schema[name] : undefined;
    const parsed = check?.safeParse(asKindOf(initial[name], text));
    if (parsed?.success) state[name] = parsed.data;
    else ignored.add(name);
  }
  return { state: state as State, ignored: [...ignored] };
}
