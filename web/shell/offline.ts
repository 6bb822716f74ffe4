// The service worker keeps the app's own files, and nothing else, for use without a network.
import { signal } from "@preact/signals";

export const isSingleFile = import.meta.env.MODE === "single";

export const offline = signal<"unavailable" | "ready" | "update-waiting">("unavailable");

/** The first screen and its example get the network to themselves for this long. */
const HEAD_START_MS = 3000;

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const report = (): void => {
    if (registration.active) offline.value = registration.waiting ? "update-waiting" : "ready";
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", report);
  registration.addEventListener("updatefound", watch);
  watch();
  report();
}

export function keepForOffline(): void {
  if (isSingleFile || import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  // A private window may refuse; the app then simply needs the network.
  setTimeout(() => register().catch(() => {}), HEAD_START_MS);
}
