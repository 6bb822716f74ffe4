// What happened to a cohort: Kaplan-Meier, Turnbull and Aalen-Johansen curves, with their counts.
import type { GroupCurve, GroupCurves } from "../../../wasm/schema/estimates.ts";
import { counted, formatP } from "../../ui/format.ts";
import { dense, extent } from "../drawing/axes.ts";
import { countTable } from "../drawing/count-table.ts";
import { drawLines, pensOf, type Series } from "../drawing/lines.ts";
import { stepSeries } from "../drawing/steps.ts";
import type { Cell, Plot } from "../plot.ts";
import { type Either, listed, probabilityAxis, type Timed, timeText, timeTitle } from "./naming.ts";

export interface CurveOptions extends Timed {
  /** The grouping column's name. */
  by?: string;
  /** The event of interest, then each competing cause. */
  causes?: string[];
  title?: string;
  /** Each is shown unless it is false. */
  bands?: boolean;
  marks?: boolean;
  counts?: boolean;
  logRank?: boolean;
}

const estimatorNames = {
  "kaplan-meier": "Kaplan-Meier survival",
  turnbull: "Turnbull survival",
  "aalen-johansen": "Aalen-Johansen cumulative incidence",
};

const causeName = ({ causes = [] }: CurveOptions, cause: number): string =>
  causes[cause] ?? (cause === 0 ? "the event" : `competing cause ${cause}`);

/** Groups are compared on the event of interest. A cohort on its own shows every cause. */
function curveSeries({ estimator, groups }: Either<GroupCurves>, options: CurveOptions): Series[] {
  const rising = estimator === "aalen-johansen";
  const everyCause = rising && groups.length === 1;
  return groups.flatMap((group) =>
    [group.curve, ...(everyCause ? group.competing : [])].map((curve, cause) => ({
      ...stepSeries(curve, rising ? 0 : 1, group.censoredTime.at(-1) ?? 0),
      ...(options.bands === false && { lower: undefined, upper: undefined }),
      label: everyCause ? causeName(options, cause) : group.label,
      marks:
        options.marks === false || cause > 0
          ? undefined
          : { x: group.censoredTime, y: group.censoredEstimate },
    })),
  );
}

function countRows({ table }: Either<GroupCurve>, competing: boolean) {
  return [
    { label: "At risk", counts: table.atRisk },
    { label: "Censored", counts: table.censored },
    { label: "Events", counts: table.events },
    ...(competing ? [{ label: "Competing", counts: table.competing }] : []),
  ];
}

function* curveRows({ groups, times }: Either<GroupCurves>, options: CurveOptions): Iterable<Cell[]> {
  const none = [null, null, null, null];
  for (const { label, table } of groups) {
    for (const [i, time] of times.entries()) {
      const counts = [table.atRisk[i], table.censored[i], table.events[i], table.competing[i]];
      yield ["counts", label, null, time, null, null, null, ...counts];
    }
  }
  for (const { label, curve, competing, censoredTime, censoredEstimate } of groups) {
    for (const [cause, { time, estimate, lower, upper }] of [curve, ...competing].entries()) {
      const name = competing.length > 0 ? causeName(options, cause) : null;
      for (const [i, at] of time.entries())
        yield ["curve", label, name, at, estimate[i], lower[i], upper[i], ...none];
    }
    for (const [i, at] of censoredTime.entries()) {
      yield ["censoring mark", label, null, at, censoredEstimate[i], null, null, ...none];
    }
  }
}

function describe({ estimator, groups }: Either<GroupCurves>, options: CurveOptions): string {
  const parts = groups.map(({ label, rows, events, median }) => {
    const middle = median.estimate === null ? "not reached" : timeText(median.estimate, options);
    const size = `${label}: ${counted(rows, "patient")}, ${counted(events, "event")}`;
    return estimator === "aalen-johansen" ? size : `${size}, median ${middle}`;
  });
  return `${listed(parts)}.`;
}

function logRankText({ logRank, estimator }: Either<GroupCurves>): string {
  if (!logRank) return "";
  const p = formatP(logRank.pValue);
  const test = estimator === "aalen-johansen" ? "Cause-specific log-rank" : "Log-rank";
  return `${test} p ${p.startsWith("<") ? p : `= ${p}`}`;
}

export function groupCurvesPlot(curves: Either<GroupCurves>, options: CurveOptions = {}): Plot {
  const { estimator, groups, times } = curves;
  const rising = estimator === "aalen-johansen";
  const series = curveSeries(curves, options);
  const end = extent([times, ...series.map(({ x }) => x)])[1] || 1;
  const incidence = groups.length > 1 ? `Incidence of ${causeName(options, 0)}` : "Cumulative incidence";
  const y = rising
    ? probabilityAxis(incidence, extent(series.flatMap((one) => [one.y, one.upper ?? []]))[1])
    : probabilityAxis("Survival probability");
  const test = options.logRank === false ? "" : logRankText(curves);
  const banded = series.some(({ lower }) => lower && Number.isFinite(lower[1]));
  return {
    title: options.title ?? estimatorNames[estimator] + (options.by ? ` by ${options.by}` : ""),
    description: `${describe(curves, options)} ${test}`.trim(),
    note: [
      banded && "Shading is the 95% confidence band.",
      series.some(({ marks }) => marks?.x.length) && "Ticks mark censoring.",
      options.counts !== false &&
        "At risk counts those who reach each time; the other rows count those who left before it.",
      curves.missing > 0 && `Left out for a missing value: ${counted(curves.missing, "row")}.`,
    ]
      .filter(Boolean)
      .join(" "),
    draw(look) {
      const pens = pensOf(look, series);
      const blocks = groups.map((group, i) => ({
        heading: groups.length > 1 ? group.label : undefined,
        pen: pens[i],
        rows: countRows(group, rising),
      }));
      const table = options.counts === false ? undefined : countTable(look, dense(times), end, blocks);
      return drawLines(look, {
        series,
        legendTitle: groups.length > 1 ? options.by : undefined,
        x: { title: timeTitle(options), min: 0, max: end, ticks: table?.ticks },
        y: { ...y, minimumWidth: table?.margin },
        below: table?.height,
        over(sheet) {
          const { left, top, bottom } = sheet.area;
          if (test) sheet.text(test, left + 10, rising ? top + 14 : bottom - 14);
          table?.draw(sheet);
        },
      });
    },
    columns: ["part", "group", "cause", "time", "estimate", "lower", "upper"].concat([
      "at risk",
      "censored",
      "events",
      "competing events",
    ]),
    rows: () => curveRows(curves, options),
  };
}

/** The groups were cut from the same outcomes that a test would use, so none is shown. */
export function riskGroupsPlot(curves: Either<GroupCurves>, options: CurveOptions = {}): Plot {
  const plot = groupCurvesPlot(curves, { title: "Risk groups", ...options, logRank: false });
  const origin = "Each patient is placed by a model that was trained without them.";
  return { ...plot, note: `${origin} ${plot.note}` };
}
