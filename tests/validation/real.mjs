// `recommended` beside four tuned peers, on the same folds of real cohorts.
/** @import { Tools } from "./support.mjs" */
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, root, run } from "../../scripts/process.mjs";
import { environment, pythonPeers } from "../../scripts/toolchain.mjs";

const folder = join(root, "build", "cohorts");

/** The cohorts on which the recipe was chosen. The others only judge it. */
export const CHOSEN_ON = ["breast", "gbsg", "lung", "pbc", "stanford2", "veteran", "whas500"];

/** Writes the cohorts and the peers' results, which takes some minutes, unless an earlier run has. */
function runPeers() {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const tables = files.filter((file) => file.endsWith(".csv"));
  if (tables.length > 0 && tables.every((file) => files.includes(file.replace(".csv", ".json")))) return;
  mkdirSync(folder, { recursive: true });
  const rscript =
    findProgram(["Rscript"]) ?? join(environment("r", ["r-base", "r-survival"]), "bin", "Rscript");
  run(rscript, ["tests/validation/cohorts.R", folder]);
  run(pythonPeers(), ["tests/validation/peers.py", folder]);
}

/** @param {Tools} tools */
export async function realCohorts({ api, pool }) {
  runPeers();
  const results = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".csv"))) {
    const name = file.replace(".csv", "");
    const text = readFileSync(join(folder, file), "utf8");
    const headings = text.slice(0, text.indexOf("\n")).split(",");
    const predictors = headings.filter((heading) => !["time", "event", "fold"].includes(heading));
    const reading = { time: "time", event: "event", eventValues: ["1"], predictors, keepCodes: true };
    const { cohort } = api.interpretTable(await api.readTable(text), reading);
    if (!cohort) throw new Error(`${file} could not be read.`);
    const { analysis } = await api.analyse(
      cohort,
      { validation: { method: "column", column: "fold" }, explain: false, refit: false },
      { pool },
    );
    const [recommended, cox] = analysis.models;
    results.push({
      name,
      size: `${analysis.cohort.rows}, ${analysis.cohort.predictors}, ${analysis.cohort.events[0]}`,
      concordance: {
        recommended: recommended.concordance.estimate,
        ownCox: cox.concordance.estimate,
        .../** @type {Record<string, number>} */ (
          JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"))
        ),
      },
      brierDifference: recommended.difference?.integratedBrier?.estimate ?? Number.NaN,
    });
  }
  return results;
}
