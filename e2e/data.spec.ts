// The Data step. What each file must give is worked out in tests/wasm/table; here it must reach the screen.
import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

const folder = "tests/fixtures/inputs";
const samples = readdirSync(folder);
const sample = (number: number) => samples.find((name) => Number.parseInt(name, 10) === number) as string;
const plain = readFileSync(`${folder}/01_plain.csv`, "utf8");

const fact = (page: Page, label: string) =>
  page.locator(".facts > div", { has: page.getByText(label, { exact: true }) }).locator(".fact-value");
const train = (page: Page) => page.getByRole("button", { name: "Train and compare" });
const questions = (page: Page) => page.getByRole("region", { name: "Questions" });
const title = (page: Page) => page.getByRole("heading", { level: 1 });

async function upload(
  page: Page,
  name: string,
  content: string | Buffer = readFileSync(`${folder}/${name}`),
) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

async function expectFigures(page: Page, patients: number, events: number, median: string) {
  await expect(fact(page, "Median")).toHaveText(median);
  await expect(fact(page, "Patients")).toHaveText(String(patients));
  await expect(fact(page, "Events")).toHaveText(String(events));
}

test.beforeEach(({ page }) => page.goto("./"));

test("every sample file is read, after its questions", async ({ page }) => {
  const answers: Record<number, RegExp[]> = {
    6: [/Vital status/],
    7: [/^Merge them/],
    8: [/^Yes/],
    11: [/^Day, month/],
    12: [/^"0" is the event/],
    14: [/^"2" is the event.*"0" and "1" are censored/],
    16: [/^Turn it/],
    17: [/^Set it aside/, /^Half the limit/],
    18: [/^Use the first values/],
  };
  const medians: Record<number, string> = {
    3: "20.2 months",
    6: "20 months",
    7: "512 days",
    10: "20.2 months",
  };
  for (let number = 1; number <= 18; number++) {
    await upload(page, sample(number));
    await expect(title(page)).toHaveText(sample(number));
    for (const name of answers[number] ?? []) {
      await expect(train(page)).toHaveCount(0);
      await expect(page.locator("canvas")).toHaveCount(0);
      await questions(page).getByRole("button", { name }).click();
    }
    const median = medians[number] ?? ([2, 12, 14, 15, 16, 18].includes(number) ? "615" : "615 days");
    await expectFigures(page, number === 7 ? 19 : 32, number === 7 ? 13 : 22, median);
    await expect(train(page)).toBeEnabled();
    if (number === 17)
      await expect(page.getByRole("table", { name: "Rows set aside" }).getByRole("row")).toHaveCount(6);
  }

  await upload(page, sample(19));
  await page.getByRole("button", { name: "Open it anyway" }).click();
  await expectFigures(page, 10, 0, "not reached");
  await expect(page.getByRole("alert")).toContainText("No events: check which value marks the event.");
  await upload(page, sample(20));
  await expect(page.getByRole("alert")).toContainText("use the file as new patients");
  await expect(train(page)).toHaveCount(0);
});

test("a bad file is named, and the open one stays", async ({ page }) => {
  await page.getByRole("button", { name: /Lung cancer/ }).click();
  await expect(page.getByText("Karnofsky score by the patient")).toBeVisible();
  for (const [content, message] of [
    [Buffer.from(Array.from({ length: 500 }, (_, at) => at % 40)), "not a table"],
    [plain.replace("P03,279", "P03,-279"), "Row 4: its time is negative (-279)"],
    [plain.replaceAll(",1,", ",0,"), '"death" holds "0"'],
    [plain.replace("P05", '"P05'), "Row 6 has a quotation mark"],
  ] as const) {
    await upload(page, "bad.csv", content);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(title(page)).toHaveText("lung.csv");
    await expectFigures(page, 167, 120, "310 days");
    await expect(train(page)).toBeEnabled();
  }
});

test("the reading can be changed, and a change that fails is undone", async ({ page }) => {
  await upload(page, sample(3));
  await page.getByRole("button", { name: /PFS_MONTHS/ }).click();
  await expectFigures(page, 32, 24, "13.6 months");
  await page.getByLabel("Time", { exact: true }).selectOption({ label: "SEX" });
  await expect(page.getByRole("alert")).toContainText('"SEX" holds no numbers');
  await expect(page.getByLabel("Time", { exact: true }).locator(":checked")).toHaveText("PFS_MONTHS");
  await page.getByLabel("Type of AGE").selectOption("ignored");
  await expect(fact(page, "Predictors")).toHaveText("3");
  await page.getByRole("button", { name: "Undo all my changes" }).click();
  await expectFigures(page, 32, 22, "20.2 months");

  await upload(page, sample(14));
  await page.getByLabel('"1" means').selectOption({ label: "A competing event" });
  await expect(fact(page, "Competing")).toHaveText("4");
  await expect(page.getByRole("img", { name: /Aalen-Johansen/ })).toBeVisible();

  await upload(page, sample(10));
  await expect(title(page)).toHaveText(sample(10));
  await page.getByText("File format").click();
  await page.getByLabel("Encoding").selectOption({ label: "windows-1251" });
  await expect(page.getByText("mдnnlich (12)")).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test("pasted cells, a workbook and the interval-censored example open @main", async ({ page }) => {
  await page.getByText("Paste cells instead").click();
  await page.getByLabel("Cells, with their headings").fill(plain.replaceAll(",", "\t"));
  await page.getByRole("button", { name: "Read these cells" }).click();
  await expectFigures(page, 32, 22, "615 days");

  await upload(page, "cohort.xlsx", readFileSync("tests/fixtures/workbook.xlsx"));
  await questions(page).getByRole("button", { name: "Validation" }).click();
  await expect(fact(page, "Patients")).toHaveText("12");

  await page.getByRole("button", { name: "Examples and paste" }).click();
  await page.getByRole("button", { name: /Onset between visits/ }).click();
  await expect(page.getByRole("img", { name: /Turnbull/ })).toBeVisible();
});

test("a Prism table is read on a phone, and analysed in weeks", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await upload(page, "prism.csv", "Days,WT,KO\n7,1,\n14,1,\n21,0,\n28,,1\n35,,1\n42,,0\n49,,1\n");
  await questions(page).getByRole("button", { name: "Yes: each is a group" }).click();
  await expectFigures(page, 7, 5, "35 days");
  await page.getByLabel("Analyse in").selectOption({ label: "weeks" });
  await expectFigures(page, 7, 5, "5 weeks");
  const values = page.getByText(/KO \(4\).*WT \(3\)/);
  await values.scrollIntoViewIfNeeded();
  await expect(values).toBeInViewport({ ratio: 0.99 });
  expect(await page.getByRole("region", { name: "Columns" }).evaluate((frame) => frame.scrollLeft)).toBe(0);
});

test("a second file's question is asked in a dialog", async ({ page }) => {
  await upload(page, sample(1));
  await expect(train(page)).toBeEnabled();
  await page.getByRole("link", { name: "Models", exact: true }).click();
  await page.getByText("Test file", { exact: true }).click();
  await page.getByLabel("Choose the test file").setInputFiles(`${folder}/${sample(11)}`);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Day, month/ })
    .click();
  await expect(page.getByText("32 patients, 22 events")).toBeVisible();
});

test("hostile headings and cells stay text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const file = plain.replace("age,sex,stage", `__proto__,${markup},=CMD()`).replaceAll(",M,", `,${markup},`);
  await upload(page, "<b>name.csv", file.replace("1.62", "<script>"));
  await expect(title(page)).toHaveText("<b>name.csv");
  for (const name of [markup, "__proto__", "=CMD()"])
    await expect(page.getByRole("rowheader", { name, exact: true })).toBeVisible();
  await expect(page.getByText(`${markup} (12)`)).toBeVisible();
  await expect(page.getByText('"<script>" in "marker", row 4')).toBeVisible();
  await expect(page.locator("main img, main script, main b")).toHaveCount(0);
});
