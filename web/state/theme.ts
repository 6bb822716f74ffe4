import { effect, signal } from "@preact/signals";

export type Theme = "light" | "dark";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const preferred = (): Theme => (prefersDark.matches ? "dark" : "light");

/** Follows the system until the user switches it. The page's CSS variables are current when it notifies. */
export const theme = signal(preferred());

prefersDark.addEventListener("change", () => {
  theme.value = preferred();
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
