// Rows to patients. One patient must never count twice, or sit in a training and a test fold at once.
import type { Reading } from "../../schema/reading.ts";
import { counted, listed } from "../../words.ts";
import type { Context } from "../context.ts";
import type { OutcomeColumns } from "../outcome/proposal.ts";
import { quote } from "../text.ts";
import { categoriesOf, labelNamed } from "../values/categories.ts";
import { isFilled, type Variable } from "../values/variable.ts";
import { cellKey, isPlainlyUnique } from "./identifiers.ts";
import { describeRepetition, differs, repeatsQuestion, unsteadyColumns } from "./repetition.ts";

export interface Patients {
  /** Each patient's first row. */
  rows: Int32Array;
  /** All the rows of each merged patient, in order of time, under the first of them. */
  merged: Map<number, number[]>;
  /** Whether a patient's rows follow each other in time, so that only the first is known at the start. */
  overTime: boolean;
  /** Whether some merged patient's rows give different outcomes. */
  conflict: boolean;
  repeats: Reading["repeats"];
  /** Columns that do not describe the patient at the start, with the reason. */
  unsteady: Map<Variable, string>;
}

/** The rows that the reading's `where` keeps. */
export function selectRows({ table, given, named, setAside }: Context): Int32Array {
  const all = new Int32Array(table.lines.length).map((_, row) => row);
  if (!given.where) return all;
  const { column, value } = given.where;
  const categories = categoriesOf(named(column));
  const { labels, codes } = categories;
  const wanted = labels.indexOf(labelNamed(categories, value) ?? "");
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
  if (isPlainlyUnique(id)) return [];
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
    conflict: false,
    repeats: given.repeats,
    unsteady: new Map(),
  };
  if (!id) return single;
  const repeated = repeatCache.get(id) ?? repeatedRows(id);
  repeatCache.set(id, repeated);
  const selected = new Uint8Array(table.lines.length);
  for (const row of rows) selected[row] = 1;
  const groups = repeated
    .map((group) => group.filter((row) => selected[row]))
    .filter(({ length }) => length > 1);
  if (groups.length === 0) return single;

  const people = rows.length - groups.reduce((sum, { length }) => sum + length - 1, 0);
  const example = `${quote(id.name)} is ${quote(id.cells.text(groups[0][0]))} in rows ${listed(groups[0], (row) => String(table.lines[row]))}`;
  const facts = `The file has ${counted(rows.length, "row")} for ${counted(people, "patient")}: ${example}.`;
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
  const patients = {
    rows: rows.filter((row) => selected[row]),
    merged,
    overTime: conflict || (measured && !spread),
    conflict: conflict && repeats === "merge",
    repeats,
    unsteady: unsteadyColumns(variables, rows, columns.status ?? columns.time, repetition),
  };
  for (const variable of varying) {
    if (!differs(variable, [...firstValueRows(patients, variable, patients.rows)]))
      patients.unsteady.set(variable, "Its first value is the same for every patient.");
  }
  return patients;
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
