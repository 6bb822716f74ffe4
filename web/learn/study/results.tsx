import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  PAPER_METRICS,
  type PaperMethodResult,
  type PaperMetric,
  type PaperTable,
  paperFitNotes,
  paperMetricNames,
  paperStudyCsv,
  paperStudyMarkdown,
} from "../../../wasm/paper/index.ts";
import { Figure, intervalPlot, type Plot } from "../../charts/index.ts";
import {
  Button,
  Card,
  download,
  Facts,
  formatCount,
  formatFixed,
  Notice,
  SelectField,
  Table,
} from "../../ui/index.ts";
import { markSaved, type Outcome, running } from "./run.ts";

function meanAndDeviation({ metrics }: PaperMethodResult, metric: PaperMetric): string {
  const { mean, sd } = metrics?.[metric] ?? {};
  return sd == null ? formatFixed(mean) : `${formatFixed(mean)} (${formatFixed(sd)})`;
}

function metricPlot(table: PaperTable, metric: PaperMetric, run: string): Plot {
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
    ...intervalPlot(rows, { title: `${name}: ${run}`, rowName: "method", quantity: name, note }),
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

function Files({ outcome }: { outcome: Outcome }): JSX.Element {
  const { study } = outcome;
  function save(text: string, extension: string): void {
    download(text, `paper study ${study.tables[0].id} ${study.effort} seed ${study.seed}`, extension);
    markSaved(outcome);
  }
  return (
    <>
      <Button compact onClick={() => save(paperStudyCsv(study), "csv")}>
        Save table as CSV
      </Button>
      <Button compact onClick={() => save(paperStudyMarkdown(study), "md")}>
        Save as Markdown
      </Button>
    </>
  );
}

export function Results({ outcome }: { outcome: Outcome }): JSX.Element {
  const { id, study, complete } = outcome;
  const [table] = study.tables;
  const [metric, setMetric] = useState<PaperMetric>("accuracy");
  // Several runs share the page, so each figure and table names its own.
  const run = `${table.name} (${study.effort}, seed ${study.seed})`;
  const plot = useMemo(() => metricPlot(table, metric, run), [table, metric, run]);
  const { trainingSets, testSets, repeats } = study.protocol;
  const over = table.counts
    ? `${repeats} repeats of nested cross-validation`
    : `${trainingSets * testSets} test sets`;
  const notes = table.methods.filter((method) => paperFitNotes(method));
  return (
    <Card
      title={table.name}
      lead={`Mean (SD) over ${over}; ${study.effort} protocol, seed ${study.seed}.`}
      actions={<Files outcome={outcome} />}
    >
      {!complete && running.value?.id !== id && (
        <Notice tone="warning">The run was stopped. These methods had finished.</Notice>
      )}
      {table.counts && <Counts counts={table.counts} />}
      <div class="fields">
        <SelectField label="Metric to draw" options={metricChoices} value={metric} onChange={setMetric} />
      </div>
      <Figure plot={plot} />
      <div class="study-table">
        <Table
          caption={`Mean and standard deviation of every metric: ${run}`}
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
      </div>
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
