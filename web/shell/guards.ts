// Keeps a slip of the hand from losing work: nothing is stored, so leaving the page forgets everything.
import { computed, effect } from "@preact/signals";
import { settingsUnsaved } from "../state/settings.ts";
import { isRunning, result, savedResult } from "../state/training.ts";

const refuse = (event: Event): void => event.preventDefault();

export function guardWork(): void {
  const unsaved = computed(
    () => isRunning.value || (result.value ? result.value !== savedResult.value : settingsUnsaved.value),
  );
  effect(() => {
    if (!unsaved.value) return;
    addEventListener("beforeunload", refuse);
    return () => removeEventListener("beforeunload", refuse);
  });

  // A browser opens a file that is dropped beside its target in place of the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && refuse(event));
  }
}
