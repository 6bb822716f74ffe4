// The package, as installed from the packed tarball: imported in Node, and in a user's own Vite app.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { expect } from "@playwright/test";
import { test } from "./installed.ts";
import { blocks } from "./manual.ts";

test("the types accept right calls and refuse wrong ones, with no browser types at hand", ({ project }) => {
  project.write(
    "typed.ts",
    `import { analyse, load, simulate } from "survsvm";
     const engine = await load();
     const data = { features: [[1, 2]], outcome: { time: [1, 2], event: [1, 1] } };
     const gap: number = (await engine.fit(data, { model: "wsvm", horizon: 1 })).summary.gap;
     // @ts-expect-error
     await engine.fit(data, { model: "cox", horizon: 1 });
     // @ts-expect-error
     await analyse((await simulate({})).cohort, { seed: "one" });`,
  );
  expect(project.typeErrors("--module", "nodenext", "--lib", "es2023", "--types", "node", "typed.ts")).toBe(
    "",
  );
});

test("a CommonJS program can require it", ({ project }) => {
  project.write(
    "old.cjs",
    `require("survsvm").load()
       .then((engine) => engine.kaplanMeier({ time: [1, 2, 3, 4], event: [1, 1, 1, 1] }))
       .then(({ median }) => console.log(median));`,
  );
  expect(project.run("node", "old.cjs").stdout).toBe("2.5\n");
});

test("it carries the licences of the code and data that it bundles", ({ project }) => {
  const installed = join(project.folder, "node_modules/survsvm");
  const text = readFileSync(join(installed, "dist/site/licences.txt"), "utf8");
  for (const name of ["Eigen", "COPYING.LGPL", "= chart.js", "= papaparse"]) expect(text).toContain(name);
  expect(existsSync(join(installed, "dist/package/licences.txt"))).toBe(true);
});

async function expectViteApp(modules, project, page) {
  const [example] = blocks("docs/package.md", "ts");
  project.write("main.ts", example);
  project.write(
    "index.html",
    '<input type="file"><output></output><script type="module" src="main.ts"></script>',
  );
  const command = join(modules, "vite/bin/vite.js");
  expect(project.run("node", command, "build")).toMatchObject({ status: 0, stderr: "" });
  for (const mode of [["dev", "--force"], ["preview"]]) {
    const server = await project.serve("node", command, ...mode);
    await page.goto(server.address);
    await expect(page.getByRole("status")).toHaveText("Choose a table.");
    await page.locator("input").setInputFiles("web/examples/lung.csv");
    await expect(page.getByRole("status")).toHaveText(/^Median 310\. .*Cox/);
    server.stop();
  }
}

test("the manual's Vite app has types, and runs in development and when built", async ({ project, page }) => {
  await expectViteApp(resolve("node_modules"), project, page);
  const client = resolve("node_modules/vite/client");
  expect(project.typeErrors("--module", "preserve", "--types", client, "main.ts")).toBe("");
});

test("it also runs in Vite 7, which resolves and caches packages differently", async ({ project, page }) => {
  project.install("vite@7.3.8");
  await expectViteApp(join(project.folder, "node_modules"), project, page);
});
