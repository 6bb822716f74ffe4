// The manual is true: its examples run against the installed package, and what it names exists.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import manifest from "../package.json" with { type: "json" };
import { catalogue } from "../wasm/generated/catalogue.ts";
import { test } from "./installed.ts";
import { blocks, examples, pages } from "./manual.ts";

const read = (path) => readFileSync(path, "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

/** Each kind of block as commands to run. A comment `// prints: TEXT` is checked against the output. */
const commandsOf = {
  sh: (code) => found(code, /^(?:npx )?(survsvm .*)/gm).map((line) => ["/bin/sh", "-c", line]),
  js: (code) => [["node", "--input-type=module", "--eval", code]],
  json: (code) => [["node", "--eval", 'require("survsvm").parseRecipe(process.argv[1])', code]],
};

for (const page of pages) {
  const runs = examples(page).flatMap(({ language, code }) => commandsOf[language]?.(code) ?? []);
  if (runs.length === 0) continue;
  test(`the examples of ${page} run`, ({ project }) => {
    for (const command of runs) {
      const { status, stdout, stderr } = project.run(...command);
      expect(status, `${command.at(-1)}\n${stderr}`).toBe(0);
      for (const printed of found(command.at(-1), /\/\/ prints: (.*)/g)) expect(stdout).toContain(printed);
    }
  });
}

test("the JavaScript examples agree with the package's types", ({ project }) => {
  const files = pages
    .flatMap((page) => blocks(page, "js"))
    .map((code, index) => {
      project.write(`example${index}.js`, code);
      return `example${index}.js`;
    });
  expect(project.typeErrors("--module", "nodenext", "--skipLibCheck", "--types", "node", ...files)).toBe("");
});

test("every flag and npm script that the manual names exists", ({ project }) => {
  const commands = ["serve", "inspect", "analyse", "predict", "simulate"];
  const help = commands.map((command) => project.run("survsvm", command, "--help").stdout).join();
  const flags = found(help, /(--[a-z-]+)/g);
  for (const page of pages) {
    for (const flag of found(read(page), /`(--[a-z-]*[a-z])[ `]/g)) expect(flags, page).toContain(flag);
    for (const script of found(read(page), /npm run ([\w:]+)/g)) {
      expect(Object.keys(manifest.scripts), page).toContain(script);
    }
  }
});

test("every link leads to a file, and to a heading if it names one", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of pages) {
    for (const link of found(read(page), /\]\((?!https:)([^)\s]+)\)/g)) {
      const [path, heading] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(target), `${page}: ${link}`).toBe(true);
      if (heading) expect(found(read(target), /^#+ (.*)/gm).map(anchor), page).toContain(heading);
    }
  }
});

test("the manual covers every page and model, and states one version", () => {
  for (const page of pages.slice(1)) expect(read("README.md")).toContain(`(${page})`);
  for (const { id } of catalogue.models) {
    for (const page of ["docs/choosing-a-model.md", "docs/methods.md"])
      expect(read(page)).toContain(`\`${id}\``);
  }
  expect(read("CITATION.cff")).toContain(`\nversion: ${manifest.version}\n`);
  expect(found(read("CHANGELOG.md"), /^## (\S+)/gm)[0]).toBe(manifest.version);
});
