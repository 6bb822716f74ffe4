// A cohort divided by a column as the user has set it up, for the Explore step and the report.
import type { Cohort, Column } from "../../../wasm/cohort.ts";
import type { ColumnSummary, GroupCurves, GroupSummary } from "../../../wasm/schema/estimates.ts";
import { extent } from "../../charts/drawing/axes.ts";
import { groupCurvesPlot, type Plot } from "../../charts/index.ts";
import { quickPool } from "../../state/pool.ts";
import { aboutCause } from "./cause.ts";
import { timesEvery, usualLandmarks } from "./times.ts";
import { type Split, splitOf, type View } from "./view.ts";

/** What the core gives, before the user's labels and style. */
interface Estimated extends Pick<Cohort, "timeUnit" | "causes"> {
  by?: string;
  /** Whether that column is a number with too many values to give each a group. */
  continuous: boolean;
  curves: GroupCurves;
}

export interface Comparison extends Estimated {
  plot: Plot;
  landmarks: number[];
}

export const columnNamed = ({ predictors, others }: Cohort, wanted: string): Column | undefined =>
  [...predictors, ...others].find(({ name }) => name === wanted);

const grouping = (by: Column | undefined, { groups, cuts }: Split) => ({
  by,
  groups,
  cuts: cuts.length > 0 ? [...new Set(cuts)].sort((a, b) => a - b) : undefined,
});

/** A column and its groups under the user's names for them. */
export function named<Group extends { label: string }>(
  { by, groups }: { by?: string; groups: Group[] },
  { title, names }: Split,
): { by?: string; groups: Group[] } {
  return {
    by: by && (title.trim() || by),
    groups: groups.map((group) => ({ ...group, label: names.get(group.label)?.trim() || group.label })),
  };
}

const summaryOf = async (column: Column): Promise<ColumnSummary> =>
  (await quickPool.run<ColumnSummary[]>("summariseColumns", { columns: [column] }))[0];

export async function estimate(cohort: Cohort, view: View): Promise<Estimated> {
  const { outcome, causes } = aboutCause(cohort, view.cause < cohort.causes.length ? view.cause : 0);
  const { timeUnit } = cohort;
  const by = columnNamed(cohort, view.by);
  const [, last] = extent("time" in outcome ? [outcome.time] : [outcome.lower, outcome.upper]);
  const until = Math.min(view.until ?? last, last);
  const curves = await quickPool.run<GroupCurves>("groupCurves", {
    outcome,
    ...grouping(by, splitOf(view, view.by)),
    times: timesEvery(view.tickEvery, until),
    until,
    inMonths: timeUnit === "months",
    restrictedTo: view.restrictedTo,
  });
  const continuous = by !== undefined && (await summaryOf(by)).numeric?.values.length === 0;
  return { by: by?.name, continuous, curves, timeUnit, causes };
}

export function styled(estimated: Estimated, view: View): Comparison {
  const { by, groups } = named({ ...estimated, ...estimated.curves }, splitOf(view, estimated.by ?? ""));
  const curves = { ...estimated.curves, groups };
  return {
    ...estimated,
    by,
    curves,
    plot: groupCurvesPlot(curves, { ...view, ...estimated, by }),
    landmarks:
      view.landmarks.length > 0
        ? view.landmarks
        : usualLandmarks(Array.from(curves.times), estimated.timeUnit),
  };
}

export interface Described {
  all: Omit<GroupSummary, "label">;
  by?: string;
  groups: GroupSummary[];
  levels: Map<string, string[]>;
}

/** A column at a time, since copying a large table to the worker at once would hold up the page. */
export async function describePatients(
  columns: Column[],
  by: Column | undefined,
  split: Split,
  signal: AbortSignal,
): Promise<Described> {
  const all: ColumnSummary[] = [];
  const groups: GroupSummary[] = [];
  for (const column of columns.filter((one) => one !== by)) {
    signal.throwIfAborted();
    all.push(await summaryOf(column));
    if (!by) continue;
    const input = { columns: [column], ...grouping(by, split) };
    for (const [index, part] of (await quickPool.run<GroupSummary[]>("summariseGroups", input)).entries()) {
      groups[index] ??= { ...part, columns: [] };
      groups[index].columns.push(...part.columns);
    }
  }
  return {
    all: { rows: columns[0]?.values.length ?? 0, columns: all },
    by: by?.name,
    groups,
    levels: new Map(columns.map(({ name, levels }) => [name, levels])),
  };
}
