// What every stage of an interpretation shares: the typed columns, the user's settings and the doubts so far.

import { type Diagnostic, SurvsvmError } from "../error.ts";
import type { ColumnSetting, Reading } from "../schema/reading.ts";
import { listed } from "../words.ts";
import type { Question, RowSetAside } from "./interpretation.ts";
import type { Table } from "./table.ts";
import { nameFinder, quote } from "./text.ts";
import { type Conventions, conventionsOf } from "./values/conventions.ts";
import { parseNumber } from "./values/numbers.ts";
import { type Variable, variableOf } from "./values/variable.ts";
import { readHeading, says } from "./words/headings.ts";

export interface Context {
  table: Table;
  given: Reading;
  conventions: Conventions;
  variables: Variable[];
  /** The column of this name, allowing for case, spacing and punctuation if that leaves just one. */
  find(name: string): Variable | undefined;
  /** The same, but a name that finds nothing throws. */
  named(name: string): Variable;
  settings: Map<string, ColumnSetting>;
  questions: Question[];
  warnings: Diagnostic[];
  setAside: RowSetAside[];
}

export function createContext(table: Table, given: Reading): Context {
  const conventions = conventionsOf(table, given);
  const position = nameFinder(table.columns.map(({ name }) => name));
  const require = (name: string) => {
    const at = position(name);
    if (at !== undefined) return at;
    const names = listed(table.columns, (column) => quote(column.name), 12);
    throw new SurvsvmError("unknown_column", `There is no column ${quote(name)}. The file has ${names}.`, {
      column: name,
    });
  };
  const settings = new Map(
    (given.columns ?? []).map((setting) => [table.columns[require(setting.name)].name, setting]),
  );

  // Follow-up can last 999 days, and a patient can have that number.
  const everywhere = given.missing ?? [];
  const words = everywhere.filter((mark) => parseNumber(mark) === null);
  const chosen = [given.time, given.censorTime, given.start, given.lower, given.upper, given.id];
  const takesAnyNumber = (name: string) => {
    const heading = readHeading(name);
    const plain = heading.foreign.length === 0 && !says(heading, "age", "status");
    return chosen.includes(name) || (plain && says(heading, "time", "unit", "followUp", "id"));
  };
  const variables = table.columns.map((column) => {
    const marks = words.length < everywhere.length && takesAnyNumber(column.name) ? words : everywhere;
    return variableOf(column, conventions, [...marks, ...(settings.get(column.name)?.missing ?? [])]);
  });
  return {
    table,
    given,
    conventions,
    variables,
    find: (name) => variables[position(name) ?? -1],
    named: (name) => variables[require(name)],
    settings,
    questions: [...table.questions],
    warnings: [...table.warnings],
    setAside: [...table.setAside],
  };
}

/** The change that makes further cells of a column mean missing. */
export function alsoMissing({ settings }: Context, name: string, marks: string[]): ColumnSetting {
  return { name, missing: [...(settings.get(name)?.missing ?? []), ...marks] };
}
