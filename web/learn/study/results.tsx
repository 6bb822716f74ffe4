import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  PAPER_METRICS,
  type PaperMethodResult,
  type PaperMetric,
  type PaperStudy,
  type PaperTable,
  paperFitNotes,
  paperMetricNames,
} from "../../../wasm/paper/index.ts";
import { Figure, intervalPlot, type Plot } from "../../charts/index.ts";
import { Card, Facts, formatCount, formatFixed, SelectField, Table } from "../../ui/index.ts";

function meanAndDeviation({ metrics }: PaperMethodResult, metric: PaperMetric): string {
  const { mean, sd } = metrics?.[metric] ?? {};
  return sd == null ? formatFixed(mean) : `${formatFixed(mean)} (${formatFixed(sd)})`;
}

function metricPlot(table: PaperTable, metric: PaperMetric): Plot {
  const name = paperMetricNames[metric];
  const figures = ({ metrics }: PaperMethodResult) => [
    metrics?.[metric].mean ?? NaN,
    metrics?.[metric].sd ?? NaN,
  ];
  const rows = table.methods.map((method) => {
    const [mean, sd] = figures(method);
    return {
      label: method.name,
      estimate: mean,
      lower: mean - sd,
      upper: mean + sd,
      text: meanAndDeviation(method, metric),
    };
  });
  const note = "Mean, with one standard deviation to each side. The bars are not confidence intervals.";
  return {
    ...intervalPlot(rows, { title: `${name} of each method`, rowName: "method", quantity: name, note }),
    columns: ["method", "mean", "sd"],
    rows: () => table.methods.map((method) => [method.name, ...figures(method)]),
  };
}

function Counts({ counts }: { counts: NonNullable<PaperTable["counts"]> }): JSX.Element {
  const whole = {
    Patients: counts.rows,
    "Horizon, days": counts.horizon,
    Events: counts.events,
    "Censored early": counts.censoredEarly,
    "Event-free": counts.eventFree,
  };
  const facts = Object.entries(whole).map(([label, count]) => ({ label, value: formatCount(count) }));
  return <Facts facts={[...facts, { label: "Survival", value: formatFixed(counts.survival, 2) }]} />;
}

const metricChoices = PAPER_METRICS.map((value) => ({ value, label: paperMetricNames[value] }));

export function StudyTable({
  table,
  study,
  actions,
}: {
  table: PaperTable;
  study: PaperStudy;
  actions: JSX.Element;
}): JSX.Element {
  const [metric, setMetric] = useState<PaperMetric>("accuracy");
  const plot = useMemo(() => metricPlot(table, metric), [table, metric]);
  const { trainingSets, testSets, repeats } = study.protocol;
  const over = table.counts
    ? `${repeats} repeats of nested cross-validation`
    : `${trainingSets * testSets} test sets`;
  const notes = table.methods.filter((method) => paperFitNotes(method));
  return (
    <Card
      title={table.name}
      lead={`Mean (SD) over ${over}; ${study.effort} protocol, seed ${study.seed}.`}
      actions={actions}
    >
      {table.counts && <Counts counts={table.counts} />}
      <div class="fields">
        <SelectField label="Metric to draw" options={metricChoices} value={metric} onChange={setMetric} />
      </div>
      <Figure plot={plot} />
      <Table
        caption="Mean and standard deviation of every metric"
        rows={table.methods}
        columns={[
          { heading: "Method", cell: ({ name }) => name },
          ...metricChoices.map(({ value, label }) => ({
            heading: label,
            numeric: true,
            cell: (method: PaperMethodResult) => meanAndDeviation(method, value),
          })),
        ]}
      />
      {notes.length > 0 && (
        <ul class="muted small">
          {notes.map((method) => (
            <li key={method.id}>
              {method.name}: {paperFitNotes(method)}.
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
