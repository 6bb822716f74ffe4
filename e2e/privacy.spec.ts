import { readdirSync, readFileSync } from "node:fs";
import sirv from "sirv";
import { asFile, expect, figure, goTo, host, PLAIN, saved, test, train } from "./app.ts";

const SECRET = "zebrafinch";

test("a whole analysis fetches only the app's own files, and stores nothing else", async ({
  page,
  context,
}) => {
  const serve = sirv("dist/site");
  const received = [];
  const site = await host((request, response) => {
    received.push(`${request.method} ${request.url}`);
    serve(request, response);
  });
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  const table = asFile(`${SECRET}.csv`, readFileSync(PLAIN, "utf8").replace("marker", SECRET));

  await page.goto(site.url);
  await page.getByLabel("Choose a file").setInputFiles(table);
  await goTo(page, "Explore");
  await page.getByLabel("Compare by").selectOption({ label: SECRET });
  await saved(page, `Save Kaplan-Meier survival by ${SECRET} as PNG`);
  await train(page);
  await goTo(page, "Predict");
  await page.getByLabel(SECRET).fill("1.5");
  await expect(figure(page, "Predicted survival")).toBeVisible();
  await saved(page, "Save this model");
  await page.getByRole("radio", { name: "Score a file" }).check();
  await page.getByLabel("Choose a file of patients").setInputFiles(table);
  await saved(page, "Save the predictions");
  await goTo(page, "Report");
  await saved(page, "Save the report");
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  site.close();

  const ownFiles = ["", ...readdirSync("dist/site", { recursive: true })].map((file) => `/${file}`);
  expect(received.filter((line) => !ownFiles.includes(line.replace(/^GET /, "")))).toEqual([]);
  expect(requested.filter((url) => !url.startsWith(site.url) && !/^(data|blob):/.test(url))).toEqual([]);
  expect(page.url()).toBe(`${site.url}#/report`);

  const { cached, ...stored } = await page.evaluate(async () => {
    const files = async (name) =>
      (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    return {
      cached: (await Promise.all((await caches.keys()).map(files))).flat(),
      cookies: document.cookie,
      keys: localStorage.length + sessionStorage.length,
      databases: await indexedDB.databases(),
      files: await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
      history: history.state,
    };
  });
  expect(stored).toEqual({ cookies: "", keys: 0, databases: [], files: [], history: null });
  expect(ownFiles).toEqual(expect.arrayContaining(cached));

  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(new Set(policy.split("; ").flatMap((directive) => directive.split(" ").slice(1)))).toEqual(
    new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "data:", "blob:"]),
  );
});
