import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import Papa from "papaparse";
import { openGallery } from "./gallery/open.ts";

let problems: string[];

test.beforeEach(async ({ page, baseURL }) => {
  problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await openGallery(page, baseURL);
});

test.afterEach(() => expect(problems).toEqual([]));

async function save(page, format) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `as ${format}` }).click();
  return readFile(await (await download).path());
}

test("every figure's SVG has the same pixels as its PNG", async ({ page, browserName }) => {
  test.skip(
    browserName !== "chromium",
    "Firefox draws the edges of letters differently in an SVG and a canvas.",
  );
  for (const name of await page.evaluate(() => gallery.names)) {
    const { extra, lost } = await page.evaluate((name) => gallery.compareExports(name), name);
    expect(extra.marked, name).toBeGreaterThan(10_000);
    // Only the smoothing of edges may differ. Markers that are a pixel or two out of place already exceed this.
    expect(Math.max(extra.share, lost.share), name).toBeLessThan(0.01);
  }
});

test("a dark phone saves the same light files as a light desktop", async ({ page }) => {
  const withoutIds = (svg) => svg.toString().replace(/(id="|url\(#)\w+/g, "$1");
  await page.evaluate(() => gallery.show("groups"));
  const light = withoutIds(await save(page, "SVG"));
  await page.evaluate(() => gallery.darken());
  await page.setViewportSize({ width: 360, height: 700 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect.poll(async () => (await page.locator("canvas").boundingBox()).width).toBeLessThan(360);
  expect(withoutIds(await save(page, "SVG"))).toBe(light);
  expect(light).toContain('fill="rgb(255, 255, 255)"');
  expect((await save(page, "PNG")).readUInt32BE(16)).toBeGreaterThan(3500);
});

test("the counts stand under their ticks", async ({ page }) => {
  await page.evaluate(() => gallery.show("groups"));
  const svg = (await save(page, "SVG")).toString();
  const centres = await page.evaluate((svg) => {
    document.body.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    const boxes = [...document.querySelectorAll("text")].map((text) => [
      text.textContent,
      text.getBoundingClientRect(),
    ]);
    return Object.fromEntries(boxes.map(([words, box]) => [words, box.x + box.width / 2]));
  }, svg);
  // Of the first group's 90 patients, 76 reach day 1,000 and 54 reach day 3,000.
  expect(Math.abs(centres["76"] - centres["1,000"])).toBeLessThan(0.6);
  expect(Math.abs(centres["54"] - centres["3,000"])).toBeLessThan(0.6);
});

test("labels stay text in SVG and CSV", async ({ page }) => {
  await page.evaluate(() => gallery.show("awkward"));
  const svg = (await save(page, "SVG")).toString();
  const parsed = await page.evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, "image/svg+xml");
    const words = [...file.querySelectorAll("text")].map((text) => text.textContent);
    return { words, strays: file.querySelectorAll("img, b, parsererror").length };
  }, svg);
  expect(parsed.strays).toBe(0);
  expect(parsed.words).toEqual(expect.arrayContaining(["<img src=x onerror=alert(1)> & co", "Time (<b>)"]));
  const rows = Papa.parse((await save(page, "CSV")).toString(), { header: true, skipEmptyLines: true }).data;
  expect([...new Set(rows.map((row) => row.group))].slice(0, 3)).toEqual([
    "<img src=x onerror=alert(1)> & co",
    "'=CMD()",
    "__proto__",
  ]);
});

test("a curve of 100,000 steps is thinned in the drawing and whole in the CSV", async ({ page }) => {
  await page.evaluate(() => gallery.show("large"));
  expect((await save(page, "SVG")).length).toBeLessThan(300_000);
  const lines = (await save(page, "CSV")).toString().split("\n");
  expect(lines.filter((line) => line.startsWith("curve,Men,")).length).toBe(100_000);
  expect(lines.filter((line) => line.startsWith("part,")).length).toBe(1);
});

test("a figure is described, and its numbers can be read", async ({ page }) => {
  await page.evaluate(() => gallery.show("forest"));
  await expect(page.getByRole("img")).toHaveAccessibleName(/sex: female: 0\.72 \(0\.40 to 1\.30\)/);
  await page.getByRole("button", { name: "Numbers" }).click();
  await expect(page.getByRole("row", { name: /stage: IV/ })).toContainText("6.4");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
