import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { chooseExample, expect, figure, goTo, host, PBC, test, train } from "./app.ts";

/** Touches each part that is loaded on demand. */
async function useEverything(page) {
  await chooseExample(page, "stanford2");
  await train(page);
  await goTo(page, "Report");
  await expect(page.getByRole("article").getByRole("img").first()).toBeVisible();
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.locator(".panel[aria-busy=false]").first()).toBeVisible();
}

test("at most 600 kB, gzipped, are fetched before the first curve", async ({ browser }) => {
  const serve = sirv("dist/site");
  const files = new Set();
  const site = await host((request, response) => {
    files.add(request.url === "/" ? "index.html" : request.url);
    serve(request, response);
  });
  // The offline cache fills in the background, and no curve waits for it.
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(site.url);
  // An upload needs more code than an example does.
  await page.getByLabel("Choose a file").setInputFiles(PBC);
  await expect(figure(page, "Kaplan-Meier")).toBeVisible();
  site.close();
  await context.close();

  const bytes = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join("dist/site", file))).length,
    0,
  );
  console.log(`${Math.round(bytes / 1000)} kB before the first curve`);
  expect([...files].join()).toContain(".wasm");
  expect(bytes).toBeLessThanOrEqual(600_000);
});

test("after one visit the app works with its host gone", async ({ page }) => {
  const site = await host(sirv("dist/site"));
  await page.goto(site.url);
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  site.close();
  await page.reload();
  await useEverything(page);
});

test("a first visit that loses its network is cached once that is back", async ({ browser }) => {
  const serve = sirv("dist/site");
  let refused = 0;
  let up = false;
  const site = await host((request, response) => {
    if (up || !request.url.includes("/report-")) return serve(request, response);
    refused++;
    response.destroy();
  });
  // Its own page, since failed requests are errors in the console.
  const page = await browser.newPage();
  await page.goto(site.url);
  await expect.poll(() => refused).toBeGreaterThan(0);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing))
    .toBe(true);
  await expect(page.getByText("Ready to work offline")).toBeHidden();
  up = true;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  await page.close();
  site.close();
});

test("an update waits until the old version's tabs have closed", async ({ page, context }) => {
  const folder = test.info().outputPath("site");
  cpSync("dist/site", folder, { recursive: true });
  const site = await host(sirv(folder, { dev: true }));
  await page.goto(site.url);
  await expect(page.getByText("Ready to work offline")).toBeVisible();

  const edit = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  edit("index.html", (html) => html.replace("<body>", '<body id="next">'));
  edit("sw.js", (script) => script.replace(/(url:"index.html",revision:")/, "$1next"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A newer version will start")).toBeVisible();
  await page.reload();
  await expect(page.locator("#next")).toHaveCount(0);

  await page.close();
  await expect(async () => {
    const tab = await context.newPage();
    await tab.goto(site.url);
    const updated = await tab.locator("#next").count();
    await tab.close();
    expect(updated).toBe(1);
  }).toPass();
  site.close();
});

test("the single file runs from disk, and fetches nothing", { tag: "@main" }, async ({ page }) => {
  const address = pathToFileURL("dist/survsvm.html").href;
  const fetched = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || fetched.push(request.url()));
  await page.goto(address);
  await useEverything(page);
  expect(fetched.filter((url) => url !== address)).toEqual([]);
  expect(readFileSync("dist/site/survsvm.html").equals(readFileSync("dist/survsvm.html"))).toBe(true);
});
