// Rows to patients. One patient must never count twice, or sit in a training and a test fold at once.
import type { Reading } from "../schema/reading.ts";
import { categoriesOf, roughLevelCount } from "./categories.ts";
import type { Context } from "./context.ts";
import { cellKey } from "./identifiers.ts";
import type { Choice } from "./interpretation.ts";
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

/** Choices that keep one kind of row, where a column such as the type of event tells a patient's rows apart. */
function filterChoices({ variables }: Context, groups: number[][], outcome: Variable[]): Choice[] {
  const kind = variables.find((variable) => {
    if (outcome.includes(variable) || !groups.every((group) => differs(variable, group))) return false;
    return (
      roughLevelCount(variable) <= Math.min(6, Math.max(...groups.slice(0, 1000).map(({ length }) => length)))
    );
  });
  if (!kind) return [];
  return categoriesOf(kind).labels.map((value) => ({
    label: `Use only the rows where ${quote(kind.name)} is ${quote(value)}`,
    change: { where: { column: kind.name, value } },
  }));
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

  const outcome = Object.values(columns).filter((variable) => variable !== null);
  const people = rows.length - groups.reduce((sum, { length }) => sum + length - 1, 0);
  const facts = `The file has ${counted(rows.length, "row")} for ${counted(people, "patient")}: ${quote(id.name)} repeats, as ${quote(id.cells.text(groups[0][0]))} does in rows ${listed(groups[0], (row) => String(table.lines[row]))}.`;
  if (given.repeats === "keep") {
    warnings.push({
      code: "repeated_patients",
      message: `${facts} Each row counts as a patient. If they are the same people, the results are too optimistic.`,
    });
    return single;
  }

  const conflict = outcome.some((variable) => groups.some((group) => differs(variable, group)));
  const partly = (variable: Variable, group: number[]) =>
    group.some((row) => isFilled(variable, row) !== isFilled(variable, group[0]));
  const spread = outcome.some((variable) => groups.some((group) => partly(variable, group)));
  const varying = variables.filter(
    (variable) =>
      !outcome.includes(variable) &&
      groups.filter((group) => differs(variable, group)).length > groups.length / 2,
  );
  const measured = varying.some(({ kind, heading }) => kind === "number" && !heading.concepts.has("id"));
  const repeats = given.repeats ?? "merge";
  if (!given.repeats && (conflict || spread || measured)) {
    const intervals =
      columns.start !== null && groups.some((group) => differs(columns.start as Variable, group));
    const doubt = intervals
      ? "The rows seem to be intervals of follow-up, but predictors that vary over time are not supported. Use each patient's first values and whole follow-up?"
      : conflict
        ? "A patient's rows give different outcomes. Which are to be used?"
        : "Merge each patient's rows into one?";
    const filters = conflict && !intervals ? filterChoices(context, groups, outcome) : [];
    const choices: Choice[] = [
      {
        label: "Merge them: the first values, and follow-up to the first event or the last row",
        change: { repeats: "merge" },
      },
      ...filters,
      { label: "Use only each patient's first row", change: { repeats: "first" } },
      { label: "They are different patients: keep every row", change: { repeats: "keep" } },
    ];
    questions.push({ code: "repeats", message: `${facts} ${doubt}`, flag: "--repeats", choices });
  } else {
    const difference =
      varying.length > 0 ? ` The rows differ in ${listed(varying, ({ name }) => quote(name))}.` : "";
    warnings.push({ code: "repeated_patients", message: `${facts}${difference} Each patient counts once.` });
  }

  const merged = new Map<number, number[]>();
  const timeOf = (row: number) =>
    Number.isNaN(columns.time.values[row]) ? -Number.MAX_VALUE : columns.time.values[row];
  for (const group of groups) {
    const reason = `The same patient as in row ${table.lines[group[0]]}${repeats === "merge" ? ", and merged with it" : ""}.`;
    for (const row of group.slice(1)) {
      selected[row] = 0;
      setAside.push({ row: table.lines[row], id: id.cells.text(row), reason });
    }
    if (repeats === "merge")
      merged.set(group[0], conflict ? group.toSorted((a, b) => timeOf(a) - timeOf(b)) : group);
  }
  const unsteady = new Map<Variable, string>();
  for (const variable of conflict ? [] : varying.filter(({ kind }) => kind === "text")) {
    unsteady.set(variable, "It differs between the rows of one patient.");
  }
  const ending = columns.status ?? columns.time;
  for (const variable of spread && groups.length > people / 2 ? variables : []) {
    const late = rows.every((row) => !isFilled(variable, row) || isFilled(ending, row));
    if (late && ending.filled < 0.9 * rows.length)
      unsteady.set(variable, "It was recorded only together with the outcome.");
  }
  return {
    rows: rows.filter((row) => selected[row]),
    merged,
    overTime: conflict || measured,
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
