import type { JSX } from "preact";
import { counted, type Fact, Facts, formatFixed, formatPercent, Term } from "../../ui/index.ts";
import { type Scores as Figures, type Fit, supportRows } from "./experiment.ts";

function supportFact(fit: Fit): Fact {
  const pairs = fit.terms.filter(({ kind }) => kind === "difference");
  if (pairs.length < fit.terms.length) {
    return {
      label: "Support vectors",
      value: supportRows(fit).size,
      note: `of ${fit.own.risk.length} patients`,
    };
  }
  return {
    label: "Support vectors",
    value: pairs.filter(({ support }) => support).length,
    note: `of ${counted(pairs.length, "pair")}`,
  };
}

/** The figure on new patients leads, since the one on the training patients flatters. */
export function Scores({ fit }: { fit: Fit }): JSX.Element {
  const fact = (name: keyof Figures, label: Fact["label"], show: (value: number | null) => string): Fact[] =>
    fit.test[name] === null
      ? []
      : [{ label, value: show(fit.test[name]), note: `training ${show(fit.training[name])}` }];
  const twoPlaces = (value: number | null): string => formatFixed(value, 2);
  const { bias, auc } = fit.test;
  return (
    <Facts
      facts={[
        ...(auc === null
          ? fact(
              "concordance",
              <>
                Test <Term name="concordance" />
              </>,
              twoPlaces,
            )
          : []),
        ...fact("accuracy", "Test accuracy", (share) => formatPercent(share)),
        ...fact(
          "auc",
          <>
            Test <Term name="AUC" />
          </>,
          twoPlaces,
        ),
        ...fact("error", "Test error, months", (error) => formatFixed(error, 1)),
        ...(bias === null
          ? []
          : [
              {
                label: "Test bias, months",
                value: formatFixed(bias, 1),
                note: "negative is too early",
              },
            ]),
        supportFact(fit),
      ]}
    />
  );
}
