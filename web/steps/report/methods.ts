// The methods of an analysis, as paragraphs that an author can adapt.
import type { Analysis, ModelResult } from "../../../wasm/study/index.ts";
import { counted, formatList } from "../../ui/index.ts";
import { nameOf, recommended } from "../models/offer.ts";
import { describeValidation } from "../models/plan.ts";
import type { Bibliography, Source } from "./references.ts";

function sourceOf({ id, final }: ModelResult): Source | undefined {
  const model = String(final?.spec.model ?? id);
  if (/^cox/.test(model)) return "cox";
  if (model === "aft") return undefined;
  if (/^(recommended|rank-squared|mixed-squared)/.test(model)) return "polsterl";
  return /^(wsvm|psvm|lupi|insvm|kernel-cox)/.test(model) ? "paper" : "chapter";
}

/** A reader cannot know what "recommended" stands for. */
function nameInFull({ id, name, final }: ModelResult): string {
  const kernel = final?.spec.kernel;
  if (!final || !kernel || typeof kernel !== "object") return name;
  const behind = id === recommended.id ? `${nameOf(String(final.spec.model))}, ` : "";
  return `${name} (${behind}${kernel.type} kernel)`;
}

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");

export function methodsOf(analysis: Analysis, bibliography: Bibliography): string[] {
  const { cohort, plan, models, recipe, version } = analysis;
  const cite = (source?: Source): string => (source ? ` ${bibliography.cite(source)}` : "");
  const intervals = cohort.kind === "interval-censored";
  const competing = cohort.kind === "competing-risks";
  const reference = models.find(({ id }) => id === plan.reference);

  const description = intervals
    ? `Event times were left- or interval-censored, and survival was described with Turnbull's estimator${cite("turnbull")}.`
    : competing
      ? `Cumulative incidence was described with the Aalen-Johansen estimator${cite("aalenJohansen")}, with ${formatList(cohort.causes.slice(1))} as competing.`
      : `Survival was described with the Kaplan-Meier estimator${cite("kaplanMeier")}.`;
  return [
    sentences(
      description,
      `We fitted ${counted(models.length, "model")} to ${counted(cohort.predictors, "candidate predictor")}:`,
      `${models.map((model) => nameInFull(model) + cite(sourceOf(model))).join("; ")}.`,
      "Missing values were replaced by the median or the commonest category, categories were dummy-coded, and numbers were standardised.",
      plan.screening !== null &&
        `Each fit kept the ${counted(plan.screening, "column")} most strongly associated with the outcome.`,
      `Any tuning maximised concordance in ${plan.innerFolds}-fold inner cross-validation.`,
      `The scores of support vector machines were turned into probabilities by ${intervals ? "an accelerated-failure-time" : "a one-variable Cox"} model of out-of-fold scores.`,
      competing &&
        "One model was fitted for each cause, with the others censored, and the cause-specific hazards were combined into cumulative incidences; this is the software's extension of the published methods.",
      "All of these steps were learned from training patients only.",
    ),
    sentences(
      `Performance was estimated by ${describeValidation(plan)}, with the same patients held out for every model.`,
      intervals
        ? `Discrimination was measured by the concordance${cite("harrell")} over pairs whose intervals do not overlap.`
        : `Discrimination was measured by Harrell's${cite("harrell")} and Uno's${cite("uno")} concordance and the time-dependent AUC, overall accuracy by the Brier score${cite("graf")}, and clinical utility by net benefit${cite("vickers")}, weighting for censoring by a reverse Kaplan-Meier curve.`,
      `Intervals are 95% ones${plan.folds > 1 ? `, and allow for the overlap of training sets${cite("nadeau")}` : ""}.`,
      reference !== undefined &&
        models.length > 1 &&
        `Differences from ${reference.name} are paired, and the verdict allows for the number of models compared.`,
      `The analysis used survsvm ${version} with seed ${recipe.seed}.`,
    ),
  ];
}
