// Prints the tables of docs/validation.md, and fails if a figure misses its requirement.
// Usage: npm run validate [-- noise coverage cohorts curves]
/** @import { Settings } from "./simulated.mjs" */
/** @import { RecipeInput } from "../../wasm/index.ts" */
import { CHOSEN_ON, realCohorts } from "./real.mjs";
import { coverage, curveError, falseSignals } from "./simulated.mjs";
import { mean } from "./support.mjs";

/** @type {import("./support.mjs").Api} */
const api = await import(new URL("../../dist/package/index.js", import.meta.url).href);
const tools = { api, pool: api.threadPool() };
const COHORTS = 200;

/** @param {(string | number)[]} cells */
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(3) : cell)).join(" | ")} |`);
/** @param {string[]} cells */
function headings(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}
/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** @param {boolean} met @param {string} requirement */
function demand(met, requirement) {
  if (met) return;
  console.error(`Missed: ${requirement}`);
  process.exitCode = 1;
}

async function noise() {
  /** @type {[string, Settings, RecipeInput][]} */
  const designs = [
    ["40 rows, 3 columns", { rows: 40, features: 3, correlations: [0] }, {}],
    ["150 rows, 10 columns", { rows: 150, features: 10 }, {}],
    ["300 rows, 1 column", { rows: 300, features: 1, correlations: [0] }, {}],
    [
      "60 rows, 1,000 columns screened to 20",
      { rows: 60, features: 1000, correlations: [0] },
      { screening: 20 },
    ],
    ["150 rows, 10 columns, hold-out", { rows: 150, features: 10 }, { validation: { method: "hold-out" } }],
  ];
  headings("Noise", "Signal claimed", "Mean C");
  for (const [name, settings, recipe] of designs) {
    const { claimed, concordance } = await falseSignals(tools, settings, recipe, COHORTS);
    row(name, percent(claimed), concordance);
    demand(claimed <= 0.075, `a signal in at most 7.5% (${name})`);
  }
}

async function intervals() {
  /** @type {[string, Settings, RecipeInput][]} */
  const designs = [
    ["80 rows, weak effects", { rows: 80, features: 8, effect: 0.25 }, {}],
    ["200 rows, moderate effects", { rows: 200, features: 8, effect: 0.5, censoring: 0.3 }, {}],
    ["100 rows, strong effects", { rows: 100, features: 8, effect: 1.75 }, {}],
    ["300 rows, hold-out", { rows: 300, features: 8, effect: 0.5 }, { validation: { method: "hold-out" } }],
  ];
  headings("Cohorts", "Model", "Covered", "Mean width");
  for (const [name, settings, recipe] of designs) {
    for (const { id, covered, width } of await coverage(tools, settings, recipe, COHORTS)) {
      row(name, `\`${id}\``, percent(covered), width);
      demand(covered >= 0.9, `coverage of at least 90% (${name}, ${id})`);
    }
  }
}

async function cohorts() {
  const results = await realCohorts(tools);
  headings(
    "Cohort (rows, columns, events)",
    "`recommended`",
    "`cox`",
    "Ridge Cox",
    "FastSurvivalSVM",
    "Forest",
    "Boosting",
    "Integrated Brier less `cox`'s",
  );
  /** @param {string} name @param {typeof results} part */
  const summarise = (name, part) => {
    const means = Object.keys(part[0].concordance).map((_, model) =>
      mean(part.map(({ concordance }) => Object.values(concordance)[model])),
    );
    const brier = mean(part.map(({ brierDifference }) => brierDifference));
    row(
      name,
      ...[...means, brier].map((value) => value.toFixed(part.length > 1 ? 4 : 3).replace(/^-(?=[0.]+$)/, "")),
    );
    return means[0] >= Math.max(...means) && brier <= 0.005;
  };
  const requirement = "the best mean C, and a Brier score within 0.005 of Cox's";
  for (const chosen of [true, false]) {
    const part = results.filter(({ name }) => CHOSEN_ON.includes(name) === chosen);
    for (const result of part) summarise(`${result.name} (${result.size})`, [result]);
    const met = summarise(chosen ? "**Mean, cohorts it was chosen on**" : "**Mean, other cohorts**", part);
    demand(met || chosen, `${requirement}, on the other cohorts`);
  }
  demand(summarise("**Mean, all cohorts**", results), requirement);
}

async function curves() {
  /** @type {[string, Partial<Settings>][]} */
  const outcomes = [
    ["Competing risks", { competing: 0.3 }],
    ["Interval-censored", { visits: 6 }],
  ];
  const moderate = { features: 8, effect: 0.5, survival: 0.4 };
  /** @type {[string, Settings][]} */
  const designs = [
    ["linear", { rows: 300, ...moderate }],
    ["linear", { rows: 1000, ...moderate }],
    ["linear, strong, 30 columns", { rows: 300 }],
    ["linear, strong, 30 columns", { rows: 1000 }],
    ["one U-shaped", { rows: 300, nonlinear: 0.7, ...moderate }],
    ["one U-shaped", { rows: 1000, nonlinear: 0.7, ...moderate }],
  ];
  headings("Outcome", "Effects", "Rows", "`recommended`", "`cox` or `aft`");
  for (const [name, outcome] of outcomes) {
    for (const [effects, settings] of designs) {
      const [ours, theirs] = Object.values(
        await curveError(tools, { ...settings, ...outcome, shape: 0 }, 20),
      );
      row(name, effects, String(settings.rows), ours, theirs);
      demand(
        ours < theirs + (settings.nonlinear ? 0 : 0.01),
        `the error of curves (${name}, ${effects}, ${settings.rows} rows)`,
      );
    }
  }
}

/** @type {Record<string, () => Promise<void>>} */
const studies = { noise, coverage: intervals, cohorts, curves };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(studies);
for (const name of names) {
  if (Object.hasOwn(studies, name)) await studies[name]();
  else demand(false, `there is no study "${name}"; they are ${Object.keys(studies).join(", ")}`);
}
