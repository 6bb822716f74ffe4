// The figures of an analysis, shared by the Results step and the report.
import type { Analysis, ModelResult } from "../../../wasm/schema/analysis.ts";
import {
  calibrationPlot,
  comparisonPlot,
  decisionPlot,
  effectPlot,
  importancePlot,
  intervalPlot,
  overTimePlot,
  type Plot,
  penByRisk,
  predictedPlot,
  riskGroupsPlot,
  rocPlot,
  tuningPlot,
} from "../../charts/index.ts";
import { parameterLabel } from "../../parts/parameters.ts";
import { formatFigures, present, sentences } from "../../ui/index.ts";
import { allEntries, type Entry, modelEntries } from "./metrics.tsx";

const atHorizon = ({ plan, cohort }: Analysis) => ({ horizon: plan.horizon, timeUnit: cohort.timeUnit });

/** All of a few models; of many, the best and the one that it is judged against. */
export function leadingModels({ models, verdict, plan }: Analysis): ModelResult[] {
  return models.filter(({ id }) => models.length <= 4 || id === verdict.subject || id === plan.reference);
}

export function concordancePlot(analysis: Analysis): Plot {
  const rows = modelEntries(analysis).map((entry, i) => ({ ...entry, ...analysis.models[i].concordance }));
  return comparisonPlot(rows);
}

export function curvesPlot({ cohort }: Analysis, { name, final }: ModelResult): Plot | null {
  if (!final) return null;
  const competing = cohort.kind === "competing-risks";
  const { time, patients } = final.curves;
  const curves = patients.map(({ percentile, survival, incidence }, rank) => ({
    label: `${percentile}th`,
    pen: penByRisk(rank, patients.length),
    time,
    estimate: competing ? incidence[0] : survival,
  }));
  const plot = predictedPlot(curves, {
    title: `${name}: ${competing ? `incidence of ${cohort.causes[0]}` : "survival"}`,
    kind: competing ? "incidence" : "survival",
    legendTitle: "Risk",
    solid: !competing,
    smooth: cohort.kind === "interval-censored",
    timeUnit: cohort.timeUnit,
  });
  const note = sentences(
    "Predicted for patients at these percentiles of risk, from low to high.",
    competing && "Curves can cross, as patients also differ in their competing risks.",
  );
  return { ...plot, note };
}

export function accuracyPlots(analysis: Analysis, drawn: ModelResult[], cause = 0): Plot[] {
  const at = atHorizon(analysis);
  const entries = allEntries(analysis, cause).filter(
    (entry) => entry.reference || drawn.some(({ id }) => id === entry.id),
  );
  const models = entries.filter(({ reference }) => !reference);
  /** A figure of the entries that have its data, if any has. */
  function figure<Data>(
    from: Entry[],
    data: (entry: Entry) => Data | false | null,
    draw: (series: (Entry & Data)[]) => Plot,
  ) {
    const series = from.flatMap((entry) => present([data(entry)]).map((found) => ({ ...entry, ...found })));
    return series.length > 0 && draw(series);
  }
  const overTime = (name: "aucOverTime" | "brierOverTime") => (entry: Entry) => {
    const { estimate, ...band } = entry.performance[name];
    const banded = models.length <= 2 && !entry.reference;
    return (
      estimate.some((value) => value !== null) && { time: analysis.plan.times, estimate, ...(banded && band) }
    );
  };
  return present([
    figure(
      models,
      ({ performance }) => performance.calibration,
      (series) => calibrationPlot(series, at),
    ),
    figure(
      models,
      ({ performance }) => performance.roc,
      (series) => rocPlot(series, at),
    ),
    figure(models, overTime("aucOverTime"), (series) => overTimePlot("auc", series, at)),
    figure(entries, overTime("brierOverTime"), (series) => overTimePlot("brier", series, at)),
    figure(
      models,
      ({ performance }) => performance.decisionCurve,
      (series) => decisionPlot(series, at),
    ),
  ]);
}

export function importanceOf({ name, importance }: ModelResult): Plot | false {
  const rows = importance.map((row) => ({ ...row, label: row.column }));
  return rows.length > 0 && importancePlot(rows, `${name}: importance of each column`);
}

export function riskGroupsOf({ cohort }: Analysis, { name, riskGroups }: ModelResult): Plot | null {
  return riskGroups && riskGroupsPlot(riskGroups, { ...cohort, title: `${name}: risk groups` });
}

/** Weights and tuning. */
export function fitPlots({ name, final }: ModelResult): Plot[] {
  return present([
    final?.weights &&
      intervalPlot(
        final.weights.map((row) => ({ label: row.name, estimate: row.weight })),
        {
          title: `${name}: weights`,
          rowName: "column",
          quantity: "Rise in score per standard deviation",
          neutral: 0,
          format: formatFigures,
          limit: 20,
          note: "A positive weight means earlier events.",
        },
      ),
    final?.tuning && {
      ...tuningPlot(final.tuning, (parameter) => parameterLabel(String(final.spec.model), parameter)),
      title: `${name}: tuning`,
    },
  ]);
}

/** The most important column first. */
export function effectPlots(analysis: Analysis, { final, importance }: ModelResult): Plot[] {
  const weight = (name: string): number => importance.find(({ column }) => column === name)?.estimate ?? 0;
  const effects = final?.effects.toSorted((a, b) => weight(b.column) - weight(a.column)) ?? [];
  const highest = Math.max(...effects.map(({ probability }) => Math.max(...probability)));
  return effects.map((effect) => effectPlot(effect, atHorizon(analysis), highest));
}
