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
  // Wherever a failed import is shown, it has these words in place of the browser's.
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = "A part of the app could not be fetched. Check the connection.";
  });
  if (isSingleFile || import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  // A private window may refuse; the app then simply needs the network.
  const attempt = () => register().catch(() => {});
  setTimeout(attempt, HEAD_START_MS);
  addEventListener("online", () => offline.value === "unavailable" && attempt());
}
