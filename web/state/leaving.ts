import { computed, effect } from "@preact/signals";

/** Has the browser ask before the page is left, for as long as the signals that `unsaved` reads make it true. */
export function askBeforeLeaving(unsaved: () => boolean): void {
  const asking = computed(unsaved);
  const ask = (event: Event): void => event.preventDefault();
  effect(() => {
    if (!asking.value) return;
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  });
}
