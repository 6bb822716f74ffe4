// An analysis in words: what is about to be run, and what was.
import type { Cohort } from "../../wasm/cohort.ts";
import type { Plan, Recipe } from "../../wasm/study/index.ts";
import { counted, formatList } from "../../wasm/words.ts";
import { choicesOf, nameOf } from "../state/offer.ts";
import { formatPercent, formatTime } from "../ui/index.ts";

export function describePlan({ models, validation, horizon }: Recipe, cohort: Cohort): string {
  const names = choicesOf(models, cohort).map(({ model }) => nameOf(model));
  const which = names.length > 2 ? counted(names.length, "model") : formatList(names);
  const when = horizon === null ? "" : `, with a horizon of ${formatTime(horizon, cohort.timeUnit)}`;
  switch (validation.method) {
    case "cross-validation":
      return `${which}, tested by ${validation.folds}-fold cross-validation${when}.`;
    case "hold-out":
      return `${which}, tested on a held-out ${formatPercent(validation.share)}${when}.`;
    case "column":
      return `${which}, tested on each ${validation.column} in turn${when}.`;
    case "external":
      return `${which}, tested on a second file${when}.`;
  }
}

export function describeValidation({ method, folds, repeats, testRows }: Plan): string {
  switch (method) {
    case "cross-validation":
      return `nested ${folds}-fold cross-validation${repeats > 1 ? `, repeated ${repeats} times` : ""}`;
    case "hold-out":
      return `holding out ${counted(testRows, "patient")}`;
    case "column":
      return `holding out each of ${counted(folds, "group")} in turn`;
    case "external":
      return `external validation on ${counted(testRows, "patient")}`;
  }
}
