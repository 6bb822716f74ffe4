// Follows docs/tutorial.md, and holds each of its steps to the page.
import { readFileSync } from "node:fs";
import { button, chooseExample, expect, goTo, test, train } from "./app.ts";

const sections = readFileSync("docs/tutorial.md", "utf8").replace(/\s+/g, " ").split(" ## ");

/** Words in bold name controls. A figure has decimals, a per cent sign or three digits, and may have an interval. */
const CONTROL = /(?<=\*\*)[A-Z][^*]*(?=\*\*)/g;
const FIGURE = /[+−]?(?:\d+\.\d+%?|\d+%|\d{3,})(?: \([^)]+ to [^)]+\))?/g;

/** The controls and figures of a step that the page has yet to show. */
function claimsOf(step) {
  const text = sections.find((section) => section.startsWith(step));
  return new Set([...text.match(CONTROL), ...(text.match(FIGURE) ?? [])]);
}

test("the tutorial is true, step by step", async ({ page }) => {
  let unseen = new Set();
  /** Waits for `sign`, and crosses off what is then on the page. */
  async function look(sign) {
    await expect(sign.first()).toBeVisible();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    const shown = await page.locator("main").ariaSnapshot();
    for (const claim of unseen) if (shown.includes(claim)) unseen.delete(claim);
  }
  async function step(name, actions) {
    unseen = claimsOf(name);
    await actions();
    expect([...unseen], name).toEqual([]);
  }
  const table = (name) => page.getByRole("table", { name });

  await step("1. Data", async () => {
    await page.goto("./");
    await look(page.getByText("Liver disease"));
    await chooseExample(page, "(pbc)");
    await page.getByLabel("Analyse in").selectOption({ label: "years" });
    await look(page.getByText(/^[\d.]+ years$/));
  });
  await step("2. Explore", async () => {
    await goTo(page, "Explore");
    await page.getByLabel("Compare by").selectOption({ label: "trt" });
    await look(table("Outcome by trt"));
    await page.getByLabel("Compare by").selectOption({ label: "bili" });
    await page.getByLabel("Or cut at").fill("2");
    await page.getByLabel("Add to the report").check();
    await look(page.getByRole("rowheader", { name: "> 2", exact: true }));
  });
  await step("3. Models", async () => {
    await goTo(page, "Models");
    await page.getByLabel("Horizon").fill("5");
    await look(page.getByText("with a horizon of 5 years"));
    await train(page);
  });
  await step("4. Results", () => look(page.getByText("No clear difference", { exact: true })));
  await step("5. Predict", async () => {
    await goTo(page, "Predict");
    await button(page, "Add a patient").click();
    await page.getByLabel("bili", { exact: true }).fill("10");
    await look(table("Patients compared"));
  });
  await step("6. Report", async () => {
    await goTo(page, "Report");
    await look(table("Outcome by bili"));
  });
});
