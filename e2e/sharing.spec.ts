// Model files, recipes, scored files and the report.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  asFile,
  button,
  expect,
  figure,
  goTo,
  headline,
  PBC,
  PLAIN,
  saved,
  test,
  train,
  trainQuickly,
  upload,
} from "./app.ts";

const NEW_PATIENTS = "tests/fixtures/inputs/20_new_patients.csv";

function onDisk({ name, buffer }) {
  const path = test.info().outputPath(name);
  writeFileSync(path, buffer);
  return path;
}

const command = (...args) =>
  execFileSync(process.execPath, ["dist/package/cli.js", ...args], { encoding: "utf8", stdio: "pipe" });

test("a saved model predicts with no cohort open, as the command line does", async ({ page, context }) => {
  await upload(page, PLAIN);
  await train(page);
  await goTo(page, "Predict");
  const prediction = (tab) => tab.getByRole("status", { name: "Prediction" });
  const before = await prediction(page).innerText();
  const model = await saved(page, "Save this model");

  // A model that was opened gives way to those trained after it.
  await page.getByLabel("Open a saved model").setInputFiles(model);
  const predicting = page.getByRole("combobox", { name: "Model" });
  await expect(predicting).toContainText(model.name);
  await trainQuickly(page);
  await goTo(page, "Predict");
  await expect(predicting.locator("option:checked")).toHaveText("Recommended SVM");

  const tab = await context.newPage();
  await tab.goto("./#/predict");
  const open = (file) => tab.getByLabel("Open a saved model").setInputFiles(file);
  await open(model);
  expect(await prediction(tab).innerText()).toBe(before);

  await open(asFile("cut.json", model.buffer.subarray(0, 500)));
  await expect(tab.getByRole("alert")).toContainText("damaged");
  await open(asFile("later.json", JSON.stringify({ ...JSON.parse(model.buffer.toString()), version: 99 })));
  await expect(tab.getByRole("alert")).toContainText("version 99");
  await expect(figure(tab, "Predicted survival")).toBeVisible();

  await tab.getByRole("radio", { name: "Score a file" }).check();
  await tab.getByLabel("Choose a file of patients").setInputFiles(NEW_PATIENTS);
  const row = (id) => tab.getByRole("row", { name: id });
  await expect(row("N2")).toContainText("marker is missing");
  await expect(row("N3")).toContainText("never seen");
  await expect(row("N4")).toContainText("far outside the training range");
  const scored = await saved(tab, "Save the predictions");
  expect(scored.buffer.toString()).toBe(command("predict", onDisk(model), NEW_PATIENTS));
});

test("a model that holds patient rows is saved only after saying so", async ({ page }) => {
  await upload(page, PLAIN);
  await goTo(page, "Models");
  const recipe = {
    models: [{ model: "rank-squared", kernel: { type: "gaussian" } }],
    validation: { method: "hold-out" },
  };
  await page.getByLabel("Open a recipe").setInputFiles(asFile("recipe.json", JSON.stringify(recipe)));
  await expect(page.getByLabel("Percent held out")).toBeVisible();
  await train(page);
  await goTo(page, "Predict");

  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button(page, "Save this model").click();
  await expect(page.getByRole("dialog", { name: "This model holds patient rows" })).toBeVisible();
  await button(page, "Do not save").click();
  await button(page, "Save this model").click();
  expect(JSON.parse((await saved(page, "Save with patient rows")).buffer.toString()).holdsRows).toBe(true);
  expect(downloads).toHaveLength(1);
});

test("a recipe gives the same result in a new tab and on the command line", async ({ page, context }) => {
  await upload(page, PLAIN);
  await goTo(page, "Models");
  await page.getByLabel("Folds", { exact: true }).fill("3");
  await page.getByText("Expert settings").click();
  await page.getByLabel("Seed").fill("7");
  const recipe = await saved(page, "Save the recipe");
  expect(JSON.parse(recipe.buffer.toString()).reading.predictors).toContain("marker");
  await train(page);

  // Opening it names the predictors that were proposed, which changes nothing.
  await goTo(page, "Models");
  await page.getByLabel("Folds", { exact: true }).fill("4");
  await page.getByLabel("Open a recipe").focus();
  await page.getByLabel("Open a recipe").setInputFiles(recipe);
  await expect(page.getByLabel("Folds", { exact: true })).toHaveValue("3");
  await goTo(page, "Results");
  await expect(headline(page)).toBeVisible();
  await expect(page.getByText("Out of date")).toBeHidden();

  const tab = await context.newPage();
  await upload(tab, PLAIN);
  await goTo(tab, "Models");
  await tab.getByLabel("Open a recipe").setInputFiles(recipe);
  await expect(tab.getByLabel("Folds", { exact: true })).toHaveValue("3");
  await train(tab);
  expect(await headline(tab).innerText()).toBe(await headline(page).innerText());

  await goTo(tab, "Report");
  const inPage = JSON.parse((await saved(tab, "Save all numbers")).buffer.toString());
  expect(JSON.parse(command("analyse", PLAIN, "--recipe", onDisk(recipe), "--json")).models).toEqual(
    inPage.models,
  );
});

test("a recipe's groupBy reaches the report, once, and outlives a change of unit as Explore's groups do", async ({
  page,
}) => {
  await upload(page, PBC);
  await goTo(page, "Models");
  const recipe = {
    reading: { timeUnit: "days" },
    models: ["cox"],
    validation: { method: "hold-out" },
    horizon: 1000,
    groupBy: ["sex", "trt"],
    explain: false,
  };
  await page.getByLabel("Open a recipe").setInputFiles(asFile("recipe.json", JSON.stringify(recipe)));
  await expect(page.getByLabel("Horizon, in")).toHaveValue("1000");
  await goTo(page, "Explore");
  await page.getByLabel("Compare by").selectOption({ label: "trt" });
  await page.getByLabel("Add to the report").check();
  await page.getByLabel("Times, in days").fill("1000");

  await goTo(page, "Data");
  await page.getByLabel("Analyse in").selectOption({ label: "years" });
  await goTo(page, "Explore");
  await expect(page.getByLabel("Times, in years")).toHaveValue("");
  await expect(page.getByLabel("Add to the report")).toBeChecked();
  await goTo(page, "Models");
  await expect(page.getByLabel("Horizon, in")).toHaveValue("");
  await train(page);
  await goTo(page, "Predict");
  await page.getByLabel("Times, in years").fill("2");

  await goTo(page, "Report");
  await expect(page.getByRole("heading", { name: "Comparison by" })).toHaveText([/trt/, /sex/]);
  // survdiff() and coxph() of Surv(time, event) ~ sex
  await expect(page.getByRole("table", { name: "Outcome by sex" })).toContainText("0.60 (0.37 to 0.97)");
  await expect(page.getByText("χ² = 4.53 on 1 df")).toBeVisible();
  await goTo(page, "Predict");
  await expect(page.getByLabel("Times, in years")).toHaveValue("2");
});

test("a model's own horizon does not outlive its unit", async ({ page }) => {
  await upload(page, PBC);
  await goTo(page, "Models");
  const recipe = { reading: { timeUnit: "days" }, models: [{ model: "wsvm", parameters: { horizon: 9 } }] };
  await page.getByLabel("Open a recipe").setInputFiles(asFile("recipe.json", JSON.stringify(recipe)));
  await expect(page.getByText("Settings (changed)")).toBeVisible();
  await goTo(page, "Data");
  await page.getByLabel("Analyse in").selectOption({ label: "years" });
  await goTo(page, "Models");
  await expect(page.getByLabel("Horizon, in years")).toBeVisible();
  await expect(
    page.getByRole("group", { name: "wSVM" }).getByText("Settings", { exact: true }),
  ).toBeVisible();
});

test("the report stands alone, and users' text stays text in it", async ({ page, context }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const [head, ...rows] = readFileSync(PLAIN, "utf8").trim().split(/\r?\n/);
  const table = [
    head.replace("marker", markup).replace("sex", "__proto__"),
    ...rows,
    rows[0].replace(/^[^,]*,[^,]*/, "extra,"),
  ];
  await upload(page, asFile("<b>trial.csv", table.join("\n")));
  await train(page);
  await goTo(page, "Predict");
  await page.getByLabel(markup).fill("");
  await expect(page.getByText(`${markup} is missing`)).toBeVisible();
  await goTo(page, "Report");
  await page.getByLabel("Title").fill("</title><script>alert(1)</script>");
  await page.getByText("Fill in what only you know").click();
  await page.getByLabel("ethical approval").fill("<b>Approved</b> in May");
  const report = await saved(page, "Save the report");
  expect(report.name).toBe("b-trial-report.html");

  const tab = await context.newPage();
  const fetched = [];
  tab.on("request", (request) => request.url().startsWith("data:") || fetched.push(request.url()));
  const address = pathToFileURL(onDisk(report)).href;
  await tab.goto(address);
  expect(fetched.filter((url) => url !== address)).toEqual([]);
  await expect(tab).toHaveTitle("</title><script>alert(1)</script>");
  await expect(tab.locator("script, b, [onerror], button")).toHaveCount(0);
  await expect(tab.getByRole("table", { name: "Characteristics" })).toContainText(markup);
  await expect(tab.getByRole("table", { name: "Characteristics" })).toContainText("__proto__");
  await expect(tab.getByRole("heading", { level: 2 })).toHaveText([
    "Summary",
    "Methods",
    "Results",
    "Discussion",
    "References",
    "Recipe",
  ]);
  for (const words of [
    "1 row was excluded",
    "seed 1",
    "Cox DR.",
    "For the author to complete",
    "<b>Approved</b> in May",
  ])
    await expect(tab.getByRole("article")).toContainText(words);
  const widths = await tab.locator("img").evaluateAll((images) => images.map((image) => image.naturalWidth));
  expect(widths.length).toBeGreaterThan(10);
  expect(Math.min(...widths)).toBeGreaterThan(200);
  const cutOff = (frames) =>
    frames.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.ariaLabel);
  // As on a machine whose only font is a wide one.
  await tab.locator("article").evaluate((article) => article.style.setProperty("letter-spacing", "0.06em"));
  expect(await tab.locator(".table-frame").evaluateAll(cutOff)).toEqual([]);

  await goTo(page, "Data");
  await page.getByLabel("Open another file").setInputFiles(PLAIN);
  await expect(page.getByRole("heading", { name: "01_plain.csv" })).toBeVisible();
  await trainQuickly(page);
  await goTo(page, "Report");
  await expect(page.getByLabel("Title")).toHaveValue("");
});
