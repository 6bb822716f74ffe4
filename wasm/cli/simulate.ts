import { pipeline } from "node:stream/promises";
import { type Command, Option } from "commander";
import { threadPool } from "../engine/pool-threads.ts";
import { SurvsvmError } from "../error.ts";
import type { PaperCohort, SimulationInput } from "../schema/simulation.ts";
import { anyNumber, parseSeed, parseWorkers } from "./numbers.ts";

interface StudyFlags {
  study?: true;
  scenarios?: string[];
  cohorts?: string[];
  methods?: string[];
  full?: true;
  workers?: number;
  json?: true;
  csv?: true;
  seed?: number;
}

const names = (text: string): string[] => text.split(",").map((name) => name.trim().toLowerCase());
const numbers = (text: string): number[] => text.split(",").map(anyNumber);

const COHORT_OPTIONS: [flags: string, description: string, parse: (text: string) => unknown][] = [
  ["--rows <number>", "patients (default: 300)", anyNumber],
  ["--features <number>", "predictors (default: 30)", anyNumber],
  ["--correlations <list>", "one per block of predictors (default: 0,0.2,0.5,0.8)", numbers],
  ["--effect <number>", "log hazard ratio of each block's first predictor (default: 1.75)", anyNumber],
  ["--coefficients <list>", "one log hazard ratio per predictor, in place of --effect", numbers],
  ["--nonlinear <number>", "size of a U-shaped effect of the first predictor (default: 0)", anyNumber],
  ["--frailty <number>", "step in log hazard between five hidden groups (default: 0)", anyNumber],
  ["--shape <number>", "growth of the log hazard per month (default: 0.1)", anyNumber],
  ["--horizon <months>", "end of follow-up (default: 18)", anyNumber],
  ["--survival <share>", "event-free at the horizon (default: 0.6)", anyNumber],
  ["--censoring <share>", "censored before both event and horizon (default: 0.1)", anyNumber],
  [
    "--skew <kind>",
    "of censoring times: zero, positive or negative (default: zero)",
    (text) => text.toLowerCase(),
  ],
  ["--competing <share>", "ended by the horizon by a second cause acting alone (default: 0)", anyNumber],
  [
    "--competing-effect <number>",
    "that cause's log hazard ratio on the last predictor (default: 1)",
    anyNumber,
  ],
  ["--visits <number>", "see events only at this many visits per horizon (interval censoring)", anyNumber],
];

async function writeCohort(settings: SimulationInput): Promise<void> {
  const [{ simulate }, { simulatedCsv }] = await Promise.all([
    import("../index.ts"),
    import("../paper/index.ts"),
  ]);
  await pipeline(simulatedCsv(await simulate(settings)), process.stdout, { end: false });
}

async function writeStudy({
  scenarios,
  cohorts,
  methods,
  full,
  workers,
  json,
  csv,
  seed,
}: StudyFlags): Promise<void> {
  const paper = await import("../paper/index.ts");
  const ids = paper.paperScenarios.map(({ id }) => id);
  const matching = (name: string): string[] => {
    const parts = name.split("-");
    const found = ids.filter((id) => name === "all" || parts.every((part) => id.split("-").includes(part)));
    if (found.length > 0) return found;
    throw new SurvsvmError("bad_parameter", `"${name}" matches no scenario. They are: ${ids.join(", ")}.`);
  };
  let shown = -1;
  const study = await paper.runPaperStudy(
    {
      scenarios: scenarios?.flatMap(matching) ?? (cohorts ? [] : ids.slice(0, 1)),
      cohorts: cohorts?.flatMap((name) => (name === "all" ? paper.PAPER_COHORTS : (name as PaperCohort))),
      methods,
      effort: full ? "full" : "quick",
      seed,
    },
    {
      pool: threadPool({ size: workers }),
      onProgress({ fraction }) {
        const tenths = Math.floor(10 * fraction);
        if (tenths > shown) console.error(`survsvm: ${10 * tenths}% done`);
        shown = tenths;
      },
    },
  );
  if (json) console.log(JSON.stringify(study, null, 2));
  else process.stdout.write(csv ? paper.paperStudyCsv(study) : paper.paperStudyMarkdown(study));
}

export function addSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("write a simulated cohort as CSV, or rerun the study of Sanz, Reverter and Valim (2020)")
    .option("--seed <number>", "the same seed gives the same result (default: 1)", parseSeed);
  const studyOptions = [
    new Option("--study", "run the study; every option of this group implies it"),
    new Option(
      "--scenarios <list>",
      "all, ids such as n300-ph-c10-zero (the default) and n50-frailty-c30-negative, or parts such as n50-zero",
    ).argParser(names),
    new Option("--cohorts <list>", "all, or some of lung, stanford2 and pbc").argParser(names),
    new Option("--methods <list>", "such as cox,psvm-linear-km,insvm-gradient (default: all 12)").argParser(
      names,
    ),
    new Option("--full", "the paper's whole protocol, in place of the quick one"),
    new Option("--workers <number>", "threads (default: one per core)").argParser(parseWorkers),
    new Option("--json", "print JSON, in place of tables"),
    new Option("--csv", "print CSV, in place of tables").conflicts("json"),
  ];
  const studyNames = studyOptions.map((option) => option.attributeName());
  command.optionsGroup("A cohort:");
  for (const [flags, description, parse] of COHORT_OPTIONS) {
    command.addOption(new Option(flags, description).argParser(parse).conflicts(studyNames));
  }
  command.optionsGroup("The study:");
  for (const option of studyOptions) command.addOption(option);
  command.action((flags: StudyFlags & SimulationInput) =>
    studyNames.some((name) => name in flags) ? writeStudy(flags) : writeCohort(flags),
  );
}
