import type { JSX } from "preact";
import { counted } from "../../../wasm/words.ts";
import { type Fact, Facts, formatFixed, formatPercent, Term } from "../../ui/index.ts";
import { type Scores as Figures, type Fit, pairsOf, supportRows } from "./experiment.ts";

function supportFact(fit: Fit): Fact {
  const pairs = pairsOf(fit);
  const [value, among] =
    pairs.length < fit.terms.length
      ? [supportRows(fit).size, counted(fit.own.risk.length, "patient")]
      : [pairs.filter(({ support }) => support).length, counted(pairs.length, "pair")];
  return { label: "Support vectors", value, note: `of ${among}` };
}

const testOf = (name: "concordance" | "AUC"): JSX.Element => (
  <>
    Test <Term name={name} />
  </>
);

/** The figure on new patients leads, since the one on the training patients flatters. */
export function Scores({ fit }: { fit: Fit }): JSX.Element {
  const { test, training, labels, own } = fit;
  const fact = (label: Fact["label"], name: keyof Figures, show: (value: number | null) => string): Fact => ({
    label,
    value: show(test[name]),
    note: `training ${show(training[name])}`,
  });
  const twoPlaces = (value: number | null): string => formatFixed(value, 2);
  const onePlace = (value: number | null): string => formatFixed(value, 1);
  const facts =
    labels.length > 0
      ? [fact("Test accuracy", "accuracy", formatPercent), fact(testOf("AUC"), "auc", twoPlaces)]
      : [fact(testOf("concordance"), "concordance", twoPlaces)];
  if (own.time) {
    const bias = { label: "Test bias, months", value: onePlace(test.bias), note: "early if negative" };
    facts.push(fact("Test error, months", "error", onePlace), bias);
  }
  return <Facts facts={[...facts, supportFact(fit)]} />;
}
