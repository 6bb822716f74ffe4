// Matches columns and categories to those of a model by name, whatever their case or spacing.
import type { Column } from "../cohort.ts";
import { SurvsvmError } from "../error.ts";
import type { KnownColumn } from "./interpretation.ts";
import { labelKey, nameFinder } from "./text.ts";

function asNumbers({ name, values, levels }: Column): Float64Array {
  if (levels.length === 0) return values;
  const numbers = levels.map((level) => {
    if (Number.isFinite(Number(level))) return Number(level);
    throw new SurvsvmError("not_a_number", `"${name}" holds numbers, but has the value "${level}".`, {
      column: name,
    });
  });
  return values.map((code) => numbers[code]);
}

function asCategories(known: KnownColumn, given: Column): Column {
  const find = nameFinder(known.levels, labelKey);
  const levels = [...known.levels];
  const codes = new Map<number, number>();
  const values = given.values.map((value) => {
    if (Number.isNaN(value)) return value;
    if (!codes.has(value)) {
      const level = given.levels[value] ?? String(value);
      codes.set(value, find(level) ?? levels.push(level) - 1);
    }
    return codes.get(value) as number;
  });
  return { name: known.name, values, levels };
}

/** The known columns, taken from `given`. A category that was never seen comes after the known levels. */
export function alignColumns(known: KnownColumn[], given: Column[]): Column[] {
  const find = nameFinder(given.map(({ name }) => name));
  // "CD4-" must not stand in for an absent "CD4+" of the same model.
  const findKnown = nameFinder(known.map(({ name }) => name));
  return known.map((column, own) => {
    const position = find(column.name);
    if (position === undefined || findKnown(given[position].name) !== own) {
      const message = `The model needs the column "${column.name}", which these patients do not have.`;
      throw new SurvsvmError("missing_column", message, { column: column.name });
    }
    if (column.levels.length > 0) return asCategories(column, given[position]);
    return { name: column.name, values: asNumbers(given[position]), levels: [] };
  });
}
