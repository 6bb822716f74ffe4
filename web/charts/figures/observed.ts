// What happened to a cohort: Kaplan-Meier, Turnbull and Aalen-Johansen curves, with their counts.
import type { GroupCurves } from "../../../wasm/schema/estimates.ts";
import { counted } from "../../../wasm/words.ts";
import { sentences, statedP } from "../../ui/format.ts";
import { dense, extent } from "../drawing/axes.ts";
import { type CountBlock, countTable } from "../drawing/count-table.ts";
import { drawLines, pensOf, type Series } from "../drawing/lines.ts";
import { type Pen, penByRisk } from "../drawing/look.ts";
import { stepSeries } from "../drawing/steps.ts";
import type { Cell, Plot } from "../plot.ts";
import { type Either, listed, probabilityAxis, type Timed, timeText, timeTitle } from "./naming.ts";

export interface CurveOptions extends Timed {
  /** The grouping column's name. */
  by?: string;
  /** The event of interest, then each competing cause. */
  causes?: string[];
  title?: string;
  /** In place of "Survival probability" or "Cumulative incidence". */
  quantity?: string;
  /** Where the time axis stops, if before the end of follow-up. */
  until?: number;
  /** Whether the groups run from low risk to high. */
  byRisk?: boolean;
  /** The counts beneath the axis; by default "all": at risk, censored and events. */
  counts?: "all" | "at-risk" | "none";
  /** Each is shown unless it is false. */
  dashes?: boolean;
  bands?: boolean;
  marks?: boolean;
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
  return groups.flatMap((group, rank) =>
    [group.curve, ...(everyCause ? group.competing : [])].map((curve, cause) => ({
      ...stepSeries(curve, rising ? 0 : 1, group.censoredTime.at(-1) ?? 0),
      ...(options.bands === false && { lower: undefined, upper: undefined }),
      label: everyCause ? causeName(options, cause) : group.label,
      pen: options.byRisk && !everyCause ? penByRisk(rank, groups.length) : undefined,
      marks:
        options.marks === false || cause > 0
          ? undefined
          : { x: group.censoredTime, y: group.censoredEstimate },
    })),
  );
}

function countBlocks(
  { groups, estimator }: Either<GroupCurves>,
  pens: Pen[],
  { by, counts }: CurveOptions,
): CountBlock[] {
  const several = groups.length > 1;
  if (counts === "at-risk" && several) {
    const rows = groups.map(({ label, table }, i) => ({ label, counts: table.atRisk, pen: pens[i] }));
    return [{ heading: "Number at risk", rows }];
  }
  const shown = counts === "at-risk" ? 1 : estimator === "aalen-johansen" ? 4 : 3;
  return groups.map(({ label, table }, i) => ({
    heading: several ? sentences(by && `${by}:`, label) : undefined,
    pen: pens[i],
    rows: [
      { label: "At risk", counts: table.atRisk },
      { label: "Censored", counts: table.censored },
      { label: "Events", counts: table.events },
      { label: "Competing", counts: table.competing },
    ].slice(0, shown),
  }));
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

/** "Log-rank", as fits the estimator. */
export const logRankName = ({ estimator }: Pick<GroupCurves, "estimator">): string =>
  estimator === "aalen-johansen" ? "Cause-specific log-rank" : "Log-rank";

/** The top of the curves and their bands up to a time. */
function highestBy(series: Series[], end: number): number {
  const early = ({ x, y, upper = [] }: Series) =>
    [y, upper].map((values) => dense(values).filter((_, i) => Number(x[i]) <= end));
  return extent(series.flatMap(early))[1];
}

export function groupCurvesPlot(curves: Either<GroupCurves>, options: CurveOptions = {}): Plot {
  const { estimator, groups, times, logRank } = curves;
  const rising = estimator === "aalen-johansen";
  const series = curveSeries(curves, options);
  const last = extent([times, ...series.map(({ x }) => x)])[1] || 1;
  const end = Math.min(options.until ?? last, last);
  const { counts = "all" } = options;
  const solid = options.dashes === false;
  const incidence = groups.length > 1 ? `Incidence of ${causeName(options, 0)}` : "Cumulative incidence";
  const y = rising
    ? probabilityAxis(options.quantity || incidence, highestBy(series, end))
    : probabilityAxis(options.quantity || "Survival probability");
  const test =
    logRank && options.logRank !== false ? `${logRankName(curves)} ${statedP(logRank.pValue)}` : "";
  const banded = series.some(({ lower }) => lower && dense(lower).subarray(1).some(Number.isFinite));
  return {
    title: options.title ?? estimatorNames[estimator] + (options.by ? ` by ${options.by}` : ""),
    description: `${describe(curves, options)} ${test}`.trim(),
    note: sentences(
      banded && "Shading is the 95% confidence band.",
      series.some(({ marks }) => marks?.x.length) && "Ticks mark censoring.",
      counts === "all" &&
        "At risk counts those who reach each time; the other rows count those who left before it.",
      test && end < last && "The test uses all of follow-up.",
      curves.missing > 0 && `Left out for a missing value: ${counted(curves.missing, "row")}.`,
    ),
    draw(look) {
      const blocks = countBlocks(curves, pensOf(look, { series, solid }), options);
      const { ticks, ...laidOut } = countTable(look, dense(times), end, blocks);
      const table = counts === "none" ? undefined : laidOut;
      return drawLines(look, {
        series,
        solid,
        legendTitle: groups.length > 1 ? options.by : undefined,
        x: { title: timeTitle(options), min: 0, max: end, ticks },
        y,
        margin: table?.margin,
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
  const plot = groupCurvesPlot(curves, {
    title: "Risk groups",
    ...options,
    byRisk: true,
    dashes: false,
    logRank: false,
  });
  const origin = "Each patient is placed by a model that was trained without them.";
  return { ...plot, note: `${origin} ${plot.note}` };
}
