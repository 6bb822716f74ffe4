import { cpus } from "node:os";
import { chromium, firefox } from "@playwright/test";
import { preview } from "vite";
import { browsers } from "../../scripts/browser.mjs";

export const shown = (value, digits = 3) =>
  value == null ? "-" : Number(value.toPrecision(digits)).toLocaleString("en", { maximumFractionDigits: 8 });

export const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** Serves a folder, says what the machine is, and calls `use` with a browser and the folder's address. */
export async function inBrowser(folder, headers, use) {
  const server = await preview({
    configFile: false,
    logLevel: "error",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", headers },
  });
  const [{ browserName, channel, launchOptions }] = browsers();
  const browser = await { chromium, firefox }[browserName].launch({ channel, ...launchOptions });
  try {
    console.log(
      `${cpus().length} x ${cpus()[0].model}; Node ${process.version}; ${browserName} ${browser.version()}\n`,
    );
    await use(browser, server.resolvedUrls.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}
