// Finds the browsers that tests run in. With none on PATH, it installs Firefox from conda-forge.
import { join } from "node:path";
import { findProgram } from "./process.mjs";
import { environment } from "./toolchain.mjs";

/**
 * @typedef {object} Browser Playwright's options for one browser.
 * @property {"chromium" | "firefox"} browserName
 * @property {string} [channel]
 * @property {{ executablePath: string, env?: NodeJS.ProcessEnv }} launchOptions
 */

/** @param {Browser["launchOptions"]} launchOptions @returns {Browser} */
const stockFirefox = (launchOptions) => ({ browserName: "firefox", channel: "moz-firefox", launchOptions });

/** @returns {Browser} */
function installFirefox() {
  const x11 = ["composite", "damage", "randr", "cursor", "i"].map((name) => `xorg-libx${name}`);
  const prefix = environment("firefox", ["firefox", "gtk3", "alsa-lib", "dbus", ...x11]);
  return stockFirefox({
    executablePath: join(prefix, "bin", "firefox"),
    env: { ...process.env, LD_LIBRARY_PATH: join(prefix, "lib") },
  });
}

/** At least one browser, Chromium first if there is one. @returns {Browser[]} */
export function browsers() {
  const chromium = findProgram(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]);
  const firefox = findProgram(["firefox-esr", "firefox"]);
  /** @type {Browser[]} */
  const found = [];
  if (chromium) found.push({ browserName: "chromium", launchOptions: { executablePath: chromium } });
  if (firefox) found.push(stockFirefox({ executablePath: firefox }));
  return found.length > 0 ? found : [installFirefox()];
}
