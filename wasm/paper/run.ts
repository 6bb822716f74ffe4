// Turns the paper's study into calls of the core. Each call draws from its own seed and results are merged by
// position, so the number of workers never changes a figure.
import { SurvsvmError } from "../error.ts";
import {
  PAPER_METRICS,
  type PaperCohort,
  type PaperCohortCounts,
  type PaperMethodResult,
  type PaperProtocol,
  type PaperStudy,
  type PaperStudyInput,
  type PaperTable,
  paperStudySchema,
} from "../schema/simulation.ts";
import { runTasks, type Task, type TaskProgress } from "../study/schedule.ts";
import { loadPaperCohort } from "./cohorts.ts";
import {
  type PaperMethod,
  type PaperScenario,
  paperMethods,
  paperProtocols,
  paperScenarios,
} from "./design.ts";
import { parseSettings } from "./settings.ts";
import type { SimulateOptions } from "./simulate.ts";

export interface PaperStudyOptions extends SimulateOptions {
  onProgress?(progress: TaskProgress): void;
  /** Takes all that is finished, each time a method finishes. Keep the last to show after a cancel. */
  onResult?(study: PaperStudy): void;
}

/** One table of the study: how to pose a method's calls, and how to conclude from their results. */
interface Plan {
  table: Omit<PaperTable, "methods">;
  operation: string;
  conclusion: string;
  parts: number;
  input: object;
  /** Tables of one size take about equally long. */
  size: string;
}

function scenarioPlan({ id, name, simulation }: PaperScenario, protocol: PaperProtocol): Plan {
  return {
    table: { id, name, counts: null },
    operation: "paperTune",
    conclusion: "paperTest",
    parts: protocol.trainingSets,
    input: { simulation },
    size: `${simulation.rows} ${simulation.censoring}`,
  };
}

async function cohortPlan(
  id: PaperCohort,
  protocol: PaperProtocol,
  { pool, signal }: SimulateOptions,
): Promise<Plan> {
  const input = await loadPaperCohort(id);
  return {
    table: { id, name: id, counts: await pool.run<PaperCohortCounts>("paperCounts", input, { signal }) },
    operation: "paperFold",
    conclusion: "paperRepeats",
    parts: protocol.repeats * protocol.folds,
    input,
    size: id,
  };
}

/** In the order of `PAPER_METRICS`. The arrays are empty if there are too few results. */
interface Summary extends Pick<PaperMethodResult, "chosen" | "fits"> {
  mean: Float64Array;
  deviation: Float64Array;
}

function methodResult(
  { id, name }: PaperMethod,
  { mean, deviation, chosen, fits }: Summary,
): PaperMethodResult {
  const entries = PAPER_METRICS.map((metric, i) => [metric, { mean: mean[i], sd: deviation.at(i) ?? null }]);
  return { id, name, metrics: mean.length > 0 ? Object.fromEntries(entries) : null, chosen, fits };
}

function choose<Item extends { id: string }>(known: Item[], ids: string[], noun: string): Item[] {
  return [...new Set(ids)].map((id) => {
    const item = known.find((other) => other.id === id);
    if (item) return item;
    const message = `"${id}" is no ${noun} of the study. Use: ${known.map((other) => other.id).join(", ")}.`;
    throw new SurvsvmError("bad_parameter", message);
  });
}

/** Runs the paper's protocol on the chosen scenarios and cohorts. */
export async function runPaperStudy(
  settings: PaperStudyInput,
  options: PaperStudyOptions,
): Promise<PaperStudy> {
  const { pool, signal, onProgress, onResult } = options;
  const { scenarios, cohorts, methods: methodIds, effort, seed } = parseSettings(paperStudySchema, settings);
  const protocol = paperProtocols[effort];
  const methods = methodIds ? choose(paperMethods, methodIds, "method") : paperMethods;
  const plans = [
    ...choose(paperScenarios, scenarios, "scenario").map((scenario) => scenarioPlan(scenario, protocol)),
    ...(await Promise.all([...new Set(cohorts)].map((id) => cohortPlan(id, protocol, options)))),
  ];
  if (plans.length === 0) throw new SurvsvmError("bad_parameter", "Choose at least one scenario or cohort.");

  const finished = plans.map(() => new Map<PaperMethod, PaperMethodResult>());
  const study = (): PaperStudy => ({
    effort,
    seed,
    protocol,
    tables: plans
      .map(({ table }, position) => ({
        ...table,
        methods: methods.flatMap((method) => finished[position].get(method) ?? []),
      }))
      .filter((table) => table.methods.length > 0),
  });

  function methodTasks(plan: Plan, position: number, method: PaperMethod): Task[] {
    const input = { ...plan.input, protocol, seed, method };
    const parts: unknown[] = [];
    let waiting = plan.parts;
    return Array.from({ length: plan.parts }, (_, part) => ({
      operation: plan.operation,
      input: { ...input, part },
      kind: `${method.id} ${plan.size}`,
      async done(result) {
        parts[part] = result;
        if (--waiting > 0) return;
        const summary = await pool.run<Summary>(plan.conclusion, { ...input, parts }, { signal });
        finished[position].set(method, methodResult(method, summary));
        onResult?.(study());
      },
    }));
  }

  const tasks = plans.flatMap((plan, position) =>
    methods.flatMap((method) => methodTasks(plan, position, method)),
  );
  await runTasks(tasks, { pool, signal, onProgress });
  return study();
}
