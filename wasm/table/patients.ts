// Rows to patients. One patient must never count twice, or sit in a training and a test fold at once.
import type { Reading } from "../schema/reading.ts";
import { categoriesOf, roughLevelCount } from "./categories.ts";
import type { Context } from "./context.ts";
import { cellKey, isIdentifier, isRowNames } from "./identifiers.ts";
import type { Choice, Question } from "./interpretation.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { counted, labelKey, listed, quote } from "./text.ts";
import { isFilled, type Variable } from "./variable.ts";

export interface Patients {
  /** Each patient's first row. */
  rows: Int32Array;
  /** All the rows of each merged patient, in order of time, under the first of them. */
  merged: Map<number, number[]>;
  /** Whether a patient's rows follow each other in time, so that only the first is known at the start. */
  overTime: boolean;
  repeats: Reading["repeats"];
  /** Columns that do not describe the patient at the start, with the reason. */
  unsteady: Map<Variable, string>;
}

/** The rows that the reading's `where` keeps. */
export function selectRows({ table, given, named, setAside }: Context): Int32Array {
  const all = Int32Array.from(table.lines.keys());
  if (!given.where) return all;
  const { column, value } = given.where;
  const { labels, codes } = categoriesOf(named(column));
  const wanted = labels.findIndex((label) => labelKey(label) === labelKey(value));
  const reason = `${quote(column)} is not ${quote(value)}.`;
  return all.filter((row) => {
    const kept = wanted >= 0 && codes[row] === wanted;
    if (!kept) setAside.push({ row: table.lines[row], id: null, reason });
    return kept;
  });
}

const repeatCache = new WeakMap<Variable, number[][]>();

/** The rows of each identifier that has several. */
function repeatedRows(id: Variable): number[][] {
  const firstRows = new Map<string | number, number>();
  const groups = new Map<number, number[]>();
  for (let row = 0; row < id.cells.length; row++) {
    const key = cellKey(id, row);
    const first = firstRows.get(key);
    if (first !== undefined) groups.get(first)?.push(row) ?? groups.set(first, [first, row]);
    else if (key !== "") firstRows.set(key, row);
  }
  return [...groups.values()];
}

function differs(variable: Variable, group: number[]): boolean {
  const key = (row: number) =>
    Number.isNaN(variable.values[row]) ? cellKey(variable, row) : variable.values[row];
  const filled = group.filter((row) => isFilled(variable, row));
  return filled.some((row) => key(row) !== key(filled[0]));
}

/** What the repeated rows of a table are like. */
interface Repetition {
  /** Whether some patient's rows give different outcomes. */
  conflict: boolean;
  /** Whether the parts of some patient's outcome lie in different rows. */
  spread: boolean;
  /** Whether each row is an interval of follow-up. */
  intervals: boolean;
  /** Columns that differ within most of these patients, and whether any is a measurement. */
  varying: Variable[];
  measured: boolean;
  /** A column, such as the type of event, that tells each patient's rows apart. */
  rowKind: Variable | undefined;
}

function describeRepetition(variables: Variable[], groups: number[][], columns: OutcomeColumns): Repetition {
  const outcome = Object.values(columns).filter((variable) => variable !== null);
  const differing = (variable: Variable) => groups.filter((group) => differs(variable, group)).length;
  const partly = (variable: Variable) =>
    groups.some((group) => group.some((row) => isFilled(variable, row) !== isFilled(variable, group[0])));
  const varying = variables.filter(
    (variable) => !outcome.includes(variable) && differing(variable) > groups.length / 2,
  );
  const longest = groups.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    conflict: outcome.some((variable) => differing(variable) > 0),
    spread: outcome.some(partly),
    intervals: columns.start !== null && differing(columns.start) > groups.length / 2,
    varying,
    measured: varying.some(
      (variable) =>
        variable.kind === "number" &&
        !isIdentifier(variable) &&
        !isRowNames(variable, variable === variables[0]),
    ),
    rowKind: varying.find(
      (variable) =>
        roughLevelCount(variable) <= Math.min(6, longest) && differing(variable) === groups.length,
    ),
  };
}

function repeatsQuestion(facts: string, { conflict, intervals, rowKind }: Repetition): Question {
  const merge: Choice = {
    label: conflict ? "Use the first values, and follow-up to the first event or the last row" : "Merge them",
    change: { repeats: "merge" },
  };
  const keep: Choice = { label: "They are different patients: keep every row", change: { repeats: "keep" } };
  const ask = (doubt: string, choices: Choice[]) => ({
    code: "repeats",
    message: `${facts} ${doubt}`,
    flag: "--repeats",
    choices,
  });
  if (intervals) {
    const doubt =
      "The rows seem to be intervals of follow-up, but predictors that vary over time are not supported.";
    return ask(`${doubt} Use each patient's first values?`, [merge]);
  }
  if (!conflict)
    return ask("Merge each patient's rows into one, with the first value of each column?", [merge, keep]);
  const filters = (rowKind ? categoriesOf(rowKind).labels : []).map((value) => ({
    label: `Use only the rows where ${quote(rowKind?.name ?? "")} is ${quote(value)}`,
    change: { where: { column: rowKind?.name ?? "", value } },
  }));
  const first: Choice = { label: "Use only each patient's first row", change: { repeats: "first" } };
  return ask("A patient's rows give different outcomes. Which are to be used?", [
    merge,
    ...filters,
    first,
    keep,
  ]);
}

function unsteadyColumns(
  variables: Variable[],
  rows: Int32Array,
  ending: Variable,
  repetition: Repetition,
): Map<Variable, string> {
  const { conflict, spread, varying, rowKind } = repetition;
  const labels = varying.filter((variable) => (conflict ? variable === rowKind : variable.kind === "text"));
  const unsteady = new Map(
    labels.map((variable) => [variable, "It differs between the rows of one patient."]),
  );
  if (!spread || ending.filled > 0.6 * ending.cells.length) return unsteady;
  for (const variable of variables) {
    if (rows.some((row) => isFilled(variable, row) && !isFilled(ending, row))) continue;
    unsteady.set(variable, "It was recorded only together with the outcome.");
  }
  return unsteady;
}

export function findPatients(
  context: Context,
  rows: Int32Array,
  id: Variable | null,
  columns: OutcomeColumns,
): Patients {
  const { given, table, variables, questions, warnings, setAside } = context;
  const single: Patients = {
    rows,
    merged: new Map(),
    overTime: false,
    repeats: given.repeats,
    unsteady: new Map(),
  };
  if (!id) return single;
  if (!repeatCache.has(id)) repeatCache.set(id, repeatedRows(id));
  const selected = new Uint8Array(table.lines.length);
  for (const row of rows) selected[row] = 1;
  const groups = (repeatCache.get(id) ?? [])
    .map((group) => group.filter((row) => selected[row]))
    .filter(({ length }) => length > 1);
  if (groups.length === 0) return single;

  const people = rows.length - groups.reduce((sum, { length }) => sum + length - 1, 0);
  const example = `${quote(id.cells.text(groups[0][0]))} does in rows ${listed(groups[0], (row) => String(table.lines[row]))}`;
  const facts = `The file has ${counted(rows.length, "row")} for ${counted(people, "patient")}: ${quote(id.name)} repeats, as ${example}.`;
  const warn = (text: string) => warnings.push({ code: "repeated_patients", message: `${facts} ${text}` });
  if (given.repeats === "keep") {
    warn("Each row counts as a patient. If they are the same people, the results are too optimistic.");
    return single;
  }
  const repetition = describeRepetition(variables, groups, columns);
  const { conflict, spread, measured, varying } = repetition;
  const differences =
    varying.length > 0 ? `The rows differ in ${listed(varying, ({ name }) => quote(name))}. ` : "";
  if (!given.repeats && (conflict || spread || measured)) questions.push(repeatsQuestion(facts, repetition));
  else warn(`${differences}Each patient counts once.`);

  const repeats = given.repeats ?? "merge";
  const merged = new Map<number, number[]>();
  // A row without a time is taken to be from the start.
  const timeOf = (row: number) =>
    Number.isNaN(columns.time.values[row]) ? -Number.MAX_VALUE : columns.time.values[row];
  for (const group of groups) {
    const reason = `${repeats === "merge" ? "It was merged with" : "It repeats"} the same patient's row ${table.lines[group[0]]}.`;
    for (const row of group.slice(1)) {
      selected[row] = 0;
      setAside.push({ row: table.lines[row], id: id.cells.text(row), reason });
    }
    if (repeats === "merge")
      merged.set(group[0], conflict ? group.toSorted((a, b) => timeOf(a) - timeOf(b)) : group);
  }
  const unsteady = unsteadyColumns(variables, rows, columns.status ?? columns.time, repetition);
  return {
    rows: rows.filter((row) => selected[row]),
    merged,
    overTime: conflict || (measured && !spread),
    repeats,
    unsteady,
  };
}

/** For each of `rows`, the row that holds the patient's first value of a column. */
export function firstValueRows(
  { merged, overTime }: Patients,
  variable: Variable,
  rows: Int32Array,
): Int32Array {
  if (merged.size === 0) return rows;
  return rows.map((row) => {
    const group = merged.get(row) ?? [row];
    return (overTime ? undefined : group.find((other) => isFilled(variable, other))) ?? group[0];
  });
}
