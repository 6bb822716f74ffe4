// The methods of an analysis, as paragraphs that an author can adapt.
import type { Analysis, ModelResult } from "../../../wasm/study/index.ts";
import { counted, formatList } from "../../../wasm/words.ts";
import { describeValidation } from "../../parts/plan.ts";
import { nameOf, recommended } from "../../state/offer.ts";
import { sentences } from "../../ui/index.ts";
import type { Bibliography, Source } from "./references.ts";

const fittedAs = ({ id, final }: ModelResult): string => String(final?.spec.model ?? id);

function sourceOf(result: ModelResult): Source | undefined {
  const model = fittedAs(result);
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

type Cite = (source?: Source) => string;

function description({ cohort }: Analysis, compared: boolean, cite: Cite): string {
  switch (cohort.kind) {
    case "interval-censored":
      return `Event times were left- or interval-censored, and survival was described with Turnbull's estimator${cite("turnbull")}.`;
    case "competing-risks":
      return sentences(
        `Cumulative incidence was described with the Aalen-Johansen estimator${cite("aalenJohansen")}, with ${formatList(cohort.causes.slice(1))} as competing.`,
        compared &&
          "Groups were compared by the log-rank test and unadjusted Cox regression of the cause-specific hazard.",
      );
    case "right-censored":
      return sentences(
        `Survival was described with the Kaplan-Meier estimator${cite("kaplanMeier")}, with Greenwood's intervals on the log scale, and follow-up with the reverse Kaplan-Meier estimator.`,
        compared && "Groups were compared by the log-rank test and unadjusted Cox regression.",
      );
  }
}

/** Only the steps that these columns needed. Beyond those that the result describes, any step may have been. */
function preparation({ cohort: { columns, predictors } }: Analysis): string {
  const any = (test: (column: (typeof columns)[number]) => unknown): boolean =>
    columns.length < predictors || columns.some(test);
  return sentences(
    any(({ missing }) => missing)
      ? "Missing values were replaced by the median or the commonest category."
      : "No predictor had a missing value.",
    any(({ numeric }) => !numeric) && "Categories were dummy-coded.",
    "Predictors were standardised.",
  );
}

const hasOwnCurves = (model: ModelResult): boolean => /^(cox|aft)/.test(fittedAs(model));

function fitting(analysis: Analysis, cite: Cite): string {
  const { cohort, plan, models, cox } = analysis;
  const calibration =
    cohort.kind === "interval-censored" ? "an accelerated-failure-time" : "a one-variable Cox";
  return sentences(
    `We fitted ${counted(models.length, "model")} to ${counted(cohort.predictors, "candidate predictor")}:`,
    `${models.map((model) => nameInFull(model) + cite(sourceOf(model))).join("; ")}.`,
    preparation(analysis),
    plan.screening !== null &&
      `Each fit kept the ${counted(plan.screening, "column")} most strongly associated with the outcome.`,
    `Any tuning was guided by concordance in ${plan.innerFolds}-fold inner cross-validation.`,
    !models.every(hasOwnCurves) &&
      `The scores of support vector machines were turned into probabilities by ${calibration} model of out-of-fold scores.`,
    cohort.kind === "competing-risks" &&
      "One model was fitted for each cause, with the others censored, and the cause-specific hazards were combined into cumulative incidences; this is the software's extension of the published methods.",
    "All of these steps were learned from training patients only.",
    cox &&
      `Hazard ratios come from Cox regression${cite("cox")} with Efron's rule for ties, and proportional hazards were tested as by Grambsch and Therneau${cite("grambsch")}.`,
  );
}

function testing({ cohort, plan, models, recipe, version }: Analysis, cite: Cite): string {
  const reference = models.find(({ id }) => id === plan.reference);
  const several = models.length > 1;
  return sentences(
    `Performance was estimated by ${describeValidation(plan)}${several ? ", with the same patients held out for every model" : ""}.`,
    cohort.kind === "interval-censored"
      ? `Discrimination was measured by the concordance${cite("harrell")} over pairs whose intervals do not overlap.`
      : `Discrimination was measured by Harrell's${cite("harrell")} and Uno's${cite("uno")} concordance and the time-dependent AUC, overall accuracy by the Brier score${cite("graf")}, and clinical utility by net benefit${cite("vickers")}, weighting for censoring by a reverse Kaplan-Meier curve.`,
    plan.folds > 1 && `Confidence intervals allow for the overlap of training sets${cite("nadeau")}.`,
    reference &&
      several &&
      `Differences from the ${reference.name} are paired, and the verdict allows for the number of models compared.`,
    `The analysis used survsvm ${version} with seed ${recipe.seed}.`,
  );
}

/** `compared` says whether the report has curves by group. */
export function methodsOf(analysis: Analysis, compared: boolean, bibliography: Bibliography): string[] {
  const cite: Cite = (source) => (source ? ` ${bibliography.cite(source)}` : "");
  return [description(analysis, compared, cite), fitting(analysis, cite), testing(analysis, cite)];
}

export const thresholdsOf = ({ models }: Analysis): string =>
  sentences(
    models.some(({ classification }) => classification.accuracy) &&
      "Classification uses a threshold of one half.",
    models.some(({ riskGroups }) => riskGroups) &&
      "Risk groups are cut at quantiles of the training patients' risk.",
  );
