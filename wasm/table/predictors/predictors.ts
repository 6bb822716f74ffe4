// The columns of the cohort, and a report on every column of the file.

import type { Column } from "../../cohort.ts";
import type { Context } from "../context.ts";
import type { ColumnReport } from "../interpretation.ts";
import { limits } from "../limits.ts";
import { firstValueRows, type Patients } from "../patients/patients.ts";
import { roughLevelCount } from "../values/categories.ts";
import { isFilled } from "../values/variable.ts";
import { categoryColumn, numberColumn } from "./columns.ts";
import { MOST_PROPOSED_CATEGORIES, type Role } from "./roles.ts";

/** Whether a column that is no predictor could still group curves or give folds. */
function canGroup({ settings }: Context, { variable, role, type, leaks }: Role): boolean {
  if (role !== "unused" || variable.kind === "empty") return false;
  const few = (most: number) => variable.kind !== "text" || roughLevelCount(variable) <= most;
  if (settings.get(variable.name)?.type) return few(limits.categories);
  const levels = type === "identifier" ? roughLevelCount(variable) : 0;
  const names =
    levels >= Math.min(variable.filled / 2, variable.kind === "text" ? MOST_PROPOSED_CATEGORIES : 17);
  return (
    !leaks && type !== "date" && !names && few(MOST_PROPOSED_CATEGORIES) && variable.min !== variable.max
  );
}

function countMissing({ variable }: Role, column: Column | undefined, rows: Int32Array): number {
  let missing = 0;
  if (column)
    for (let at = 0; at < column.values.length; at++) missing += Number(Number.isNaN(column.values[at]));
  else if (variable.filled < variable.cells.length)
    for (const row of rows) missing += Number(!isFilled(variable, row));
  return missing;
}

export interface BuiltColumns {
  predictors: Column[];
  others: Column[];
  reports: ColumnReport[];
}

/** `firstRows` holds the first row of each patient in use. */
export function buildColumns(
  context: Context,
  roles: Role[],
  patients: Patients | null,
  firstRows: Int32Array,
): BuiltColumns {
  const built: BuiltColumns = { predictors: [], others: [], reports: [] };
  for (const entry of roles) {
    const { variable, type, role, reason } = entry;
    const rows = patients ? firstValueRows(patients, variable, firstRows) : firstRows;
    let column: Column | undefined;
    if (role === "predictor" || canGroup(context, entry)) {
      const asCategories = role === "predictor" ? type === "category" : variable.kind === "text";
      column = asCategories
        ? categoryColumn(variable, rows, context.settings.get(variable.name)?.reference)
        : numberColumn(variable, rows, context.given.belowLimit);
      (role === "predictor" ? built.predictors : built.others).push(column);
    }
    built.reports.push({
      name: variable.name,
      type,
      role,
      reason,
      missing: countMissing(entry, column, rows),
    });
  }
  return built;
}
