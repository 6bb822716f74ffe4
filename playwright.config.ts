// Runs e2e/ against the built site, served from a sub-path. Open it with page.goto("./").
import { defineConfig } from "@playwright/test";
import { browsers } from "./scripts/browser.mjs";

const port = process.env.SURVSVM_TEST_PORT ?? "4173";
const baseURL = `http://127.0.0.1:${port}/some/path/`;

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { baseURL },
  // The first browser runs everything; a second one runs the tests tagged @main.
  projects: browsers().map((use, index) => ({
    name: use.browserName,
    use,
    grep: index === 0 ? undefined : /@main/,
  })),
  webServer: {
    command: `node node_modules/vite/bin/vite.js preview --host 127.0.0.1 --port ${port} --strictPort --base /some/path/`,
    url: baseURL,
    // Killed outright, Vite leaves its lock behind, and the next run can trip on it.
    gracefulShutdown: { signal: "SIGINT", timeout: 5000 },
  },
});
