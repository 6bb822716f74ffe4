// What happened to each group, in numbers. Shared by the Explore step and the report.
import type { JSX } from "preact";
import type { GroupCurve, GroupCurves } from "../../../wasm/schema/estimates.ts";
import type { Plain } from "../../../wasm/schema/plain.ts";
import { logRankName } from "../../charts/index.ts";
import { WithRange } from "../../parts/with-range.tsx";
import {
  formatCount,
  formatFigures,
  formatFixed,
  formatMoment,
  formatPercent,
  formatTime,
  present,
  ratioFormat,
  statedP,
  Table,
  type TableColumn,
  Term,
} from "../../ui/index.ts";
import type { Comparison } from "./comparison.ts";
import { curveAt } from "./times.ts";

interface Props {
  by?: string;
  curves: GroupCurves | Plain<GroupCurves>;
  timeUnit: string | null;
}

type Group = Props["curves"]["groups"][number];

const reached = (time: number | null | undefined): string => formatTime(time, null);

function LogRank({ curves }: Pick<Props, "curves">): JSX.Element | null {
  if (!curves.logRank) return null;
  const { statistic, degrees, pValue } = curves.logRank;
  return (
    <p class="small">
      <Term name="log-rank test">{logRankName(curves)} test</Term>: χ² = {formatFixed(statistic, 2)} on{" "}
      {degrees} df, {statedP(Number(pValue))}.
    </p>
  );
}

export function GroupTable({ by, curves, timeUnit }: Props): JSX.Element {
  const { estimator, groups, restrictedTo } = curves;
  const unit = timeUnit ? `, ${timeUnit}` : "";
  const competing = estimator === "aalen-johansen";
  const columns = present<TableColumn<Group>>([
    { heading: by ?? "Group", cell: ({ label }) => label },
    { heading: "Patients", numeric: true, cell: ({ rows }) => formatCount(rows) },
    { heading: "Events", numeric: true, cell: ({ events }) => formatCount(events) },
    !competing && {
      heading: `Median survival${unit}`,
      term: "median survival",
      numeric: true,
      cell: ({ median }) => <WithRange value={median} format={reached} />,
    },
    groups.some(({ hazardRatio }) => hazardRatio) && {
      heading: competing ? "Cause-specific hazard ratio" : "Hazard ratio, unadjusted",
      term: "hazard ratio",
      numeric: true,
      cell: ({ hazardRatio }, index) =>
        index === 0 ? (
          "reference"
        ) : (
          <WithRange value={hazardRatio} format={hazardRatio ? ratioFormat(hazardRatio) : undefined} />
        ),
    },
    estimator === "kaplan-meier" && {
      heading: `Mean up to ${formatMoment(restrictedTo, timeUnit)}`,
      term: "restricted mean",
      numeric: true,
      cell: ({ restrictedMean }) => <WithRange value={restrictedMean} format={formatFigures} />,
    },
    estimator !== "turnbull" && {
      heading: `Median follow-up${unit}`,
      term: "median follow-up",
      numeric: true,
      cell: ({ medianFollowUp }) => reached(medianFollowUp),
    },
  ]);
  return (
    <>
      <Table<Group> folds caption={by ? `Outcome by ${by}` : "Outcome"} columns={columns} rows={groups} />
      <LogRank curves={curves} />
    </>
  );
}

export const landmarkTitle = ({ curves, causes }: Comparison): string =>
  curves.estimator === "aalen-johansen" ? `Incidence of ${causes[0]} at set times` : "Survival at set times";

export function LandmarkTable({ of }: { of: Comparison }): JSX.Element {
  const { by, curves, landmarks, timeUnit } = of;
  const initial = curves.estimator === "aalen-johansen" ? 0 : 1;
  const atTime = (time: number): TableColumn<GroupCurve> => ({
    heading: `At ${formatMoment(time, timeUnit)}`,
    numeric: true,
    cell(group) {
      const value = curveAt(group, time, initial);
      return value ? (
        <WithRange value={value} format={(share) => formatPercent(share, 1)} />
      ) : (
        "beyond follow-up"
      );
    },
  });
  return (
    <Table<GroupCurve>
      folds
      caption={landmarkTitle(of) + (by ? `, by ${by}` : "")}
      rows={curves.groups}
      columns={[{ heading: by ?? "Group", cell: ({ label }) => label }, ...landmarks.map(atTime)]}
    />
  );
}
