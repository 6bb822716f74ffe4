import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./button.tsx";
import { messageOf } from "./format.ts";
import { Notice } from "./surfaces.tsx";

/** A component whose code is fetched when it is first shown. */
export function lazily(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType>();
  const problem = signal<string>();
  function attempt(): void {
    problem.value = undefined;
    load().then(
      (component) => (loaded.value = component),
      (error) => (problem.value = messageOf(error)),
    );
  }
  return function Lazy() {
    useEffect(attempt, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded />;
    if (!problem.value) return <p class="muted">Loading…</p>;
    // Firefox, for one, never asks twice for a module.
    return (
      <Notice tone="error" actions={<Button onClick={attempt}>Try again</Button>}>
        {problem.value} If trying again does not help, save your work and reload the page.
      </Notice>
    );
  };
}
