// One model's part in an analysis: its tasks, and what they have given so far.
import { type Diagnostic, SurvsvmError } from "../error.ts";
import type { FinalFit, ModelFailure, ModelResult } from "../schema/analysis.ts";
import { toPlain } from "../schema/plain.ts";
import type { Choice, Planned, Refit, SplitResult, Summary } from "./operations.ts";
import type { Task } from "./schedule.ts";

/** Anything but a refusal or a crash, such as an abort, is thrown on. */
export function diagnosticOf(error: unknown): Diagnostic {
  if (error instanceof SurvsvmError) return { code: error.code, message: error.message };
  throw error;
}

const NO_PAIRS = {
  code: "no_pairs",
  message: "In no fold is a held-out patient known to outlast another. Use fewer, larger folds.",
};

function finalFit({ report }: Refit): FinalFit {
  const effects = report.effects.map(({ levels, ...effect }) =>
    levels.length > 0 ? { ...effect, values: levels } : effect,
  );
  return { ...report, effects };
}

export class ModelRun {
  readonly choice: Choice;
  /** About how many fits one task makes. */
  readonly fits: number;
  /** The refit comes first, being the longest. */
  readonly tasks: Task<SplitResult>[] = [];
  /** By split, repeat after repeat; null where the fit failed. */
  readonly evaluations: (object | null)[] = [];
  refit: Refit | null = null;
  #refitFailure: Diagnostic | null = null;
  readonly #failures: (ModelResult["failedFolds"][number] | undefined)[] = [];
  #pending = 0;

  /** `settled` is awaited after each task. */
  constructor(choice: Choice, planned: Planned, refit: boolean, settled: () => Promise<void>) {
    this.choice = choice;
    const { plan, protocol, assignments, choices, fits } = planned;
    this.fits = fits[choices.indexOf(choice)];
    const add = (input: object, split?: { repeat: number; fold: number }) => {
      const position = split ? this.evaluations.push(null) - 1 : -1;
      const finish = () => {
        this.#pending--;
        return settled();
      };
      this.#pending++;
      this.tasks.push({
        operation: "fitSplit",
        input: { choice, protocol, ...split, ...input },
        kind: choice.id,
        weight: this.fits,
        done: ({ evaluation, refit }) => {
          if (split) this.evaluations[position] = evaluation;
          this.refit ??= toPlain(refit) as Refit | null;
          return finish();
        },
        failed: (error) => {
          const failure = diagnosticOf(error);
          if (split)
            this.#failures[position] = { ...failure, repeat: split.repeat + 1, fold: split.fold + 1 };
          else this.#refitFailure = failure;
          return finish();
        },
      });
    };
    // An external test set judges the very model that is kept.
    const keep = refit && plan.method === "external";
    if (refit && !keep) add({ keep: true });
    for (const [repeat, assignment] of assignments.entries()) {
      for (let fold = 0; fold < plan.folds; fold++) add({ assignment, keep }, { repeat, fold });
    }
  }

  get finished(): boolean {
    return this.#pending === 0;
  }

  /** What is reported of the model, once the core has summarised its evaluations. */
  result(summary: Summary): ModelResult | ModelFailure {
    const { id } = this.choice;
    const name =
      this.choice.name + (this.refit?.warnings.some(({ code }) => code === "ridge") ? " (ridge)" : "");
    const { causes, importance, riskGroups } = toPlain(summary);
    const [performance, ...competing] = causes;
    const failedFolds = this.#failures.filter((failure) => failure !== undefined);
    if (!performance.concordance) {
      const { code, message } = failedFolds[0] ?? NO_PAIRS;
      return { id, name, code, message };
    }
    const warnings = [...summary.warnings];
    if (this.#refitFailure) {
      const message = `It could not be fitted to all rows, so there is no model to save. ${this.#refitFailure.message}`;
      warnings.unshift({ code: "refit_failed", message });
    }
    const { concordance } = performance;
    const final = this.refit && finalFit(this.refit);
    return {
      id,
      name,
      ...performance,
      concordance,
      competing,
      importance,
      riskGroups,
      final,
      failedFolds,
      warnings,
    };
  }
}
