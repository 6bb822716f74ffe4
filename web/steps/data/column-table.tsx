// Every column with its type and distribution. Only the rows in view are summarised, so a wide table is quick.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Column } from "../../../wasm/cohort.ts";
import type { ColumnSummary } from "../../../wasm/schema/estimates.ts";
import type { ColumnType } from "../../../wasm/schema/reading.ts";
import type { ColumnReport } from "../../../wasm/table/interpretation.ts";
import { counted, listed } from "../../../wasm/words.ts";
import { changeReading, type Loaded, sampleCells } from "../../reader.ts";
import { quickPool } from "../../state/pool.ts";
import {
  Badge,
  Card,
  formatCount,
  formatNumber,
  Table,
  type TableColumn,
  TextField,
  useAsync,
} from "../../ui/index.ts";

const PAGE_SIZE = 20;
const MOST_BARS = 24;
const VALUES_NAMED = 3;

const TYPE_NAMES: Record<ColumnType, string> = {
  number: "Number",
  category: "Category",
  date: "Date",
  identifier: "Identifier",
  ignored: "Ignored",
};

function describe({ numeric, counts }: ColumnSummary, levels: string[]): string {
  const tallied = (labels: string[], rows: ArrayLike<number>) =>
    listed([...labels.keys()], (at) => `${labels[at]} (${formatCount(rows[at])})`, VALUES_NAMED);
  if (!numeric) return tallied(levels, counts);
  const { values, valueCounts, minimum, maximum, median } = numeric;
  if (values.length > 0 && values.length <= VALUES_NAMED)
    return tallied(Array.from(values, formatNumber), valueCounts);
  return `${formatNumber(minimum)} to ${formatNumber(maximum)}, median ${formatNumber(median)}`;
}

function Distribution({ column }: { column: Column }): JSX.Element | null {
  const { value } = useAsync(async () => {
    const [summary] = await quickPool.run<ColumnSummary[]>("summariseColumns", { columns: [column] });
    return { summary, levels: column.levels };
  }, [column]);
  if (!value) return null;
  const bars = [...value.summary.counts.subarray(0, value.summary.numeric ? undefined : MOST_BARS)];
  const tallest = Math.max(1, ...bars);
  return (
    <span class="distribution">
      <svg viewBox={`0 0 ${Math.max(bars.length, 4)} 1`} preserveAspectRatio="none" aria-hidden="true">
        {bars.map((count, at) => (
          <rect key={at} x={at} y={1 - count / tallest} width={0.85} height={count / tallest} />
        ))}
      </svg>
      {describe(value.summary, value.levels)}
    </span>
  );
}

function FirstCells({ report }: { report: ColumnReport }): JSX.Element {
  const { value = [] } = useAsync(() => sampleCells(report.name), [report]);
  return <span class="muted">{value.length > 0 && `${value.join(" · ")}\u00a0…`}</span>;
}

function TypePicker({ report: { name, type } }: { report: ColumnReport }): JSX.Element {
  return (
    <select
      aria-label={`Type of ${name}`}
      value={type}
      onChange={(event) =>
        changeReading({ columns: [{ name, type: event.currentTarget.value as ColumnType }] })
      }
    >
      {Object.entries(TYPE_NAMES).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function ReferencePicker({ column: { name, levels } }: { column: Column }): JSX.Element {
  return (
    <select
      aria-label={`Reference category of ${name}`}
      value={levels[0]}
      onChange={(event) => changeReading({ columns: [{ name, reference: event.currentTarget.value }] })}
    >
      {levels.map((level) => (
        <option key={level} value={level}>
          Reference: {level}
        </option>
      ))}
    </select>
  );
}

/** The columns whose values the page has: those of the cohort, and a time that was used as it stands. */
function columnsByName({
  cohort,
  reading: { time, start, censorTime, convertTo },
}: Loaded): Map<string, Column> {
  if (!cohort) return new Map();
  const { outcome, predictors, others } = cohort;
  const times =
    time && !start && !censorTime && !convertTo && "time" in outcome
      ? [{ name: time, values: outcome.time, levels: [] }]
      : [];
  return new Map([...times, ...predictors, ...others].map((column) => [column.name, column]));
}

export function ColumnTable({ file }: { file: Loaded }): JSX.Element {
  const { columns, descriptions } = file;
  const [search, setSearch] = useState("");
  const built = useMemo(() => columnsByName(file), [file]);
  const rows = useMemo(() => {
    const found = columns.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
    // In a long list, what is not a predictor would otherwise be lost among the pages.
    const rank = { outcome: 0, unused: 1, predictor: 2 };
    return found.length > PAGE_SIZE ? found.sort((a, b) => rank[a.role] - rank[b.role]) : found;
  }, [columns, search]);

  const layout: TableColumn<ColumnReport>[] = [
    {
      heading: "Column",
      cell: ({ name }) => (
        <div class="column-name">
          {name}
          {descriptions.has(name) && <div class="muted">{descriptions.get(name)}</div>}
        </div>
      ),
    },
    {
      heading: "Type",
      cell: (report) =>
        report.role === "outcome" ? TYPE_NAMES[report.type] : <TypePicker report={report} />,
    },
    {
      heading: "Use",
      cell: ({ name, role, reason }) => {
        const column = built.get(name);
        if (role === "unused") return <span class="muted column-reason">Left out. {reason}</span>;
        if (role === "outcome") return <Badge>Outcome</Badge>;
        return (
          <span class="row">
            <Badge tone="success">Predictor</Badge>
            {column && column.levels.length > 1 && <ReferencePicker column={column} />}
          </span>
        );
      },
    },
    {
      heading: "Missing",
      numeric: true,
      cell: ({ missing }) => (
        <span class={missing > 0 ? "column-missing" : "column-complete"}>{formatCount(missing)}</span>
      ),
    },
    {
      heading: "Values",
      cell: (report) => {
        const column = built.get(report.name);
        return column ? (
          <Distribution key={report.name} column={column} />
        ) : (
          <FirstCells key={report.name} report={report} />
        );
      },
    },
  ];
  return (
    <Card
      title={counted(columns.length, "column")}
      lead="Numbers and categories are predictors. Change a column's type to use it or to leave it out."
    >
      {columns.length > PAGE_SIZE && (
        <div class="fields">
          <TextField label="Find a column" value={search} onChange={setSearch} />
        </div>
      )}
      <div class="column-table">
        <Table caption="Columns" columns={layout} rows={rows} pageSize={PAGE_SIZE} />
      </div>
    </Card>
  );
}
