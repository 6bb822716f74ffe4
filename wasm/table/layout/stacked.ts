// The survival table of GraphPad Prism: a time, and a column of ones and zeros for each group.

import { SurvsvmError } from "../../error.ts";
import { checkTableSize } from "../limits.ts";
import { Cells } from "../values/cells.ts";
import { readHeading, says } from "../words/headings.ts";
import { isMissingMark } from "../words/missing.ts";
import type { Body, TableColumn } from "./body.ts";
import { columnNames } from "./names.ts";

export const GROUP_COLUMN = "Group (from the headings)";

function holdsStatuses({ cells }: TableColumn): boolean {
  const { numbers, texts } = cells;
  return (
    texts.every(isMissingMark) &&
    numbers.every((value) => value === 0 || value === 1 || Number.isNaN(value)) &&
    numbers.some((value) => value >= 0)
  );
}

/** The groups' columns if the table has that form, and otherwise none. */
export function likelyGroups({ columns, lines }: Body): TableColumn[] {
  if (columns.length > 100 || lines.length < 6) return [];
  const groups = columns.filter(holdsStatuses);
  // Beside them stand a label, and a time or two dates.
  const filled = columns.filter(({ cells }) => cells.texts.length > 1 || !cells.numbers.every(Number.isNaN));
  if (groups.length < 2 || filled.length - groups.length > 3) return [];
  const namesStatus = ({ name }: TableColumn) => {
    const heading = readHeading(name);
    return (
      says(heading, "status", "event", "death", "alive", "censor") && !says(heading, "time", "unit", "date")
    );
  };
  const entries = groups.reduce(
    (sum, { cells }) => sum + cells.numbers.filter((value) => value >= 0).length,
    0,
  );
  const aboutOneEach = entries > 0.9 * lines.length && entries < 1.5 * lines.length;
  return aboutOneEach && !columns.some(namesStatus) ? groups : [];
}

/** Makes a row of each filled cell of a group's column. */
export function stacked(body: Body): Body {
  const groups = body.columns.filter(holdsStatuses);
  if (groups.length === 0) {
    const message = "No column holds only 1, 0 and empty cells, so none can be the status of a group.";
    throw new SurvsvmError("bad_layout", message);
  }
  const setAside = [...body.setAside];
  const entries = body.lines.flatMap((line, row) => {
    const own = groups.filter(({ cells }) => cells.numbers[row] >= 0);
    if (own.length === 0) setAside.push({ row: line, id: null, reason: "It has no status in any group." });
    return own.map((group) => ({ row, group }));
  });
  checkTableSize(entries.length, body.columns.length - groups.length + 2);
  const cellsOf = (text: (entry: (typeof entries)[number]) => string) => Cells.of(entries.map(text));
  const kept = body.columns
    .filter((column) => !groups.includes(column))
    .map((column) => ({ ...column, cells: cellsOf(({ row }) => column.cells.text(row)) }));
  const added = [cellsOf(({ group }) => group.name), cellsOf(({ row, group }) => group.cells.text(row))];
  const names = columnNames([...kept.map(({ name }) => name), GROUP_COLUMN, "Event"], kept.length + 2).slice(
    -2,
  );
  const columns = [
    ...kept,
    ...added.map((cells, at) => ({ name: names[at], unnamed: false, subheading: "", cells })),
  ];
  return { columns, lines: entries.map(({ row }) => body.lines[row]), setAside, warnings: body.warnings };
}
