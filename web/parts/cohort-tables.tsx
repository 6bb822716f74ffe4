// Descriptions of a cohort, shared by the Explore step and the report.
import type { JSX } from "preact";
import type { ColumnSummary, GroupCurves } from "../../wasm/schema/estimates.ts";
import type { Plain } from "../../wasm/schema/plain.ts";
import {
  formatCount,
  formatNumber,
  formatPercent,
  formatRange,
  formatTime,
  Table,
  type TableColumn,
  Term,
} from "../ui/index.ts";
import { WithRange } from "./with-range.tsx";

type Curves = GroupCurves | Plain<GroupCurves>;
type Group = Curves["groups"][number];

const reached = (time: number | null | undefined): string => formatTime(time, null);

export function GroupTable({ curves, timeUnit }: { curves: Curves; timeUnit: string | null }): JSX.Element {
  const unit = timeUnit ? `, ${timeUnit}` : "";
  const columns: (TableColumn<Group> | false)[] = [
    { heading: "Group", cell: ({ label }) => label },
    { heading: "Patients", numeric: true, cell: ({ rows }) => formatCount(rows) },
    { heading: "Events", numeric: true, cell: ({ events }) => formatCount(events) },
    curves.estimator !== "aalen-johansen" && {
      heading: <Term name="median survival">Median survival{unit}</Term>,
      numeric: true,
      cell: ({ median }) =>
        curves.estimator === "turnbull" ? (
          reached(median.estimate)
        ) : (
          <WithRange value={median} format={reached} />
        ),
    },
    curves.estimator === "kaplan-meier" && {
      heading: <Term name="restricted mean">Mean up to {formatTime(curves.restrictedTo, timeUnit)}</Term>,
      numeric: true,
      cell: ({ restrictedMean }) => <WithRange value={restrictedMean} format={formatNumber} />,
    },
    curves.estimator !== "turnbull" && {
      heading: <Term name="median follow-up">Median follow-up{unit}</Term>,
      numeric: true,
      cell: ({ medianFollowUp }) => reached(medianFollowUp),
    },
  ];
  return (
    <Table<Group> caption="Outcome by group" columns={columns.filter((one) => !!one)} rows={curves.groups} />
  );
}

type Summary = ColumnSummary | Plain<ColumnSummary>;

const MOST_LEVELS = 12;

function describeColumn({ numeric, counts, present }: Summary, levels: string[]): string {
  if (numeric?.values.length === 0) {
    const quartiles = { lower: numeric.lowerQuartile, upper: numeric.upperQuartile };
    return `${formatNumber(numeric.median)} (${formatRange(quartiles, formatNumber)})`;
  }
  const [names, rows] = numeric
    ? [Array.from(numeric.values, String), numeric.valueCounts]
    : [levels, counts];
  const parts = names
    .slice(0, MOST_LEVELS)
    .map((name, i) => `${name}: ${formatCount(rows[i])} (${formatPercent((rows[i] ?? 0) / present)})`);
  if (names.length > MOST_LEVELS) parts.push(`${formatCount(names.length - MOST_LEVELS)} more`);
  return parts.join("; ");
}

interface CharacteristicsProps {
  summaries: Summary[];
  /** Each column's categories, by its name. */
  levels: Map<string, string[]>;
  descriptions?: Map<string, string>;
}

export function Characteristics({ summaries, levels, descriptions }: CharacteristicsProps): JSX.Element {
  return (
    <Table<Summary>
      caption="Characteristics of the patients"
      rows={summaries}
      pageSize={25}
      columns={[
        {
          heading: "Predictor",
          cell: ({ name }) => (
            <>
              {name} <span class="aside">{descriptions?.get(name)}</span>
            </>
          ),
        },
        {
          heading: "Median (quartiles), or count (share)",
          cell: (summary) => describeColumn(summary, levels.get(summary.name) ?? []),
        },
        {
          heading: "Range",
          numeric: true,
          cell: ({ numeric }) =>
            numeric && formatRange({ lower: numeric.minimum, upper: numeric.maximum }, formatNumber),
        },
        { heading: "Missing", numeric: true, cell: ({ missing }) => formatCount(missing) },
      ]}
    />
  );
}
