import { readFileSync } from "node:fs";
import {
  asFile,
  button,
  chooseExample,
  concordanceOf,
  expect,
  figure,
  goTo,
  headline,
  inked,
  PBC,
  PLAIN,
  saved,
  test,
  train,
  trainQuickly,
  upload,
} from "./app.ts";

test("an uploaded file gives curves, a concordance near 0.83, a prediction and a report", {
  tag: "@main",
}, async ({ page }) => {
  await upload(page, PBC);
  await train(page);
  for (const model of ["Recommended SVM", "Cox"]) {
    expect(Math.abs((await concordanceOf(page, model)) - 0.83)).toBeLessThan(0.025);
    expect(await inked(figure(page, new RegExp(`^${model}.*: survival`)))).toBeGreaterThan(500);
    await expect(figure(page, new RegExp(`^${model}.*: risk groups`))).toBeVisible();
  }

  await page.getByRole("radio", { name: "Accuracy" }).check();
  for (const name of ["Calibration", "ROC curve", "AUC over time", "Brier score over time", "Decision curve"])
    await expect(figure(page, name)).toBeVisible();
  await page.getByRole("radio", { name: "Explanations" }).check();
  for (const name of ["tuning", "Effect of bili"]) await expect(figure(page, name)).toBeVisible();
  await expect(figure(page, "importance")).toHaveAttribute("aria-label", /concordance\. (bili|copper):/);
  await page.getByRole("radio", { name: "Hazard ratios" }).check();
  await expect(figure(page, "Hazard ratios")).toHaveAccessibleName(/chol, per 100: 1\.05 /);

  await goTo(page, "Predict");
  // A code is chosen from its values, and a median is not given to more figures than were measured.
  await expect(page.getByLabel("edema").locator("option")).toHaveText(["0", "0.5", "1", "Not known"]);
  await expect(page.getByLabel("age", { exact: true })).toHaveValue("50.4");
  await expect(figure(page, "Predicted survival")).toHaveAccessibleName(/Whole cohort/);
  await button(page, "Add a patient").click();
  await page.getByLabel("bili", { exact: true }).fill("20");
  const survival = async (row) =>
    Number.parseFloat(
      await page
        .getByRole("table", { name: "Patients compared" })
        .locator("tbody tr")
        .nth(row)
        .locator("td")
        .first()
        .innerText(),
    );
  await expect.poll(async () => (await survival(0)) - (await survival(1))).toBeGreaterThan(15);

  await goTo(page, "Report");
  await expect(page.getByRole("article").getByRole("heading", { name: "Model performance" })).toBeVisible();
});

test("an example gives a result in two clicks, which is marked when its settings or data change", async ({
  page,
}) => {
  await page.goto("./");
  await chooseExample(page, "stanford2");
  await train(page);
  const mark = page.getByText("Out of date");
  await expect(mark).toBeHidden();

  for (const [horizon, marked] of [
    ["365", true],
    ["", false],
  ]) {
    await goTo(page, "Models");
    await page.getByLabel("Horizon").fill(horizon);
    await goTo(page, "Results");
    await expect(headline(page)).toBeVisible();
    await expect(mark).toBeVisible({ visible: marked });
  }

  await goTo(page, "Models");
  await page.getByLabel("Horizon").fill("365");
  await goTo(page, "Data");
  await page.getByLabel("Open another file").setInputFiles(PLAIN);
  await expect(page.getByRole("heading", { name: "01_plain.csv" })).toBeVisible();
  await goTo(page, "Results");
  await button(page, "Bring back the result for stanford2.csv").click();
  await expect(page.getByText("This still comes from stanford2.csv")).toBeVisible();
  // The horizon was in the other file's unit.
  await goTo(page, "Models");
  await expect(page.getByLabel("Horizon")).toHaveValue("");
});

test("a cohort compared by its only predictor has no empty table of patients", async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, i) => `${i + 1},${Number(i % 3 > 0)},${"AB"[i % 2]}`);
  await upload(page, asFile("arms.csv", ["time,death,arm", ...rows].join("\n")));
  await goTo(page, "Explore");
  await expect(page.getByRole("heading", { name: "Patients" })).toBeVisible();
  await page.getByLabel("Compare by").selectOption({ label: "arm" });
  await expect(page.getByRole("heading", { name: "Patients" })).toBeHidden();
});

test("curves by group carry R's figures, and reach the report as drawn with no new training", async ({
  page,
}) => {
  const row = (table, name) => page.getByRole("table", { name: table }).getByRole("row", { name });
  await upload(page, PBC);
  await trainQuickly(page);
  await goTo(page, "Explore");
  await page.getByLabel("Compare by").selectOption({ label: "sex" });
  // survdiff(), coxph() and summary(survfit(), times) of Surv(time, event) ~ sex
  await expect(page.getByText("χ² = 4.53 on 1 df")).toBeVisible();
  await expect(row("Outcome by sex", /^1 /)).toContainText("0.60 (0.37 to 0.97)");
  await page.getByLabel(/^Times/).fill("1826 4500");
  await expect(row("Survival at set times", /^0 /).getByRole("cell")).toHaveText([
    "50.2% (35.0% to 72.0%)",
    "beyond follow-up",
  ]);
  await expect(row("Survival at set times", /^1 /).getByRole("cell")).toHaveText([
    "72.6% (66.8% to 78.9%)",
    "35.9% (26.4% to 48.7%)",
  ]);
  await expect(row("Characteristics", /^age/)).toContainText("59 (50 to 67.5)49.7 (42.4 to 56.4)");
  await expect(page.getByLabel("Split into")).toBeHidden();

  await page.getByLabel("Compare by").selectOption({ label: "age" });
  await page.getByLabel("Or cut at").fill("60 78");
  await page.getByText("Style and labels").click();
  await page.getByLabel("Name of group > 60 to 78").fill("Older");
  await page.getByLabel("Add to the report").check();
  await goTo(page, "Report");
  // coxph(Surv(time, event) ~ cut(age, c(0, 60, 78, Inf)))
  await expect(row("Outcome by age", /^Older 48 /)).toContainText("2.22 (1.45 to 3.38)");
  // The one patient over 78 would be described in full.
  await expect(page.getByRole("table", { name: "patients, by age" }).getByRole("columnheader")).toHaveText([
    "Predictor",
    "Value",
    /^All/,
    /≤ 60/,
    /Older/,
  ]);
  await expect(page.getByRole("article")).toContainText("Kaplan-Meier survival by age");
  await expect(page.getByRole("article")).toContainText("No predictor had a missing value.");
  await expect(page.getByText("Out of date")).toBeHidden();
});

test("results arrive during a long analysis, and cancelling keeps them and the earlier one", async ({
  page,
}) => {
  await upload(page, PBC);
  await trainQuickly(page);
  await goTo(page, "Models");
  await page.getByLabel("Repeats").fill("3");
  await page.getByRole("radio", { name: "Compare all models" }).check();
  await button(page, "Train and compare").click();
  await expect(page.getByRole("heading", { name: "So far" })).toBeVisible();
  await expect(page.getByText(/%, .* left/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("The models that finished are kept")).toBeVisible();
  expect(await concordanceOf(page, "Cox")).toBeGreaterThan(0.75);
  await button(page, "Show the earlier result").click();
  await expect(page.getByRole("heading", { name: "Verdict" })).toBeVisible();
});

test("a crashed worker costs nothing, and workers that keep crashing lose nothing", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.crashes = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (!message.operation || window.crashes <= 0) return postMessage.call(this, message, ...rest);
      window.crashes--;
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of luck" })));
    };
  });
  await upload(page, PLAIN);
  await page.evaluate("crashes = 1");
  await train(page);
  const before = await headline(page).innerText();

  await goTo(page, "Models");
  await page.evaluate("crashes = Infinity");
  await button(page, "Train and compare").click();
  await expect(page.getByRole("alert")).toContainText("out of luck");
  expect(await headline(page).innerText()).toBe(before);

  await page.evaluate("crashes = 0");
  await train(page);
  expect(await headline(page).innerText()).toBe(before);
});

test("leaving asks first, until the result is saved", async ({ page }) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await upload(page, PLAIN);
  expect(await asks()).toBe(false);
  await train(page);
  expect(await asks()).toBe(true);
  await goTo(page, "Report");
  await saved(page, "Save the report");
  expect(await asks()).toBe(false);
  await page.getByLabel("Title").fill("Words that are not yet saved");
  expect(await asks()).toBe(true);
});

test("a model's kernel, grid and choices are set from its form", async ({ page }) => {
  await upload(page, PLAIN);
  await goTo(page, "Models");
  await page.getByRole("radio", { name: "Choose" }).check();
  const form = page.getByRole("group", { name: /^Weighted/ });
  await form.getByRole("checkbox").check();
  await form.getByText("Settings").click();
  await form.getByLabel("Kernel", { exact: true }).selectOption({ label: "Gaussian" });
  await form.getByLabel("sigma").fill("1 3");
  await form.getByLabel(/^Cost/).fill("0,5");
  await expect(form.getByLabel(/^Cost/)).toHaveAttribute("aria-invalid", "true");
  await form.getByLabel(/^Cost/).fill("0.5, 2, 8");
  await trainQuickly(page);

  await goTo(page, "Report");
  const { models } = JSON.parse((await saved(page, "Save all numbers")).buffer.toString());
  expect(models.find(({ id }) => id === "wsvm").final.tuning.axes).toEqual([
    { name: "sigma", values: [1, 3] },
    { name: "cost", values: [0.5, 2, 8] },
  ]);
});

test("a hold-out, a column of folds and a second file each validate", async ({ page }) => {
  const [head, ...rows] = readFileSync(PBC, "utf8").trim().split("\n");
  await upload(page, asFile("first.csv", [head, ...rows.slice(0, 150)].join("\n")));
  const choose = async (name) => {
    await goTo(page, "Models");
    await page.getByRole("radio", { name }).check();
  };

  await choose("Hold-out");
  await train(page);
  await expect(button(page, "holding out 45 patients")).toBeVisible();

  await choose("By column");
  await expect(button(page, "Train and compare")).toBeDisabled();
  await page.getByLabel("Column of folds").selectOption({ label: "trt" });
  await train(page);
  await expect(button(page, "holding out each of 2 groups in turn")).toBeVisible();

  await choose("Test file");
  await page
    .getByLabel("Choose the test file")
    .setInputFiles(asFile("second.csv", [head, ...rows.slice(150)].join("\n")));
  await train(page);
  await expect(button(page, "external validation on 108 patients")).toBeVisible();
});

test("interval-censored times disable the models that cannot take them", async ({ page }) => {
  await page.goto("./");
  await chooseExample(page, /interval/i);
  await expect(figure(page, "Turnbull")).toBeVisible();
  await goTo(page, "Models");
  await page.getByRole("radio", { name: "Choose" }).check();
  const cox = page.getByRole("checkbox", { name: /^Cox/ });
  await expect(cox).toBeDisabled();
  await expect(cox).toHaveAccessibleDescription(/interval-censored/);
  await trainQuickly(page);
  expect(await concordanceOf(page, "Recommended SVM")).toBeGreaterThan(0.6);
  await expect(headline(page)).not.toContainText(/Cox|Brier/);
  await goTo(page, "Predict");
  await expect(figure(page, "Predicted survival")).toBeVisible();
  await goTo(page, "Report");
  await expect(page.getByRole("article")).toContainText("Turnbull's estimator");
  await expect(page.getByRole("article")).not.toContainText("Classification");
});

test("competing risks are shown as cumulative incidences throughout", async ({ page }) => {
  await page.goto("./");
  await chooseExample(page, /competing/i);
  await goTo(page, "Explore");
  await expect(figure(page, "Aalen-Johansen")).toBeVisible();
  await trainQuickly(page);
  await expect(figure(page, /^Recommended SVM: incidence/)).toBeVisible();
  await expect(page.getByText(/extension of the published methods/)).toBeVisible();

  await goTo(page, "Predict");
  const shares = page.getByRole("status", { name: "Prediction" }).getByText(/^\d+%$/);
  await expect(shares).toHaveCount(3);
  const total = (await shares.allInnerTexts()).reduce((sum, text) => sum + Number.parseInt(text, 10), 0);
  expect(Math.abs(total - 100)).toBeLessThanOrEqual(1);

  await goTo(page, "Report");
  await expect(page.getByRole("article")).toContainText("Aalen-Johansen estimator");
  await expect(page.getByRole("article")).not.toContainText(/Kaplan-Meier survival|: survival/i);
});
