// The textbook Cox regression, shared by the Results step and the report.
import type { JSX } from "preact";
import type { Analysis } from "../../../wasm/schema/analysis.ts";
import { counted, listed } from "../../../wasm/words.ts";
import { WithRange } from "../../parts/with-range.tsx";
import { formatFigures, formatP, ratioFormat, sentences, Table } from "../../ui/index.ts";

type Cox = NonNullable<Analysis["cox"]>;

const units = new Intl.NumberFormat("en", { maximumSignificantDigits: 1 });

/**
 * The ratios as they are shown: each for the number of units that suits its column, and named for it. The ratio per
 * unit of a number that takes two neighbouring values is one of those against the other.
 */
export function namedRatios({ hazardRatios }: Cox, { columns }: Analysis["cohort"]): Cox["hazardRatios"] {
  return hazardRatios.map((ratio) => {
    if (ratio.per !== 1)
      return { ...ratio, ...ratio.scaled, name: `${ratio.name}, per ${units.format(ratio.per)}` };
    const [low, high, ...more] = columns.find(({ name }) => name === ratio.name)?.numeric?.values ?? [];
    const binary = more.length === 0 && Number(high) - Number(low) === 1;
    return binary ? { ...ratio, name: `${ratio.name}: ${high} vs ${low}` } : ratio;
  });
}

/** Other programs drop incomplete rows, so a reader who checks the ratios needs to know that these do not. */
export function describeCox({ rows, events, terms }: Cox, { columns }: Analysis["cohort"]): string {
  const gaps = columns.filter(({ missing }) => missing).map(({ name, missing }) => `${name} (${missing})`);
  const adjusted = terms.length > 1 ? "; each ratio is adjusted for the other predictors" : "";
  return sentences(
    `Fitted to ${counted(Number(rows), "patient")} with ${counted(Number(events), "event")}${adjusted}.`,
    gaps.length > 0 &&
      `Missing values of ${listed(gaps, String, 8)} were replaced by the median or the commonest category, which the intervals do not allow for.`,
  );
}

export function HazardRatioTable({ ratios }: { ratios: Cox["hazardRatios"] }): JSX.Element {
  const perUnit = ratios.some(({ per }) => per !== 1) ? " per unit" : "";
  return (
    <Table
      caption="Hazard ratios"
      rows={ratios}
      columns={[
        { heading: "Term", cell: ({ name }) => name },
        {
          heading: "Hazard ratio",
          term: "hazard ratio",
          numeric: true,
          cell: (ratio) => <WithRange value={ratio} format={ratioFormat(ratio)} />,
        },
        { heading: "p", numeric: true, cell: ({ pValue }) => formatP(pValue) },
        {
          heading: `Coefficient${perUnit}`,
          numeric: true,
          cell: ({ coefficient }) => formatFigures(coefficient),
        },
        {
          heading: "Standard error",
          numeric: true,
          cell: ({ standardError }) => formatFigures(standardError),
        },
      ]}
    />
  );
}

export const COX_TESTS =
  "Each predictor has a Wald test, and all together a likelihood-ratio test. A small p for proportional hazards means that the ratio changes over time.";

export function CoxTests({ cox }: { cox: Cox }): JSX.Element {
  const overall = {
    name: "All together",
    effect: cox.likelihoodRatio,
    proportionalHazards: cox.proportionalHazards,
  };
  return (
    <Table
      caption="Tests of each predictor"
      rows={[overall, ...cox.terms]}
      columns={[
        { heading: "Predictor", cell: ({ name }) => name },
        { heading: "Any effect, p", numeric: true, cell: ({ effect }) => formatP(effect.pValue) },
        {
          heading: "Proportional hazards, p",
          term: "proportional hazards",
          numeric: true,
          cell: ({ proportionalHazards }) => formatP(proportionalHazards?.pValue),
        },
      ]}
    />
  );
}
