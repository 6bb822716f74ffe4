// npm run bench:waits: what a user waits for in the package, at the command line and in the page, in seconds.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { catalogue, load } from "../../dist/package/index.js";
import { simulated } from "./data.mjs";
import { inBrowser, printRow, shown } from "./support.mjs";

const SHAPES = [
  [300, 30],
  [10_000, 30],
  [100_000, 30],
  [300, 20_000],
];
const folder = mkdtempSync(join(tmpdir(), "survsvm-waits-"));
const cohorts = SHAPES.map(([rows, columns]) => {
  const data = simulated({ rows, columns, step: 0.01, binary: 5, seed: 2 });
  const table = [data.outcome.time, data.outcome.event, ...data.features];
  const lines = Array.from(table[0], (_, i) => table.map((column) => Number(column[i].toFixed(3))).join());
  const file = join(folder, `${rows}x${columns}.csv`);
  writeFileSync(file, [["time", "event", ...data.features.map((_, j) => `x${j}`)], ...lines].join("\n"));
  return { data, file };
});

async function seconds(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** Prints a row for each figure that `measure` returns by name, with a column per cohort. */
async function report(measure) {
  const columns = [];
  for (const cohort of cohorts) columns.push(await measure(cohort));
  for (const name of Object.keys(columns[0]))
    printRow([name, ...columns.map((figures) => shown(figures[name], 2))]);
}

const command = (...args) =>
  seconds(() => execFileSync(process.execPath, ["dist/package/cli.js", ...args], { stdio: "ignore" }));

async function inPage(browser, address, file) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(() => {
    globalThis.longest = 0;
    new PerformanceObserver((list) => {
      globalThis.longest = Math.max(globalThis.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });
  const press = (name) => page.getByRole("button", { name }).first().click();
  const save = (name) => Promise.all([page.waitForEvent("download"), press(name)]);
  const figures = {
    "Page: start": await seconds(async () => {
      await page.goto(address);
      await page.getByLabel("Choose a file").waitFor({ state: "attached" });
    }),
    "Page: file to first curve": await seconds(async () => {
      await page.getByLabel("Choose a file").setInputFiles(file);
      await page.locator("canvas").waitFor();
    }),
    "Page: export that curve as SVG": await seconds(() => save("SVG")),
    "Page: default analysis": await seconds(async () => {
      await press("Train and compare");
      await page.getByRole("progressbar").waitFor();
      await page.getByRole("progressbar").waitFor({ state: "hidden" });
    }),
    "Page: write and save the report": await seconds(async () => {
      await page.getByRole("link", { name: "Report", exact: true }).click();
      await save("Save the report");
    }),
    "Page: longest task on the main thread (0: under 0.05)":
      (await page.evaluate(() => globalThis.longest)) / 1000,
  };
  await page.close();
  return figures;
}

await inBrowser("dist/site", {}, async (browser, address) => {
  printRow(["Seconds", ...SHAPES.map((shape) => shape.map((size) => shown(size)).join(" x "))]);
  printRow(["---", ...SHAPES.map(() => "--:")]);
  await report(({ file }) => inPage(browser, address, file));
  await report(async ({ file }) => ({
    "Command: `inspect`": await command("inspect", file),
    "Command: `analyse`, 1 worker": await command("analyse", file, "--workers", "1"),
    "Command: `analyse`, 2 workers": await command("analyse", file, "--workers", "2"),
  }));
  const engine = await load();
  const specs = [
    ...catalogue.models.map(({ id }) => ({ model: id })),
    ...["additive", "gaussian"].map((type) => ({ model: "rank-squared", kernel: { type } })),
  ];
  for (const spec of specs) {
    // A textbook regression refuses the wide table.
    await report(async ({ data }) => ({
      [`Package: \`fit\`, \`${spec.model}\` ${spec.kernel?.type ?? ""}`.trim()]: await seconds(() =>
        engine.fit(data, spec),
      ).catch((error) => {
        if (error.code !== "singular_hessian") throw error;
      }),
    }));
  }
}).finally(() => rmSync(folder, { recursive: true }));
