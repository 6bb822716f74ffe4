// Keeps a slip of the hand from losing work: nothing is stored, so leaving the page forgets everything.
import { computed, effect } from "@preact/signals";
import { settingsUnsaved } from "../state/settings.ts";
import { displaced, isRunning, outdatedBy, result, savedResult, shelved } from "../state/training.ts";

const refuse = (event: Event): void => event.preventDefault();

export function guardWork(): void {
  const unsaved = computed(() => {
    const results = [result.value, displaced.value, shelved.value?.result].filter(Boolean);
    if (isRunning.value || results.some((held) => held !== savedResult.value)) return true;
    // A saved result holds the settings that gave it, and no later ones.
    return settingsUnsaved.value && (!result.value || outdatedBy.value === "settings");
  });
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
