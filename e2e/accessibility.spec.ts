import AxeBuilder from "@axe-core/playwright";
import {
  button,
  chooseExample,
  expect,
  figure,
  goTo,
  headline,
  PBC,
  test,
  trainQuickly,
  upload,
} from "./app.ts";

async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`each step passes axe and fits the window: ${colorScheme}, ${width} pixels wide`, async ({
    page,
    browserName,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto("./");
    // Playwright cannot set a stock Firefox's preference, so there the page's own switch is used.
    if (browserName === "firefox" && colorScheme === "dark")
      await button(page, "Switch to dark colours").click();
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await expectUsable(page);
    await chooseExample(page, "stanford2");
    await goTo(page, "Explore");
    await expect(page.getByRole("table", { name: "Characteristics" })).toBeVisible();
    await expectUsable(page);
    await goTo(page, "Models");
    await page.getByText("Expert settings").click();
    await page.getByText("Settings", { exact: true }).click();
    await expectUsable(page);
    await trainQuickly(page);
    await expectUsable(page);
    expect(
      await headline(page).evaluate(
        (table) => table.parentElement.scrollWidth - table.parentElement.clientWidth,
      ),
    ).toBe(0);
    await goTo(page, "Predict");
    await expect(figure(page, "Predicted survival")).toBeVisible();
    await expectUsable(page);
    await goTo(page, "Report");
    await expect(page.getByRole("article")).toBeVisible();
    await expectUsable(page);
  });
}

test("the keyboard alone reaches a result, and a term's explanation", async ({ page }) => {
  async function press(target) {
    await expect(target).toBeVisible();
    for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
      expect(stops).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await page.goto("./");
  await press(page.getByRole("button", { name: "stanford2" }));
  await press(button(page, "Train and compare"));
  await expect(page.getByRole("heading", { name: "Verdict" })).toBeVisible();
  await press(button(page, "Concordance"));
  const explanation = page.getByText("0.5 is a coin toss").first();
  await expect(explanation).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(explanation).toBeHidden();
});

test("a field that is focused as soon as its step appears keeps the focus", async ({ page }) => {
  await upload(page, PBC);
  await goTo(page, "Models");
  await expect(page.getByLabel("Horizon")).toBeVisible();
  await goTo(page, "Data");
  await expect(page.getByLabel("Horizon")).toBeHidden();
  await page.evaluate(
    () =>
      new Promise((settled) => {
        const watcher = new MutationObserver(() => {
          const field = document.querySelector("[placeholder=Automatic]");
          if (!field) return;
          watcher.disconnect();
          field.focus();
          // Effects that wait for a paint have run by then.
          requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(settled)));
        });
        watcher.observe(document.body, { childList: true, subtree: true });
        location.hash = "#/models";
      }),
  );
  await expect(page.locator("[placeholder=Automatic]").first()).toBeFocused({ timeout: 1000 });
});
