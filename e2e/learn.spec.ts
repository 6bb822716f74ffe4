import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

let problems: string[];

test.beforeEach(({ page }) => {
  problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
});

test.afterEach(() => expect(problems).toEqual([]));

async function open(page, address = "") {
  // Otherwise a change of address would leave the last screen's panel in view for a moment.
  await page.goto("about:blank");
  await page.goto(`./#/learn${address}`);
  await expect(page.locator(".panel[aria-busy=false]").first()).toBeVisible();
}

const patient = (page, number) => page.getByRole("button", { name: `Patient ${number}:` });
const everyPatient = (page) => page.getByRole("button", { name: /^Patient \d+:/ });
const curve = (page) => page.locator(".panel-main .plane .fitted").getAttribute("d");

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectAccessible(page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

const fourPatients = "?kernel=linear&epsilon=0&points=-1.5_6e*-0.5_10e*0.5_14e*1.5_18e";

test("the fit follows a patient who is being dragged, and the link brings the edit back", async ({
  page,
}) => {
  await open(page, fourPatients);
  const before = await curve(page);
  const { x, y } = await centreOf(patient(page, 4));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 150, { steps: 5 });
  await expect.poll(() => curve(page)).not.toBe(before);
  await page.mouse.up();
  // 24 months take 263 pixels, so 150 pixels down from 18 months is 4.3.
  await expect(patient(page, 4)).toHaveAccessibleName(/event at 4\.3 months/);
  await expect(page).toHaveURL(/1\.5_4\.3e/);
  const edited = await curve(page);
  await page.reload();
  await expect.poll(() => curve(page)).toBe(edited);

  // A press selects, even the patient who is shown at first. The next censors, and the next uncensors.
  const first = await centreOf(patient(page, 1));
  for (const status of ["event", "censored", "event"]) {
    await page.mouse.click(first.x, first.y);
    await expect(patient(page, 1)).toHaveAccessibleName(new RegExp(`: ${status} at 6 months`));
  }
  await page.getByRole("radio", { name: "Left-censored" }).check();
  await expect(patient(page, 1)).toHaveAccessibleName(/left-censored at 6 months/);
  await page.mouse.click(first.x, first.y - 100);
  await expect(everyPatient(page)).toHaveCount(5);
});

test("edits outlast a slip of the hand and a look at another tab", async ({ page }) => {
  await open(page, fourPatients);
  await page.getByRole("button", { name: "Add patient" }).click();
  await page.getByRole("slider", { name: "Noise" }).press("ArrowRight");
  await expect(everyPatient(page)).toHaveCount(40);
  await page.keyboard.press("Control+z");
  await expect(everyPatient(page)).toHaveCount(5);
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(everyPatient(page)).toHaveCount(40);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page).toHaveURL(/\*0_12e/);

  await page.getByRole("link", { name: "How this model works" }).click();
  await expect(page).toHaveTitle(/^The survival-time SVM/);
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(everyPatient(page)).toHaveCount(5);
});

test("a projector shows every control with its figure, and a try with what it changes", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  async function expectWhole(panel) {
    for (const part of await panel
      .locator(".panel-controls > *, .facts, .plane, canvas, .editor-bar")
      .all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  for (const address of ["", "?model=psvm", "/simulator"]) {
    await open(page, address);
    await expectWhole(page.locator(".panel"));
  }
  for (const lesson of ["/invariance", "/validation"]) {
    await open(page, lesson);
    await expect(page.locator(".panel[aria-busy=true]")).toHaveCount(0);
    await page.getByRole("button", { name: "Show me" }).last().click();
    await expectWhole(page.locator(".panel").last());
    const masthead = await page.getByRole("banner").boundingBox();
    expect((await page.locator(".tries .shown").boundingBox()).y).toBeGreaterThanOrEqual(masthead.height);
  }
});

test("patients are edited by keyboard alone", async ({ page }) => {
  await open(page, fourPatients);
  await patient(page, 1).focus();
  for (const key of ["n", "Shift+ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(patient(page, 2)).toBeFocused();
  await expect(patient(page, 2)).toHaveAccessibleName(/censored at 12\.3 months/);
  for (const key of ["p", "p", "Delete"]) await page.keyboard.press(key);
  await expect(everyPatient(page)).toHaveCount(3);
  await expect(patient(page, 3)).toBeFocused();
});

test.describe("on a dark phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("a finger drags a patient without scrolling the page", async ({ page, browserName }) => {
    test.skip(browserName !== "chromium", "Playwright can send a moving touch only to Chromium.");
    await open(page, "?model=wsvm&points=-1_-1_4e*1_1_20e*0_1_6r");
    const { x, y } = await centreOf(patient(page, 3));
    const scrolled = await page.evaluate(() => scrollY);
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const step of [30, 60, 90]) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + step }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(patient(page, 3)).toHaveAccessibleName(/censored at 6 months, feature 0\.00 and −0\.\d+/);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await expectAccessible(page);

    // The picture stays in view down to the last control.
    await page.getByRole("button", { name: "New sample" }).evaluate((last) => last.scrollIntoView(false));
    await expect(page.locator(".panel-main .plane")).toBeInViewport({ ratio: 1 });
  });

  test("every lesson has a live figure, a formula and something to try, and fits the screen", async ({
    page,
  }) => {
    await open(page, "/censoring");
    await expectAccessible(page);
    for (let lesson = 1; lesson <= 9; lesson++) {
      await expect(page.getByRole("navigation", { name: "Lessons" }).locator("[aria-current]")).toContainText(
        `${lesson}`,
      );
      await expect(page.locator("math").first()).toBeVisible();
      const scores = page.locator(".panel-scores").first();
      await expect(scores).toContainText(/\d/);
      const before = await scores.textContent();
      await page.getByRole("button", { name: "Show me" }).first().click();
      await expect(scores).not.toHaveText(before);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      await expect(page.locator(".panel[aria-busy=true]")).toHaveCount(0);
      if (lesson < 9) await page.getByRole("link", { name: /^Next:/ }).click();
    }
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Our extension");
  });
});

test("a damaged link and patients who cannot be fitted each get a message", async ({ page }) => {
  await open(page, "/Ranking/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ranking patients by pairs");
  await open(page, "/rankin?cost=%3Cb%3E&model=rank-hinge&points=0_5r*1_9r");
  await expect(page.getByText("names no lesson")).toBeVisible();
  await expect(page.getByText("was left out: cost.")).toBeVisible();
  await expect(page.getByText("No patient has an event")).toBeVisible();
  await page.getByRole("radio", { name: "Event" }).check();
  await expect(page.getByText("of 1 pair")).toBeVisible();
  await expectAccessible(page);
});

test("a simulated cohort is downloaded, and sent to the analysis", async ({ page }) => {
  await page.goto("./#/learn/simulator?rows=200&features=4&outcome=competing");
  await expect(page.getByRole("img", { name: /cumulative incidence by x1/ })).toBeVisible();
  await expect(page.getByRole("definition").last()).toHaveText("x1, x2, x3, x4");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const [heading, ...rows] = (await readFile(await (await download).path(), "utf8")).trim().split("\n");
  expect([heading, rows.length]).toEqual(["time,status,x1,x2,x3,x4", 200]);
  const events = rows.filter((row) => row.split(",")[1] === "event").length;
  await page.getByRole("button", { name: "Analyse this cohort" }).click();
  await expect(page).toHaveURL(/#\/data/);
  await expect(page.getByRole("img", { name: new RegExp(`200 patients, ${events} events`) })).toBeVisible();
});

test("the paper's study can be cancelled, run and saved", async ({ page }) => {
  await page.goto("./#/learn/study?effort=full");
  await page.getByRole("button", { name: "Run the study" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page
    .getByLabel("Data")
    .selectOption({ label: "50 rows, proportional hazards, 10% censored, zero skew" });
  await page.getByLabel("Protocol").selectOption({ label: "Quick, for a class" });
  await page.getByRole("button", { name: "Run the study" }).click();
  const latest = page.locator(".card:has(table)").first();
  await expect(latest.getByRole("row", { name: /\d\.\d{3} \(\d\.\d{3}\)/ })).toHaveCount(12);
  await expect(page.getByRole("button", { name: "Run the study" })).toBeEnabled();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await latest.getByRole("button", { name: "Save table as CSV" }).click();
  expect((await readFile(await (await download).path(), "utf8")).trim().split("\n")).toHaveLength(13);

  // A run of other settings goes above this one, and does not take its place.
  await page.getByRole("textbox", { name: "Seed" }).fill("2");
  await page.getByRole("button", { name: "Run the study" }).click();
  await expect(page.getByText(/quick protocol, seed/)).toHaveText([/seed 2/, /seed 1/]);
  await expect(page.getByRole("button", { name: "Run the study" })).toBeEnabled();
  for (const numbers of await page.getByRole("button", { name: "Numbers" }).all()) await numbers.click();
  await expectAccessible(page);
});
