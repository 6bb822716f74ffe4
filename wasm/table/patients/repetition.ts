// What a patient's several rows are: copies, parts of one record, intervals or visits.

import type { Choice, Question } from "../interpretation.ts";
import type { OutcomeColumns } from "../outcome/proposal.ts";
import { naturalOrder, quote } from "../text.ts";
import { categoriesOf, roughLevelCount } from "../values/categories.ts";
import { isFilled, type Variable } from "../values/variable.ts";
import { cellKey, isIdentifier, isRowNames } from "./identifiers.ts";

const MOST_ROW_KINDS = 12;

export function differs(variable: Variable, group: number[]): boolean {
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
  /** Whether the rows run side by side, as two eyes do, so that none is the first in time. */
  parallel: boolean;
  /** Columns that differ within most of these patients, and whether any is a measurement. */
  varying: Variable[];
  measured: boolean;
  /** A column, such as the type of event, that tells each patient's rows apart. */
  rowKind: Variable | undefined;
}

export function describeRepetition(
  variables: Variable[],
  groups: number[][],
  columns: OutcomeColumns,
): Repetition {
  const outcome = Object.values(columns).filter((variable) => variable !== null);
  const differing = (variable: Variable) => groups.filter((group) => differs(variable, group)).length;
  const partly = (variable: Variable) =>
    groups.some((group) => group.some((row) => isFilled(variable, row) !== isFilled(variable, group[0])));
  const varying = variables.filter(
    (variable) => !outcome.includes(variable) && differing(variable) > groups.length / 2,
  );
  const longest = groups.reduce((most, { length }) => Math.max(most, length), 0);
  const times = (group: number[]) =>
    group.map((row) => columns.time.values[row]).filter((time) => !Number.isNaN(time));
  const tied = groups.map(times).filter((own) => new Set(own).size < own.length);
  return {
    parallel: tied.length > groups.length / 10,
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
        roughLevelCount(variable) <= Math.min(MOST_ROW_KINDS, longest) &&
        differing(variable) === groups.length,
    ),
  };
}

export function repeatsQuestion(facts: string, { conflict, intervals, rowKind }: Repetition): Question {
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
  const filters = (rowKind ? categoriesOf(rowKind).labels.toSorted(naturalOrder) : []).map((value) => ({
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

export function unsteadyColumns(
  variables: Variable[],
  rows: Int32Array,
  ending: Variable,
  repetition: Repetition,
): Map<Variable, string> {
  const { conflict, spread, parallel, varying, rowKind } = repetition;
  const labels = varying.filter((variable) =>
    conflict ? parallel || variable === rowKind : variable.kind === "text",
  );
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
