// The address is #/SECTION/anything. Whatever follows the section's name belongs to that section.
import { computed, signal } from "@preact/signals";

export const steps = ["data", "explore", "models", "results", "predict", "report"] as const;
export type Section = (typeof steps)[number] | "learn";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

export const linkTo = (target: Section, rest = ""): string => `#/${target}${rest}`;

export const section = computed(
  (): Section => [...steps, "learn" as const].find((name) => hash.value.startsWith(linkTo(name))) ?? "data",
);

/** What follows the section's name, such as "/ranking?cost=2". */
export const sectionState = computed(() => hash.value.slice(linkTo(section.value).length));

export function navigate(target: Section, rest = ""): void {
  location.hash = linkTo(target, rest);
  hash.value = location.hash;
}

/** Changes the address without adding to the history. Browsers limit this to a few calls a second. */
export function replaceSectionState(rest: string): void {
  history.replaceState(null, "", linkTo(section.peek(), rest));
  hash.value = location.hash;
}
