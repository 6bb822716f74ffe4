import type { JSX } from "preact";
import type { Analysis } from "../../../wasm/schema/analysis.ts";
import { WithRange } from "../../parts/with-range.tsx";
import { counted, formatNumber, formatP, ratioFormat, Table, Term } from "../../ui/index.ts";

type Cox = NonNullable<Analysis["cox"]>;

export function HazardRatioTable({ cox }: { cox: Cox }): JSX.Element {
  return (
    <Table
      caption="Hazard ratios"
      rows={cox.hazardRatios}
      columns={[
        { heading: "Term", cell: ({ name }) => name },
        {
          heading: <Term name="hazard ratio">Hazard ratio</Term>,
          numeric: true,
          cell: (ratio) => <WithRange value={ratio} format={ratioFormat(ratio)} />,
        },
        { heading: "Coefficient", numeric: true, cell: ({ coefficient }) => formatNumber(coefficient) },
        {
          heading: "Standard error",
          numeric: true,
          cell: ({ standardError }) => formatNumber(standardError),
        },
        { heading: "p", numeric: true, cell: ({ pValue }) => formatP(pValue) },
      ]}
    />
  );
}

export function CoxTests({ cox }: { cox: Cox }): JSX.Element {
  const overall = {
    name: "All together",
    effect: cox.likelihoodRatio,
    proportionalHazards: cox.proportionalHazards,
  };
  return (
    <>
      <Table
        caption="Tests of each predictor"
        rows={[overall, ...cox.terms]}
        columns={[
          { heading: "Predictor", cell: ({ name }) => name },
          { heading: "Any effect, p", numeric: true, cell: ({ effect }) => formatP(effect.pValue) },
          {
            heading: <Term name="proportional hazards">Proportional hazards, p</Term>,
            numeric: true,
            cell: ({ proportionalHazards }) => formatP(proportionalHazards?.pValue),
          },
        ]}
      />
      <p class="muted small">
        {counted(cox.rows, "patient")} and {counted(cox.events, "event")}. The overall effect has a
        likelihood-ratio test.
      </p>
    </>
  );
}
