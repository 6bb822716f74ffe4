// Tables of held-out performance, shared by the Results step and the report.
import type { JSX } from "preact";
import type { Analysis, Interval, Performance } from "../../../wasm/schema/analysis.ts";
import { WithRange } from "../../parts/with-range.tsx";
import { formatFixed, formatMoment, Table, type TableColumn } from "../../ui/index.ts";

/** A model's performance for one cause, as a row of a table or a series of a figure. */
export interface Entry {
  id: string;
  label: string;
  /** Keeps a model's colour the same in every figure. */
  pen?: number;
  /** Whether it is the yardstick with no predictors. */
  reference?: boolean;
  performance: Performance;
}

export function modelEntries({ models }: Analysis, cause = 0): Entry[] {
  return models.map((model, pen) => ({
    id: model.id,
    label: model.name,
    pen,
    performance: cause === 0 ? model : model.competing[cause - 1],
  }));
}

/** The models, then the baseline, which is kept for the event of interest only. */
export function allEntries(analysis: Analysis, cause = 0): Entry[] {
  const baseline = { id: "", label: "No predictors", reference: true, performance: analysis.baseline };
  return [...modelEntries(analysis, cause), ...(cause === 0 ? [baseline] : [])];
}

type Heading = Pick<TableColumn<Entry>, "heading" | "term">;

interface Metric extends Heading {
  of: (performance: Performance) => Interval | null | undefined;
  /** Whether it is a difference, shown with its sign. */
  signed?: boolean;
}

const referenceName = ({ models, plan }: Analysis): string | undefined =>
  models.find(({ id }) => id === plan.reference)?.name;

export function metricSets(
  analysis: Analysis,
): Record<"headline" | "ranking" | "probability" | "differences" | "classification", Metric[]> {
  const at = formatMoment(analysis.plan.horizon, analysis.cohort.timeUnit);
  const headings = {
    concordance: { heading: "Concordance", term: "concordance" },
    unoConcordance: { heading: "Uno's C", term: "Uno's C" },
    auc: { heading: `AUC at ${at}`, term: "AUC" },
    brier: { heading: `Brier score at ${at}`, term: "Brier score" },
    integratedBrier: { heading: "Integrated Brier score", term: "Brier score" },
  } satisfies Record<string, Heading>;
  type Name = keyof typeof headings;
  const own = (name: Name): Metric => ({ ...headings[name], of: (one) => one[name] });
  const paired = (name: Name): Metric => ({
    ...headings[name],
    of: (one) => one.difference?.[name],
    signed: true,
  });
  const classification = {
    accuracy: "Accuracy",
    sensitivity: "Sensitivity",
    specificity: "Specificity",
    f1: "F1 score",
    matthews: "Matthews correlation",
    mutualInformation: "Mutual information",
  };
  return {
    headline: [
      own("concordance"),
      {
        ...paired("concordance"),
        heading: `Against ${referenceName(analysis)}`,
        term: "paired difference",
      },
      own("auc"),
      own("integratedBrier"),
    ],
    ranking: [own("concordance"), own("unoConcordance"), own("auc")],
    probability: [
      own("brier"),
      own("integratedBrier"),
      { heading: "Calibration slope", term: "calibration", of: (one) => one.calibrationSlope },
    ],
    differences: (Object.keys(headings) as Name[]).map(paired),
    classification: (Object.keys(classification) as (keyof typeof classification)[]).map((name) => ({
      heading: classification[name],
      of: (one) => one.classification[name],
    })),
  };
}

const withSign = (value: number | null | undefined): string =>
  `${value != null && value >= 0.0005 ? "+" : ""}${formatFixed(value)}`;

interface MetricTableProps {
  caption: string;
  entries: Entry[];
  metrics: Metric[];
}

/** Leaves out each metric that no entry has, and each entry that has none of the metrics. */
export function MetricTable({ caption, entries, metrics }: MetricTableProps): JSX.Element {
  const defined = metrics.filter(({ of }) => entries.some(({ performance }) => of(performance)));
  return (
    <Table<Entry>
      folds
      caption={caption}
      rows={entries.filter(({ performance }) => defined.some(({ of }) => of(performance)))}
      columns={[
        { heading: "Model", cell: ({ label }) => label },
        ...defined.map(({ of, signed, ...heading }) => ({
          ...heading,
          numeric: true,
          cell: ({ performance }: Entry) => (
            <WithRange value={of(performance)} format={signed ? withSign : undefined} />
          ),
        })),
      ]}
    />
  );
}

/** Every metric of one cause, in the tables that have something to show. */
export function metricTables(analysis: Analysis, cause: number): (MetricTableProps & { lead: string })[] {
  const sets = metricSets(analysis);
  const entries = allEntries(analysis, cause);
  const at = formatMoment(analysis.plan.horizon, analysis.cohort.timeUnit);
  return [
    { caption: "Ranking of patients", lead: "Higher is better; 0.5 is chance.", metrics: sets.ranking },
    {
      caption: "Predicted probabilities",
      lead: "A lower Brier score is better. A slope of 1 is ideal.",
      metrics: sets.probability,
    },
    {
      caption: `Differences from the ${referenceName(analysis)}`,
      lead: "Paired on the same patients. An interval that includes 0 shows no clear difference.",
      metrics: sets.differences,
    },
    {
      caption: `Classification at ${at}`,
      lead: "Predicting the event where its probability exceeds one half, weighted for censoring.",
      metrics: sets.classification,
    },
  ]
    .map((table) => ({ ...table, entries }))
    .filter(({ metrics }) => metrics.some(({ of }) => entries.some(({ performance }) => of(performance))));
}
