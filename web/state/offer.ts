// The models on offer: the generated catalogue, with the recommended model ahead of it.
import type { Cohort } from "../../wasm/cohort.ts";
import { catalogue, type ModelDescription } from "../../wasm/schema/catalogue.ts";
import type { ModelChoice, Recipe } from "../../wasm/study/index.ts";

/** The recommended model has no settings of its own to show: to change it, one picks the model behind it. */
export const recommended: Pick<
  ModelDescription,
  "name" | "summary" | "takesIntervals" | "kernels" | "parameters"
> & {
  id: string;
} = {
  id: "recommended",
  name: "Recommended SVM",
  summary:
    "A support vector machine that gives each predictor a straight line, or a smooth curve where the data call for one. Start here: it is quick at any size, and its saved file holds no patient's row.",
  takesIntervals: true,
  kernels: [],
  parameters: [],
};

export type Offer = typeof recommended;

const known: Offer[] = [recommended, ...catalogue.models];

export const offerOf = (id: string): Offer | undefined => known.find((model) => model.id === id);

export const nameOf = (id: string): string => offerOf(id)?.name ?? id;

const hasIntervals = ({ outcome }: Cohort): boolean => "lower" in outcome;

/** The pair that is compared by default. */
const defaultIds = (cohort: Cohort): string[] => [recommended.id, hasIntervals(cohort) ? "aft" : "cox"];

/** Every model, the default pair first. */
export function offersFor(cohort: Cohort): Offer[] {
  const first = defaultIds(cohort);
  return [...known.filter(({ id }) => first.includes(id)), ...known.filter(({ id }) => !first.includes(id))];
}

export function whyUnsuitable(id: string, cohort: Cohort): string | undefined {
  return hasIntervals(cohort) && offerOf(id)?.takesIntervals === false
    ? "Not available: it needs exact or right-censored times, and some of yours are left- or interval-censored."
    : undefined;
}

/** A recipe's models as a list, without those that cannot take this outcome. */
export function choicesOf(models: Recipe["models"], cohort: Cohort): ModelChoice[] {
  const listed =
    models === "default"
      ? defaultIds(cohort)
      : models === "all"
        ? offersFor(cohort).map(({ id }) => id)
        : models;
  return listed
    .map((choice) => (typeof choice === "string" ? { model: choice } : choice))
    .filter(({ model }) => !whyUnsuitable(model, cohort));
}
