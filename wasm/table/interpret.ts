// A table and a reading to a cohort, with everything that the user should be asked or told.
import type { Cohort, Column } from "../cohort.ts";
import { SurvsvmError } from "../error.ts";
import type { Reading } from "../schema/reading.ts";
import { amendReading } from "../schema/reading-parts.ts";
import { categoriesOf, roughLevelCount } from "./categories.ts";
import {
  checkCodes,
  checkDateOrder,
  checkDecimalMark,
  checkOddCells,
  noteMergedSpellings,
} from "./cell-doubts.ts";
import { categoryColumn, numberColumn } from "./columns.ts";
import { type Context, createContext } from "./context.ts";
import { findIdentifier } from "./identifiers.ts";
import type { ColumnReport, Interpretation } from "./interpretation.ts";
import { limits } from "./limits.ts";
import { outcomeUnit, readOutcomes } from "./outcome.ts";
import { findPatients, firstValueRows, selectRows } from "./patients.ts";
import { type OutcomeColumns, outcomeReading, proposeOutcome } from "./proposal.ts";
import { assignRoles, MOST_PROPOSED_CATEGORIES, type Role } from "./roles.ts";
import { columnWarnings, outcomeWarnings, refusalOf, stateOutcome } from "./statement.ts";
import { type Coding, codeStatus } from "./status.ts";
import type { Table } from "./table.ts";
import { counted, listed, quote } from "./text.ts";
import { isFilled, type Variable } from "./variable.ts";

/** More values than this cannot be a status. */
const MOST_STATUS_VALUES = 50;

function readStatus(context: Context, { status, time }: OutcomeColumns, rows: Int32Array): Coding | null {
  if (!status) return null;
  if (
    status.kind === "date" ||
    roughLevelCount(status) > MOST_STATUS_VALUES ||
    categoriesOf(status).labels.length > MOST_STATUS_VALUES
  ) {
    const message = `${quote(status.name)} has too many different values to say whether the event happened.`;
    throw new SurvsvmError("not_a_status", message, { column: status.name });
  }
  const coding = codeStatus(context, status, rows);
  const blanks = rows.filter((row) => !isFilled(status, row) && isFilled(time, row)).length;
  if (
    blanks > 0 &&
    !context.given.emptyStatus &&
    coding.values.every(({ meaning }) => meaning !== "censored")
  ) {
    context.questions.push({
      code: "empty_status",
      message: `${quote(status.name)} marks only events, and is empty in ${counted(blanks, "row")}. Does empty mean that there was no event?`,
      flag: "--empty-status",
      choices: [
        { label: "Yes: they are censored", change: { emptyStatus: "censored" } },
        { label: "No: their outcome is unknown", change: { emptyStatus: "unknown" } },
      ],
    });
  }
  return coding;
}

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

function noteRowsSetAside({ setAside, warnings }: Context): void {
  setAside.sort((a, b) => a.row - b.row);
  if (setAside.length === 0) return;
  const reasons = listed(
    setAside,
    ({ row, reason }) => `row ${row} (${reason[0].toLowerCase()}${reason.slice(1, -1)})`,
  );
  warnings.push({
    code: "rows_set_aside",
    message: `${counted(setAside.length, "row")} set aside: ${reasons}.`,
  });
}

/**
 * Completes `given` with a proposal and builds the cohort. Columns are remembered between calls on one table, so
 * a change of setting reads again only what it bears on. A change to the layout needs `readTable` again.
 */
export function interpretTable(table: Table, given: Reading = {}): Interpretation {
  const context = createContext(table, given);
  const { conventions, settings, questions, warnings, setAside } = context;
  if (context.variables.every(({ valued }) => valued === 0)) {
    const message =
      "This is not a table of follow-up: no column holds numbers or dates. Save the data as CSV, with a row for each patient.";
    throw new SurvsvmError("not_a_table", message);
  }
  const id = findIdentifier(context);
  const selected = selectRows(context);
  const { columns, endpoints } = proposeOutcome(context);
  const coding = columns && readStatus(context, columns, selected);
  const patients = columns && findPatients(context, selected, id, columns);
  const measurable = columns && (columns.time.kind !== "date" || columns.start);
  const outcomes = measurable && patients ? readOutcomes(context, columns, coding, patients, id) : null;
  const rows = outcomes?.rows ?? selected;

  const endpointColumns = new Set(endpoints.flatMap(({ change }) => [change.time, change.event]));
  const roles = assignRoles(context, id, columns, outcomes, patients?.unsteady ?? new Map(), endpointColumns);
  const rowsOf = (variable: Variable) => (patients ? firstValueRows(patients, variable, rows) : rows);
  const built = new Map<Role, Column>();
  for (const role of roles.filter((role) => role.role === "predictor" || canGroup(context, role))) {
    const { variable, type } = role;
    const asCategories = role.role === "predictor" ? type === "category" : variable.kind === "text";
    built.set(
      role,
      asCategories
        ? categoryColumn(variable, rowsOf(variable), settings.get(variable.name)?.reference)
        : numberColumn(variable, rowsOf(variable), given.belowLimit),
    );
  }
  const inRole = (wanted: Role["role"]) =>
    [...built].filter(([{ role }]) => role === wanted).map(([, column]) => column);
  const ofType = (wanted: Role["type"]) =>
    roles.filter(({ role, type }) => role === "predictor" && type === wanted).map(({ variable }) => variable);

  const numbers = ofType("number");
  const times = [columns?.time, columns?.censorTime, columns?.upper, columns?.start].flatMap(
    (variable) => variable ?? [],
  );
  checkDateOrder(context, [...times, ...numbers]);
  checkDecimalMark(context, [...times, ...numbers]);
  checkCodes(context, numbers, times);
  checkOddCells(context, numbers, patients?.merged.size ? selected : rows);
  noteMergedSpellings(context, [...ofType("category"), ...(columns?.status ? [columns.status] : [])]);
  noteRowsSetAside(context);

  const timeUnit = given.timeUnit === undefined ? columns && outcomeUnit(columns) : given.timeUnit;
  const events = outcomes?.events.reduce((sum, event) => sum + event, 0) ?? 0;
  const cohort: Cohort | null =
    outcomes && rows.length > 0
      ? {
          outcome: outcomes.outcome,
          predictors: inRole("predictor"),
          others: inRole("unused"),
          timeUnit,
          causes: [
            coding?.lists.eventValues.join(" or ") || "event",
            ...(coding?.lists.competingValues ?? []),
          ],
          lines: Float64Array.from(rows).map((row) => table.lines[row]),
        }
      : null;
  const refusal =
    cohort && columns
      ? refusalOf(cohort, events, columns, coding)
      : outcomes
        ? {
            code: "no_rows",
            message: `No row has a usable outcome. ${warnings.at(-1)?.message ?? ""}`.trim(),
          }
        : {
            code: "no_outcome",
            message:
              "No follow-up time was found, so no model can be trained on this file. Name its column, or use the file as new patients for a trained model.",
          };
  if (cohort && columns) warnings.push(...outcomeWarnings(cohort, events, columns, coding, rows));
  warnings.push(
    ...columnWarnings(
      roles,
      inRole("predictor"),
      ({ variable }) => settings.get(variable.name)?.type !== undefined,
    ),
  );

  const proposed = {
    ...(columns && outcomeReading(columns)),
    ...coding?.lists,
    id: id?.name ?? null,
    repeats: patients?.repeats,
    timeUnit,
  };
  return {
    reading: amendReading(given, proposed),
    format: { ...table.layout, decimal: conventions.decimal, dateOrder: conventions.dateOrder },
    statement: columns ? stateOutcome(columns, coding, timeUnit) : "The outcome is not known yet.",
    rows: rows.length,
    events,
    cohort,
    refusal,
    questions,
    warnings,
    setAside,
    columns: roles.map(
      (role): ColumnReport => ({
        name: role.variable.name,
        type: role.type,
        role: role.role,
        reason: role.reason,
        missing: countMissing(role, built.get(role), built.has(role) ? rows : rowsOf(role.variable)),
      }),
    ),
    statusValues: coding?.values ?? [],
    endpoints,
    sheets: table.sheets,
  };
}
