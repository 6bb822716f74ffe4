// The command, as installed from the packed tarball.
import { expect } from "@playwright/test";
import { test } from "./installed.ts";

const LUNG = "web/examples/lung.csv";

function analysed(project, ...args) {
  const { status, stdout, stderr } = project.run("survsvm", "analyse", ...args, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("analyse gives one answer on any number of workers, and again from its saved recipe", ({ project }) => {
  const first = analysed(
    project,
    LUNG,
    "--cv-repeats",
    "1",
    "--seed",
    "7",
    "--workers",
    "1",
    "--out",
    "lung",
  );
  expect(first.models.map(({ id }: { id: string }) => id)).toEqual(["recommended", "cox"]);
  expect(analysed(project, LUNG, "--recipe", "lung/recipe.json", "--workers", "3")).toEqual(first);
});

test("a saved model scores new patients, and one that holds rows says so", ({ project }) => {
  const { stdout, stderr } = project.run(
    "survsvm",
    "analyse",
    "01_plain.csv",
    "--ignore",
    "marker",
    "--models",
    "cox,insvm",
    "--cv-repeats",
    "1",
    "--out",
    "plain",
  );
  expect(stdout).toMatch(/No predictors/);
  expect(stderr).toMatch(/insvm.model.json will hold patients' rows/);
  const rows = project
    .run("survsvm", "predict", "plain/cox.model.json", "20_new_patients.csv", "--times", "730")
    .stdout.split("\n");
  expect(Number(rows[1].split(",")[4])).toBeCloseTo(0.641, 3);
  expect(rows[4]).toMatch(/age 25568 is far outside/);
});

test("a competing event gives the cumulative incidence", ({ project }) => {
  const result = analysed(
    project,
    "14_three_level_status.csv",
    "--event-value",
    "2",
    "--competing-value",
    "1",
    "--cv-repeats",
    "1",
  );
  expect(result.cohort.events).toEqual([22, 4]);
  expect(result.cumulativeIncidence.estimate.at(-1)).toBeLessThan(1);
});

test("refused input ends with status 2, a reason, and nothing on standard output", ({ project }) => {
  const refusals: [string[], RegExp][] = [
    [["analyse", "12_censored_means_1.csv"], /--event-value/],
    [["analyse", "19_no_events.csv"], /no event/i],
    [["analyse", "absent.csv"], /absent\.csv/],
    [["analyse", "01_plain.csv", "--models", "forest"], /forest/],
    [["analyse", "01_plain.csv", "--folds", "centre"], /centre/],
    [["predict", "01_plain.csv", "20_new_patients.csv"], /not a survsvm model/],
  ];
  for (const [args, reason] of refusals) {
    expect(project.run("survsvm", ...args), args.join(" ")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(reason),
    });
  }
});

test("serve gives the app to this machine", async ({ project }) => {
  const { address, stop } = await project.serve("survsvm", "serve", "--port", "0");
  expect(await (await fetch(address)).text()).toMatch(/<title>.*survsvm/);
  expect(project.run("survsvm", "serve", "--port", new URL(address).port)).toMatchObject({ status: 2 });
  stop();
});
