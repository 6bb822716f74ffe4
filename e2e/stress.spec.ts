// The page under interruption, damage, scarce memory and no network: nothing hangs, leaks, is lost or is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import {
  asFile,
  button,
  expect,
  figure,
  goTo,
  headline,
  host,
  PBC,
  PLAIN,
  saved,
  test,
  train,
  upload,
} from "./app.ts";

const MODEL = "tests/fixtures/saved/v1-cox.model.json";
const QUICK = { validation: { method: "cross-validation", folds: 2, repeats: 1 }, innerFolds: 2 };

/**
 * Lets a test stop the page at an exact moment: a message to a worker whose task matches `held` waits until
 * `release()`, and `crashes` workers die at theirs. `workers` holds those alive.
 */
async function controlWorkers(page) {
  await page.addInitScript(() => {
    const waiting = [];
    Object.assign(window, { held: null, crashes: 0, waiting, workers: new Set() });
    window.release = () => {
      window.held = null;
      for (const send of waiting.splice(0)) send();
    };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        workers.add(this);
      }
      postMessage(message, ...rest) {
        const send = () => super.postMessage(message, ...rest);
        const task = `${message.operation ?? message.path} ${message.input?.choice?.id}`;
        if (!window.held || !task.match(window.held)) send();
        else if (window.crashes-- > 0)
          this.dispatchEvent(new ErrorEvent("error", { message: "out of luck" }));
        else waiting.push(send);
      }
      terminate() {
        workers.delete(this);
        super.terminate();
      }
    };
  });
}

/** Does something, and waits until it is held up at a task. */
async function holdAt(page, task, action) {
  await page.evaluate((pattern) => Object.assign(window, { held: pattern }).waiting.splice(0).length, task);
  await action();
  await expect.poll(() => page.evaluate("waiting.length"), { intervals: [20] }).toBeGreaterThan(0);
}

const release = (page) => page.evaluate("release()");
const start = (page) => () => button(page, "Train and compare").click();
const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function openRecipe(page, recipe) {
  await goTo(page, "Models");
  await page.getByLabel("Open a recipe").setInputFiles(asFile("recipe.json", JSON.stringify(recipe)));
  await expect(page.getByLabel("Folds", { exact: true })).toHaveValue(String(recipe.validation.folds));
}

async function openAnother(page, file) {
  await goTo(page, "Data");
  await page.getByLabel("Open another file").setInputFiles(file);
}

test.beforeEach(({ page }) => controlWorkers(page));

for (const [form, address] of [
  ["site", "./"],
  ["single file", pathToFileURL("dist/survsvm.html").href],
]) {
  test(`in the ${form}, cancelling at any stage or opening another file leaves nothing of the run`, {
    tag: form === "site" ? "@main" : [],
  }, async ({ page }) => {
    await page.goto(address);
    await page.getByLabel("Choose a file").setInputFiles(PLAIN);
    await openRecipe(page, QUICK);
    await train(page);
    const whole = await headline(page).innerText();
    await goTo(page, "Models");
    for (const stage of ["planAnalysis", "fitSplit", "summariseModel", "verdict", "fitSplit recommended"]) {
      await holdAt(page, stage, start(page));
      await button(page, "Cancel").click();
      await release(page);
    }
    await train(page);
    expect(await headline(page).innerText()).toBe(whole);
    const cores = await page.evaluate("Math.min(navigator.hardwareConcurrency, 8)");
    expect(await page.evaluate("workers.size")).toBeLessThanOrEqual(cores + 2);

    await goTo(page, "Models");
    await holdAt(page, "fitSplit", start(page));
    await openAnother(page, PBC);
    await expect(page.getByRole("heading", { name: "pbc.csv" })).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await release(page);
    for (const step of ["Report", "Predict", "Results"]) {
      await goTo(page, step);
      await expect(page.getByRole("heading", { name: step, exact: true })).toBeVisible();
      await expect(button(page, "Train and compare")).toBeEnabled();
      await expect(page.locator("canvas, table, article")).toHaveCount(0);
    }
    expect(await asksBeforeLeaving(page)).toBe(true);
    await button(page, "Bring back the result for 01_plain.csv").click();
    await expect(page.getByText("This still comes from 01_plain.csv")).toBeVisible();
    expect(await headline(page).innerText()).toBe(whole);
  });
}

test("a result is marked when its reading or settings change in mid-run, and only then", async ({ page }) => {
  const mark = page.getByText("Out of date");
  const read = async (unit) => {
    await goTo(page, "Data");
    await page.getByLabel("Unit of time").selectOption({ label: unit });
    await expect(page.locator(".reading-statement")).toContainText(unit);
    await page.goBack();
  };
  await upload(page, PLAIN);
  await openRecipe(page, QUICK);
  const recipe = await saved(page, "Save the recipe");
  await holdAt(page, "fitSplit", start(page));
  await read("weeks");
  await release(page);
  await expect(page.getByText("The data or its reading has changed")).toBeVisible();

  // A recipe that does not fit, or names no reading, keeps the user's.
  await goTo(page, "Models");
  await page
    .getByLabel("Open a recipe")
    .setInputFiles(asFile("other.json", '{"reading": {"event": "death", "eventValues": ["dead"]}}'));
  await expect(page.getByRole("alert")).toContainText("does not fit");
  await openRecipe(page, { validation: { ...QUICK.validation, folds: 3 } });
  await goTo(page, "Data");
  await expect(page.locator(".reading-statement")).toContainText("weeks");

  await goTo(page, "Models");
  await page.getByLabel("Open a recipe").setInputFiles(recipe);
  await expect(page.getByLabel("Folds", { exact: true })).toHaveValue("2");
  await goTo(page, "Results");
  await expect(page.getByRole("heading", { name: "Verdict" })).toBeVisible();
  await expect(mark).toBeHidden();

  await goTo(page, "Models");
  await holdAt(page, "fitSplit", start(page));
  await openRecipe(page, { validation: { ...QUICK.validation, folds: 4 } });
  await goTo(page, "Predict");
  await page.getByLabel("Open a saved model").setInputFiles(MODEL);
  await expect(figure(page, "Predicted survival")).toBeVisible();
  await goTo(page, "Results");
  await release(page);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByText("The settings have changed")).toBeVisible();
});

test("the file chosen last is the one that opens and is trained on, and a reader that dies is replaced", async ({
  page,
}) => {
  await page.goto("./");
  const example = {};
  await page.route("**/stanford2*", (route) => Object.assign(example, { route }));
  await page.getByRole("button", { name: "stanford2" }).click();
  await holdAt(page, "interpret", () => page.getByLabel("Choose a file").setInputFiles(PBC));
  await page.evaluate("held = null");
  await page.getByLabel("Choose a file").setInputFiles(PLAIN);
  await expect(figure(page, "Kaplan-Meier")).toBeVisible();
  await Promise.all([page.waitForEvent("requestfinished"), example.route.continue(), release(page)]);

  await page.evaluate("held = 'interpret', crashes = 1");
  await page.getByLabel("Unit of time").selectOption({ label: "weeks" });
  await expect(page.getByRole("alert")).toContainText("The reader stopped");
  await release(page);
  await page.getByLabel("Unit of time").selectOption({ label: "weeks" });
  await expect(page.locator(".reading-statement")).toContainText("weeks");
  await expect(page.getByRole("heading", { name: "01_plain.csv" })).toBeVisible();

  await holdAt(page, "interpret", () => openAnother(page, asFile("last.csv", readFileSync(PLAIN))));
  await start(page)();
  await release(page);
  await expect(page.getByText(/^last.csv: \d+ patients/)).toBeVisible();
});

test("reading a test file or scoring patients can be cancelled or overtaken", async ({
  page,
  browserName,
}) => {
  const second = test.info().outputPath("second.csv");
  writeFileSync(second, readFileSync(PLAIN));
  await upload(page, PLAIN);
  await goTo(page, "Models");
  await page.getByRole("radio", { name: "Test file" }).check();
  const chooseTest = (file) => page.getByLabel("Choose the test file").setInputFiles(file);
  await chooseTest(PLAIN);
  const stated = page.getByText(/csv: \d+ patients/);
  await expect(stated).toBeVisible();
  await holdAt(page, "testCohort", () => chooseTest(second));
  await expect(stated).toBeHidden();
  await holdAt(page, "testCohort", start(page));
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled")).toBeVisible();
  await expect.poll(() => page.evaluate("workers.size")).toBe(2);
  await release(page);
  writeFileSync(second, "saved again from a spreadsheet");
  await start(page)();
  // Chromium refuses a file that has changed since it was chosen, and Firefox reads what it now holds.
  const cause = browserName === "chromium" ? "The file has been changed or moved" : "This is not a table";
  await expect(page.getByRole("alert")).toContainText(`The test file second.csv cannot be used. ${cause}`);

  await goTo(page, "Predict");
  await page.getByLabel("Open a saved model").setInputFiles(MODEL);
  await page.getByRole("radio", { name: "Score a file" }).check();
  const score = (file) => page.getByLabel("Choose a file of patients").setInputFiles(file);
  await holdAt(page, "applyPipeline", () => score(PLAIN));
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await holdAt(page, "patients", () => score(PLAIN));
  await page.evaluate("held = null");
  await score("tests/fixtures/inputs/20_new_patients.csv");
  await expect(page.getByRole("heading", { name: "20_new_patients.csv" })).toBeVisible();
});

test("twenty analyses leave the tab no fuller than five", async ({ page, context, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium tells a test how much its heap holds.");
  const devtools = await context.newCDPSession(page);
  async function weigh() {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const workers = await page.evaluate("workers.size");
    return { bytes: usedSize + backingStorageSize, nodes, jsEventListeners, workers };
  }
  await upload(page, PLAIN);
  await openRecipe(page, QUICK);
  const weights = [];
  for (let run = 1; run <= 20; run++) {
    await train(page);
    await expect(page.locator("canvas").first()).toBeVisible();
    await goTo(page, "Data");
    await expect(figure(page, "Kaplan-Meier")).toBeVisible();
    // Dropped, since Playwright keeps hold of every input that it has given a file.
    await page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [`${run}.csv`, readFileSync(PLAIN, "utf8")],
    );
    await expect(page.getByRole("heading", { name: `${run}.csv` })).toBeVisible();
    await expect(figure(page, "Kaplan-Meier")).toBeVisible();
    if (run === 5 || run === 20) weights.push(await weigh());
  }
  const [early, late] = weights;
  // Compiled code accounts for some bytes, and what is half drawn at the moment for a few nodes. A chart that was
  // not destroyed would keep its whole screen, hundreds of nodes in each run.
  expect(late.bytes).toBeLessThan(early.bytes + 2e6);
  expect(late.nodes).toBeLessThan(early.nodes + 100);
  expect(late.jsEventListeners).toBeLessThan(early.jsEventListeners + 15);
  expect(late.workers).toBe(early.workers);
});

test("a network that goes before the app is cached stops no analysis, and the rest comes with its return", async ({
  browser,
}) => {
  const serve = sirv("dist/site");
  let up = true;
  const site = await host((request, response) => {
    response.setHeader("Cache-Control", "no-store");
    return up ? serve(request, response) : response.destroy();
  });
  // Its own page, since failed requests are errors in the console.
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await controlWorkers(page);
  await page.goto(site.url);
  up = false;
  await page.getByLabel("Choose a file").setInputFiles(PLAIN);
  await expect(page.getByRole("alert").first()).toContainText("Check the connection");
  up = true;
  await page.getByLabel("Choose a file").setInputFiles(PLAIN);
  await openRecipe(page, QUICK);

  // One worker has started when the network goes, and must do the others' share.
  await holdAt(page, "validateBaseline|hazardRatios", async () => {
    await page.route("**/worker-*", (route) => {
      page.route("**/worker-*", (later) => later.abort());
      route.continue();
    });
    await start(page)();
  });
  await expect(page.getByRole("heading", { name: "Results" })).toBeVisible();
  up = false;
  await release(page);
  await expect(page.getByRole("heading", { name: "Verdict" })).toBeVisible();
  await expect(page.getByText(/could not start|could not be fitted/)).toBeHidden();
  await goTo(page, "Report");
  await expect(page.getByRole("alert")).toContainText("Check the connection");
  await page.context().close();
  site.close();
});
