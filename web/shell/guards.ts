// Keeps a slip of the hand from losing work: nothing is stored, so leaving the page forgets everything.
import { askBeforeLeaving } from "../state/leaving.ts";
import { settingsUnsaved } from "../state/settings.ts";
import { displaced, isRunning, outdatedBy, result, savedResult, shelved } from "../state/training.ts";

export function guardWork(): void {
  askBeforeLeaving(() => {
    const results = [result.value, displaced.value, shelved.value?.result].filter(Boolean);
    if (isRunning.value || results.some((held) => held !== savedResult.value)) return true;
    // A saved result holds the settings that gave it, and no later ones.
    return settingsUnsaved.value && (!result.value || outdatedBy.value === "settings");
  });

  // A browser opens a file that is dropped beside its target in place of the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
}
