// The credits and licence texts that go with a build. Vite's own list leaves out what only workers use.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./process.mjs";

const OURS = ["LICENSE", "docs/credits.md", "web/examples/NOTICE.md", "web/examples/COPYING.LGPL"];

/** The folders of the npm packages that any bundle of this build draws on. @type {Set<string>} */
const bundled = new Set();

/** @param {string} title @param {string} path @returns {string} */
function section(title, path) {
  return `${"=".repeat(20)} ${title}\n\n${readFileSync(path, "utf8").trim()}\n\n`;
}

/** @returns {string} */
export function licenceText() {
  const theirs = [...bundled].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => section(folder.split("node_modules/").at(-1) ?? "", join(folder, name))),
  );
  return [...OURS.map((path) => section(basename(path), join(root, path))), ...theirs].join("");
}

/** Notes the packages in a bundle. Give it to the workers' builds too. @type {import("vite").Plugin} */
export const noteLicences = {
  name: "note-licences",
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = id.match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
      if (folder) bundled.add(folder);
    }
  },
};

/** @type {import("vite").Plugin} */
export const writeLicences = {
  name: "write-licences",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "licences.txt", source: licenceText() });
  },
};
