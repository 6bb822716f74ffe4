import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Notice } from "./surfaces.tsx";

/** A component whose code is fetched when it is first shown. */
export function lazily(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | "failed">();
  return function Lazy() {
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded === "failed")
      return <Notice tone="error">This part of the app could not be fetched. Check the connection.</Notice>;
    return Loaded ? <Loaded /> : <p class="muted">Loading…</p>;
  };
}
