// A cohort in the form that the core takes.
import type { Cohort, Column, Outcome } from "../cohort.ts";
import { type Diagnostic, SurvsvmError } from "../error.ts";
import type { Validation } from "../schema/recipe.ts";
import { alignColumns } from "../table/align.ts";
import { labelKey, nameFinder } from "../table/text.ts";

/** All cells in one array, column after column, which crosses far faster than an object per column. */
export interface PackedTable {
  rows: number;
  cells: Float64Array;
  names: string[];
  categories: { column: number; levels: string[] }[];
}

export interface Dataset {
  table: PackedTable;
  outcome: Outcome;
}

export interface Study {
  /** In the user's order, without a column that gives the folds. */
  predictors: Column[];
  /** The cohort's rows, then those of an external test set. */
  dataset: Dataset;
  /** Per row, the value that decides its fold; empty if the folds are random. */
  groups: Float64Array;
  warnings: Diagnostic[];
}

const byName = (a: Column, b: Column) => Number(a.name > b.name) - Number(a.name < b.name);

/** Columns are put in the order of their names, so that their order in the file has no effect. */
export function packTable(columns: Column[], rows: number): PackedTable {
  const sorted = columns.toSorted(byName);
  const cells = new Float64Array(rows * sorted.length);
  const categories: PackedTable["categories"] = [];
  for (const [column, { name, values, levels }] of sorted.entries()) {
    if (values.length !== rows) {
      const message = `"${name}" has ${values.length} rows, but ${rows} are needed.`;
      throw new SurvsvmError("length_mismatch", message, { column: name });
    }
    if (name === sorted[column - 1]?.name) {
      throw new SurvsvmError("repeated_column", `Two columns are named "${name}".`, { column: name });
    }
    cells.set(values, column * rows);
    if (levels.length > 0) categories.push({ column, levels });
  }
  return { rows, cells, names: sorted.map(({ name }) => name), categories };
}

const rowCount = (outcome: Outcome) => ("time" in outcome ? outcome.time : outcome.lower).length;

function joined(first: Float64Array, second: Float64Array): Float64Array {
  const both = new Float64Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** The test cohort's competing causes, numbered as the training cohort's are. */
function matchCauses(competing: Float64Array, cohort: Cohort, test: Cohort): Float64Array {
  const find = nameFinder(cohort.causes, labelKey);
  const numbers = test.causes.map(find);
  return competing.map((cause) => {
    if (cause === 0 || numbers[cause]) return cause && (numbers[cause] as number);
    const message = `The test file has the competing event "${test.causes[cause]}", which the training file lacks.`;
    throw new SurvsvmError("different_outcome", message);
  });
}

function joinOutcomes(cohort: Cohort, test: Cohort): Outcome {
  const [first, second] = [cohort.outcome, test.outcome];
  if (cohort.timeUnit && test.timeUnit && cohort.timeUnit !== test.timeUnit) {
    const message = `The training file is in ${cohort.timeUnit}, but the test file in ${test.timeUnit}.`;
    throw new SurvsvmError("different_outcome", message);
  }
  if ("lower" in first && "lower" in second) {
    return { lower: joined(first.lower, second.lower), upper: joined(first.upper, second.upper) };
  }
  if ("lower" in first || "lower" in second) {
    throw new SurvsvmError(
      "different_outcome",
      "Only one of the two files has left- or interval-censored times.",
    );
  }
  const outcome = { time: joined(first.time, second.time), event: joined(first.event, second.event) };
  const competing = matchCauses(second.competing ?? new Float64Array(second.time.length), cohort, test);
  return first.competing ? { ...outcome, competing: joined(first.competing, competing) } : outcome;
}

function withTestCohort(cohort: Cohort, test: Cohort): Study {
  const { predictors } = cohort;
  const aligned = alignColumns(predictors, [...test.others, ...test.predictors]);
  const warnings: Diagnostic[] = [];
  const columns = predictors.map((column, position) => {
    const unseen = aligned[position].levels.slice(column.levels.length);
    if (unseen.length > 0) {
      const message = `"${column.name}" has categories in the test file that training never saw, such as "${unseen[0]}". They count as missing.`;
      warnings.push({ code: "unseen_category", message });
    }
    return { ...column, values: joined(column.values, aligned[position].values) };
  });
  const outcome = joinOutcomes(cohort, test);
  const groups = new Float64Array(rowCount(outcome)).fill(1, rowCount(cohort.outcome));
  return { predictors, dataset: { table: packTable(columns, groups.length), outcome }, groups, warnings };
}

/** `purpose` completes the message if there is none. */
export function findColumn({ predictors, others }: Cohort, name: string, purpose: string): Column {
  const columns = [...others, ...predictors];
  const position = nameFinder(columns.map((column) => column.name))(name);
  if (position !== undefined) return columns[position];
  throw new SurvsvmError("unknown_column", `There is no column "${name}" ${purpose}.`, { column: name });
}

function foldColumn(cohort: Cohort, name: string): Column {
  const column = findColumn(cohort, name, "to take the folds from");
  const row = cohort.lines[column.values.findIndex(Number.isNaN)];
  if (row === undefined) return column;
  const message = `Row ${row} has no value in "${name}", so it belongs to no fold.`;
  throw new SurvsvmError("missing_fold", message, { row, column: name });
}

export function prepareStudy(cohort: Cohort, validation: Validation, test?: Cohort): Study {
  if (validation.method === "external") {
    if (test) return withTestCohort(cohort, test);
    throw new SurvsvmError("no_test_cohort", "This recipe validates on a second file, but none was given.");
  }
  const folds = validation.method === "column" ? foldColumn(cohort, validation.column) : undefined;
  const predictors = cohort.predictors.filter((column) => column !== folds);
  return {
    predictors,
    dataset: { table: packTable(predictors, rowCount(cohort.outcome)), outcome: cohort.outcome },
    groups: folds?.values ?? new Float64Array(),
    warnings: [],
  };
}
