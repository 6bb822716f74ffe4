// One model's part in an analysis: its tasks, and what they have given so far.
import { type Diagnostic, SurvsvmError } from "../error.ts";
import type { ModelResult } from "../schema/analysis.ts";
import type { Choice, Planned, Refit, SplitResult } from "./operations.ts";
import type { Task } from "./schedule.ts";

export function diagnosticOf(error: unknown): Diagnostic {
  if (error instanceof SurvsvmError) return { code: error.code, message: error.message };
  throw error;
}

export class ModelRun {
  readonly choice: Choice;
  /** The refit comes first, being the longest. */
  readonly tasks: Task<SplitResult>[] = [];
  /** By split, repeat after repeat; null where the fit failed. */
  readonly evaluations: (object | null)[] = [];
  refit: Refit | null = null;
  refitFailure: Diagnostic | null = null;
  readonly #failures: (ModelResult["failedFolds"][number] | undefined)[] = [];
  #pending = 0;

  /** `settled` is awaited after each task. */
  constructor(choice: Choice, planned: Planned, refit: boolean, settled: (run: ModelRun) => Promise<void>) {
    this.choice = choice;
    const { plan, protocol, assignments } = planned;
    const add = (input: object, split?: { repeat: number; fold: number }) => {
      const position = split ? this.evaluations.push(null) - 1 : -1;
      const finish = () => {
        this.#pending--;
        return settled(this);
      };
      this.#pending++;
      this.tasks.push({
        operation: "fitSplit",
        input: { choice, protocol, ...split, ...input },
        kind: choice.id,
        done: ({ evaluation, refit }) => {
          if (split) this.evaluations[position] = evaluation;
          this.refit ??= refit;
          return finish();
        },
        failed: (error) => {
          const failure = diagnosticOf(error);
          if (split)
            this.#failures[position] = { ...failure, repeat: split.repeat + 1, fold: split.fold + 1 };
          else this.refitFailure = failure;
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

  get failedFolds(): ModelResult["failedFolds"] {
    return this.#failures.filter((failure) => failure !== undefined);
  }
}
