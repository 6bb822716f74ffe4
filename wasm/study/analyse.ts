// Schedules a whole analysis. Every statistic comes from the core, and results merge by position, so the
// number of workers cannot change an answer.
import type { Cohort, Column } from "../cohort.ts";
import type { Pool } from "../engine/pool.ts";
import { SurvsvmError } from "../error.ts";
import type { Analysis, ModelFailure, ModelResult, Performance, Plan, Verdict } from "../schema/analysis.ts";
import type { ColumnSummary, GroupCurves } from "../schema/estimates.ts";
import { MODEL_FORMAT, MODEL_VERSION, type ModelFile } from "../schema/model-file.ts";
import { toPlain } from "../schema/plain.ts";
import { amendReading, withPredictorsOf } from "../schema/reading-parts.ts";
import type { Recipe, RecipeInput } from "../schema/recipe.ts";
import { version } from "../version.ts";
import { modelChecksum } from "./checksum.ts";
import { findColumn, prepareStudy, type Study } from "./dataset.ts";
import { parseRecipe } from "./files.ts";
import { diagnosticOf, ModelRun } from "./model-run.ts";
import { designOf, type Planned, type Refit, type Summary } from "./operations.ts";
import { runTasks, scoped, type TaskProgress } from "./schedule.ts";

export interface Progress extends TaskProgress {
  /** The name of the model being worked on. */
  label: string;
}

export interface AnalyseOptions {
  pool: Pool;
  /** A second cohort to validate on. It makes the recipe's validation "external". */
  test?: Cohort;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called as each model finishes, with a whole result of the models finished so far. */
  onResult?(partial: Analysed): void;
}

export interface Analysed {
  analysis: Analysis;
  /** One for each of `analysis.models` that has a final fit, with the same id. */
  models: ModelFile[];
}

interface Finished {
  result: ModelResult;
  standing: object;
  file: ModelFile | null;
}

/** The parts of a result that no model affects. */
type Overview = Omit<Analysis, "models" | "failures" | "verdict">;

const MOST_SUMMARISED_COLUMNS = 200;

/** Sorts items that the core lists in its own order of columns into the user's. */
function inOrderOf<Item extends { name: string }>({ predictors }: Study, items: Item[]): Item[] {
  const positions = new Map(predictors.map(({ name }, position) => [name, position]));
  return items.toSorted((a, b) => (positions.get(a.name) ?? 0) - (positions.get(b.name) ?? 0));
}

class Analyser {
  readonly #cohort: Cohort;
  readonly #recipe: Recipe;
  readonly #options: AnalyseOptions;
  readonly #study: Study;
  readonly #groupings: Column[];
  readonly #outcomes = new Map<ModelRun, Finished | ModelFailure | "summarising">();
  #runs: ModelRun[] = [];

  constructor(cohort: Cohort, recipe: Recipe, options: AnalyseOptions) {
    this.#cohort = cohort;
    this.#recipe = recipe;
    this.#options = options;
    this.#study = prepareStudy(cohort, recipe.validation, options.test);
    this.#groupings = recipe.groupBy.map((name) => findColumn(cohort, name, "to group by"));
  }

  async run(): Promise<Analysed> {
    const { pool, signal, onProgress, onResult } = this.#options;
    const shared = this.#study.dataset;
    const design = designOf(this.#recipe, this.#study.groups, this.#cohort);
    const planned = await pool.run<Planned>("planAnalysis", { design }, { signal, shared });
    const overview = this.#overview(planned);
    // It is awaited with the first result; a failure before then must not count as unhandled.
    overview.catch(() => {});

    let label = "";
    let delivered = 0;
    const settled = async () => {
      label = queue.find((run) => !run.finished)?.choice.name ?? label;
      if (!(await this.#summariseFinished(planned, overview)) || !onResult) return;
      if (this.#finished().length === 0) return;
      // Two workers can finish models at once, and the fuller result must not be followed by the other.
      const partial = await this.#assemble(await overview);
      if (signal?.aborted || partial.analysis.models.length < delivered) return;
      delivered = partial.analysis.models.length;
      onResult(partial);
    };
    this.#runs = planned.choices.map((choice) => new ModelRun(choice, planned, this.#recipe.refit, settled));
    // Every summary needs the reference, so it goes first if results are wanted on the way. Otherwise the longest
    // tasks do, and the short ones keep every worker busy to the end.
    const precedence = ({ choice, fits }: ModelRun) =>
      onResult ? Number(choice.id === planned.plan.reference) : fits;
    const queue = this.#runs.toSorted((a, b) => precedence(b) - precedence(a));
    label = queue[0].choice.name;
    // One task of each model runs at the start, to show how long each takes.
    const tasks = [...queue.map((run) => run.tasks[0]), ...queue.flatMap((run) => run.tasks.slice(1))];
    const report = (progress: TaskProgress) => onProgress?.({ ...progress, label });
    await runTasks(tasks, { pool, signal, shared, bytes: planned.bytes, onProgress: report });
    return this.#assemble(await overview);
  }

  #call<Result>(operation: string, input: object, shared?: object): Promise<Result> {
    return this.#options.pool.run<Result>(operation, input, { signal: this.#options.signal, shared });
  }

  async #overview(planned: Planned): Promise<Overview> {
    const { dataset, predictors } = this.#study;
    const { plan, protocol, assignments, cumulativeIncidence } = planned;
    const { outcome, timeUnit } = this.#cohort;
    const [baseline, columns, { cox, warnings }, ...groups] = await Promise.all([
      this.#call<Performance>("validateBaseline", { outcome: dataset.outcome, protocol, assignments }),
      this.#call<ColumnSummary[]>("summariseColumns", {
        columns: predictors.slice(0, MOST_SUMMARISED_COLUMNS),
      }),
      this.#hazardRatios(planned),
      ...this.#groupings.map(async (by) => ({
        column: by.name,
        curves: await this.#call<GroupCurves>("drawnCurves", {
          outcome,
          by,
          inMonths: timeUnit === "months",
        }),
      })),
    ]);
    return {
      version,
      recipe: { ...this.#recipe, reading: withPredictorsOf(this.#cohort, this.#recipe.reading) },
      cohort: {
        ...toPlain(planned.cohort),
        timeUnit,
        predictors: predictors.length,
        columns: toPlain(columns),
      },
      plan: toPlain<Plan>(plan),
      ...(cumulativeIncidence && { cumulativeIncidence: toPlain(cumulativeIncidence) }),
      groups: toPlain(groups),
      baseline: toPlain(baseline),
      cox,
      warnings: [...this.#study.warnings, ...planned.warnings, ...warnings],
    };
  }

  async #hazardRatios({ plan, assignments, cohort }: Planned): Promise<Pick<Analysis, "cox" | "warnings">> {
    if (!this.#recipe.explain || cohort.kind === "interval-censored") return { cox: null, warnings: [] };
    const input = {
      order: this.#study.predictors.map(({ name }) => name),
      assignment: plan.method === "external" ? assignments[0] : undefined,
    };
    try {
      return toPlain(
        await this.#call<Pick<Analysis, "cox" | "warnings">>("hazardRatios", input, this.#study.dataset),
      );
    } catch (error) {
      const message = `There are no hazard ratios. ${diagnosticOf(error).message}`;
      return { cox: null, warnings: [{ code: "no_hazard_ratios", message }] };
    }
  }

  /** Summarises each model whose tasks, and whose reference's tasks, are done. False if there was none. */
  async #summariseFinished(planned: Planned, overview: Promise<Overview>): Promise<boolean> {
    const reference = this.#runs.find((run) => run.choice.id === planned.plan.reference);
    if (reference?.finished === false) return false;
    const ready = this.#runs.filter((run) => run.finished && !this.#outcomes.has(run));
    for (const run of ready) this.#outcomes.set(run, "summarising");
    await Promise.all(
      ready.map(async (run) => {
        const summary = await this.#call<Summary>("summariseModel", {
          outcome: this.#study.dataset.outcome,
          protocol: planned.protocol,
          splits: run.evaluations,
          reference: reference && run !== reference ? reference.evaluations : [],
          warnings: run.refit?.warnings ?? [],
        });
        this.#outcomes.set(run, this.#outcome(run, summary, await overview));
      }),
    );
    return ready.length > 0;
  }

  #outcome(run: ModelRun, summary: Summary, overview: Overview): Finished | ModelFailure {
    const result = run.result(summary);
    if ("code" in result) return result;
    const standing = { ...summary.standing, id: result.id, name: result.name };
    return { result, standing, file: run.refit && this.#modelFile(result, run.refit, overview) };
  }

  #modelFile({ id, name, concordance }: ModelResult, refit: Refit, { cohort, plan }: Overview): ModelFile {
    const { kind, causes, timeUnit, rows, events } = cohort;
    const contents: Omit<ModelFile, "checksum"> = {
      format: MODEL_FORMAT,
      version: MODEL_VERSION,
      writtenBy: version,
      id,
      name,
      holdsRows: refit.report.holdsRows,
      outcome: { kind, causes, timeUnit, horizon: plan.horizon, lastTime: refit.lastTime },
      training: { rows, events: events[0], concordance },
      reading: amendReading(this.#recipe.reading, { predictors: undefined, categories: undefined }),
      columns: inOrderOf(this.#study, refit.columns),
      pipeline: refit.pipeline,
    };
    return { ...contents, checksum: modelChecksum(contents) };
  }

  #settledOutcomes(): (Finished | ModelFailure)[] {
    return this.#runs.map((run) => this.#outcomes.get(run)).filter((outcome) => typeof outcome === "object");
  }

  #finished(): Finished[] {
    return this.#settledOutcomes().filter((outcome) => "result" in outcome);
  }

  async #assemble(overview: Overview): Promise<Analysed> {
    const finished = this.#finished();
    const failures = this.#settledOutcomes().filter((outcome) => "code" in outcome);
    if (finished.length === 0) {
      const [{ code, name, message }] = failures;
      throw new SurvsvmError(code, `No model gave a result. ${name}: ${message}`);
    }
    const standings = finished.map(({ standing }) => standing);
    const verdict = await this.#call<Verdict>("verdict", { standings, reference: overview.plan.reference });
    return {
      analysis: { ...overview, models: finished.map(({ result }) => result), failures, verdict },
      models: finished.flatMap(({ file }) => file ?? []),
    };
  }
}

/** Validates and fits the recipe's models. A model or a fold that fails is reported, and the rest go on. */
export async function analyse(
  cohort: Cohort,
  recipe: RecipeInput,
  options: AnalyseOptions,
): Promise<Analysed> {
  const parsed = parseRecipe(recipe);
  if (options.test) parsed.validation = { method: "external" };
  return scoped(options.signal, (signal) => new Analyser(cohort, parsed, { ...options, signal }).run());
}
