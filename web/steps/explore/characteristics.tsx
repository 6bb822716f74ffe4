// A paper's first table: a line for each number and for each category, in all patients and in each group.
import type { JSX } from "preact";
import type { ColumnSummary } from "../../../wasm/schema/estimates.ts";
import type { Plain } from "../../../wasm/schema/plain.ts";
import {
  formatCount,
  formatNumber,
  formatPercent,
  formatRange,
  present,
  Table,
  type TableColumn,
} from "../../ui/index.ts";

type Summary = ColumnSummary | Plain<ColumnSummary>;

interface Group {
  label: string;
  rows: number;
  /** The same columns in every group. */
  columns: Summary[];
}

interface Line {
  /** The column's place in each group. */
  column: number;
  first: boolean;
  label: string;
  describe: (summary: Summary) => string;
}

const MOST_LEVELS = 12;

const share = (count: number, { present }: Summary): string =>
  present > 0 ? `${formatCount(count)} (${formatPercent(count / present)})` : "–";

const total = (counts: ArrayLike<number | null>): number =>
  Array.from(counts, Number).reduce((a, b) => a + b, 0);

function quartiles({ numeric }: Summary): string {
  if (!numeric) return "–";
  const middleHalf = { lower: numeric.lowerQuartile, upper: numeric.upperQuartile };
  return `${formatNumber(numeric.median)} (${formatRange(middleHalf, formatNumber)})`;
}

function linesOf({ numeric }: Summary, levels: string[]): Pick<Line, "label" | "describe">[] {
  if (levels.length > 0) {
    const counting = (label: string, from: number, to?: number) => ({
      label,
      describe: (one: Summary) => share(total(one.counts.slice(from, to)), one),
    });
    const rest = levels.length - MOST_LEVELS;
    return present([
      ...levels.slice(0, MOST_LEVELS).map((level, i) => counting(level, i, i + 1)),
      rest > 0 && counting(`${formatCount(rest)} more`, MOST_LEVELS),
    ]);
  }
  if (!numeric?.values.length) return [{ label: "median (quartiles)", describe: quartiles }];
  return Array.from(numeric.values, (value) => ({
    label: String(value),
    describe: (one) => share(one.numeric?.valueCounts[one.numeric.values.indexOf(Number(value))] ?? 0, one),
  }));
}

interface Props {
  all: Omit<Group, "label">;
  by?: string;
  groups?: Group[];
  /** Each column's categories, by its name. */
  levels: Map<string, string[]>;
  descriptions?: Map<string, string>;
}

export function Characteristics({ all, by, groups = [], levels, descriptions }: Props): JSX.Element {
  const lines = all.columns.flatMap((summary, column) =>
    linesOf(summary, levels.get(summary.name) ?? []).map(
      (line, i): Line => ({ ...line, column, first: i === 0 }),
    ),
  );
  const ofGroup = ({ label, rows, columns }: Group): TableColumn<Line> => ({
    heading: (
      <>
        {label} <span class="aside">(n&nbsp;=&nbsp;{formatCount(rows)})</span>
      </>
    ),
    numeric: true,
    cell: ({ column, describe }) => describe(columns[column]),
  });
  const name = ({ column, first }: Line): JSX.Element => {
    const { name } = all.columns[column];
    if (!first) return <span class="visually-hidden continued">{name}</span>;
    return (
      <>
        {name} <span class="aside">{descriptions?.get(name)}</span>
      </>
    );
  };
  const range = ({ column, describe }: Line): string => {
    const { numeric } = all.columns[column];
    return numeric && describe === quartiles
      ? formatRange({ lower: numeric.minimum, upper: numeric.maximum }, formatNumber)
      : "";
  };
  return (
    <Table<Line>
      caption={`Characteristics of the patients${by ? `, by ${by}` : ""}`}
      rows={lines}
      columns={present<TableColumn<Line>>([
        { heading: "Predictor", cell: name },
        { heading: "Value", cell: ({ label }) => <span class="muted">{label}</span> },
        ofGroup({ ...all, label: "All" }),
        ...groups.map(ofGroup),
        groups.length === 0 && lines.some(range) && { heading: "Range", numeric: true, cell: range },
        all.columns.some(({ missing }) => missing) && {
          heading: "Missing",
          numeric: true,
          cell: ({ column, first }) => first && formatCount(all.columns[column].missing),
        },
      ])}
    />
  );
}
