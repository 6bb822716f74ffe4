// The pages of the manual, and the examples in them.
import { readdirSync, readFileSync } from "node:fs";

export const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A page's fenced blocks, in order. */
export function examples(page) {
  return [...readFileSync(page, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, code]) => ({
    language,
    code,
  }));
}

export function blocks(page, language) {
  return examples(page)
    .filter((example) => example.language === language)
    .map(({ code }) => code);
}
