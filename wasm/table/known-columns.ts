// Reads a second file against the columns that a model was trained on.

import type { Column } from "../cohort.ts";
import { SurvsvmError } from "../error.ts";
import type { Reading } from "../schema/reading.ts";
import { amendReading, outcomeOf } from "../schema/reading-parts.ts";
import { listed } from "../words.ts";
import { alignColumns } from "./align.ts";
import { type Context, createContext } from "./context.ts";
import { checkDateOrder, checkDecimalMark } from "./doubts/conventions.ts";
import { checkOddCells } from "./doubts/odd-cells.ts";
import { interpretTable } from "./interpret.ts";
import {
  type Interpretation,
  type KnownColumn,
  type NewPatients,
  type Question,
  unanswered,
} from "./interpretation.ts";
import { inUnit } from "./outcome/time-unit.ts";
import { findIdentifier } from "./patients/identifiers.ts";
import { selectRows } from "./patients/patients.ts";
import { categoryColumn, numberColumn } from "./predictors/columns.ts";
import { UNTICKED, withEmptyAs } from "./predictors/ticks.ts";
import type { Table } from "./table.ts";
import { quote } from "./text.ts";
import { categoryKeys } from "./values/categories.ts";
import { timeUnitNamed } from "./words/units.ts";

/** What the training file's reading says about values. How that file was written has no bearing on this one. */
function inherited({ find }: Context, training: Reading): Reading {
  const columns = training.columns
    ?.filter(({ name, missing }) => missing && find(name))
    .map(({ name, missing }) => ({ name, missing }));
  return amendReading(
    {},
    { missing: training.missing, belowLimit: training.belowLimit, keepCodes: training.keepCodes, columns },
  );
}

/** A column with its categories spelt as the model's are, "Male" as "M", and its empty cells read as they were. */
function respelt(given: Column, known: string[]): Column {
  const column = withEmptyAs(known[0] === UNTICKED ? "unticked" : "missing", given);
  const keys = categoryKeys([...known, ...column.levels]);
  const levels = column.levels.map((level, at) =>
    known.includes(level) ? level : (known[keys.indexOf(keys[known.length + at])] ?? level),
  );
  return { ...column, levels };
}

function requireColumns({ find }: Context, known: KnownColumn[]): void {
  const absent = known.filter(({ name }) => !find(name));
  if (absent.length === 0) return;
  const message = `The model needs ${listed(absent, ({ name }) => quote(name), 10)}, which the file lacks. Add the column, with empty cells where it is not known.`;
  throw new SurvsvmError("missing_column", message, { column: absent[0].name });
}

/** The patients of a table, with its columns matched by name; or the questions that must be answered first. */
export function matchPatients(
  table: Table,
  known: KnownColumn[],
  training: Reading,
  given: Reading,
): NewPatients | Question[] {
  // On another sheet, or in another form, the table has other columns.
  if (table.questions.length > 0) return table.questions;
  const plain = createContext(table, {});
  requireColumns(plain, known);
  const reading = amendReading(inherited(plain, training), given);
  const context = createContext(table, reading);
  const rows = selectRows(context);
  const numbers = known.filter(({ levels }) => levels.length === 0).map(({ name }) => context.named(name));
  checkDateOrder(context, numbers);
  checkDecimalMark(context, numbers);
  checkOddCells(context, numbers, rows);
  if (context.questions.length > 0) return context.questions;

  const columns = known.map(({ name, levels }) => {
    const variable = context.named(name);
    return {
      ...(levels.length > 0
        ? respelt(categoryColumn(variable, rows), levels)
        : numberColumn(variable, rows, reading.belowLimit)),
      name,
    };
  });
  const id =
    (reading.id === undefined && training.id && context.find(training.id)) || findIdentifier(context);
  const skipped = table.setAside.map(({ row, reason }) => ({
    code: "rows_set_aside",
    message: `Row ${row} was set aside. ${reason}`,
  }));
  return {
    columns: alignColumns(known, columns),
    id: id && { name: id.name, values: Array.from(rows, (row) => id.cells.text(row)) },
    lines: Float64Array.from(rows, (row) => table.lines[row]),
    warnings: [...context.warnings, ...skipped],
  };
}

/** The patients of a table, with its columns matched by name. Throws if the file is ambiguous. */
export function readPatients(
  table: Table,
  known: KnownColumn[],
  training: Reading = {},
  given: Reading = {},
): NewPatients {
  const matched = matchPatients(table, known, training, given);
  if (Array.isArray(matched)) throw unanswered(matched);
  return matched;
}

/**
 * An external test cohort: its predictors are the known columns, and its times are in the training unit. The
 * outcome is read as in training if the file has the same columns for it, and is otherwise proposed afresh.
 */
export function readTestCohort(
  table: Table,
  known: KnownColumn[],
  training: Reading,
  given: Reading = {},
): Interpretation {
  if (table.questions.length > 0) return { ...interpretTable(table), questions: table.questions };
  const plain = createContext(table, {});
  requireColumns(plain, known);
  const names = [
    training.time,
    training.censorTime,
    training.start,
    training.event,
    training.lower,
    training.upper,
  ];
  const sameOutcome = names.every((name) => !name || plain.find(name));
  const outcome = sameOutcome ? outcomeOf(training) : {};
  const columns = known.map(({ name, levels }) => ({
    name,
    type: levels.length > 0 ? ("category" as const) : ("number" as const),
  }));
  const consents = sameOutcome ? { repeats: training.repeats, dropImpossible: training.dropImpossible } : {};
  const fixed = { ...outcome, ...consents, predictors: [], columns };
  const read = interpretTable(table, amendReading(amendReading(inherited(plain, training), fixed), given));
  if (!read.cohort) return read;

  const knownAs = new Map(known.map((column) => [plain.named(column.name).name, column]));
  const renamed = read.cohort.predictors.map((column) => {
    const { name, levels } = knownAs.get(column.name) ?? column;
    return { ...respelt(column, levels), name };
  });
  const predictors = alignColumns(known, renamed);
  // Times that name no unit are taken to be written as the training file's were.
  const cohort = { ...read.cohort, predictors, timeUnit: read.cohort.timeUnit ?? training.timeUnit ?? null };
  const [from, to] = [cohort.timeUnit, training.convertTo ?? training.timeUnit].map((unit) =>
    timeUnitNamed(unit ?? ""),
  );
  if (!from || !to || from === to) return { ...read, cohort };
  const message = `The test file's times were converted from ${from.name} to ${to.name}.`;
  return {
    ...read,
    cohort: inUnit(cohort, to.name),
    warnings: [...read.warnings, { code: "time_unit", message }],
  };
}
