// What a user does, for the tests of the app.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Fails on any uncaught error, and on any error in the console, such as a breach of the page's policy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const PBC = "web/examples/pbc.csv";
export const PLAIN = "tests/fixtures/inputs/01_plain.csv";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const figure = (page, name) => page.getByRole("figure", { name }).locator("canvas");
export const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const goTo = (page, name) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name }).click();

export async function upload(page, file) {
  await page.goto("./");
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(page.locator("canvas")).toBeVisible();
}

export const chooseExample = (page, name) => page.getByRole("button", { name }).click();

export async function train(page) {
  await button(page, "Train and compare").click();
  await expect(page.getByRole("heading", { name: "Results" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByRole("heading", { name: "Verdict" })).toBeVisible();
}

/** One repeat is enough for a test that is not about the figures' values. */
export async function trainQuickly(page) {
  await goTo(page, "Models");
  await page.getByLabel("Repeats").fill("1");
  await train(page);
}

export const headline = (page) => page.getByRole("table", { name: "Held-out performance" });

export async function concordanceOf(page, model) {
  const row = headline(page).getByRole("row", { name: new RegExp(`^${model}`) });
  return Number.parseFloat(await row.getByRole("cell").first().innerText());
}

/** Presses a button, and gives the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return asFile(download.suggestedFilename(), await readFile(await download.path()));
}

export const inked = (canvas) =>
  canvas.evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    // Curves are the only coloured things in a figure.
    return data.filter((red, i) => i % 4 === 0 && data[i + 3] > 200 && Math.abs(red - data[i + 2]) > 100)
      .length;
  });

/** A host of the test's own, which it can watch, change and switch off. */
export async function host(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
