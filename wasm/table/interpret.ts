// A table and a reading to a cohort, with everything that the user should be asked or told.

import type { Cohort } from "../cohort.ts";
import { SurvsvmError } from "../error.ts";
import type { Reading } from "../schema/reading.ts";
import { amendReading } from "../schema/reading-parts.ts";
import { counted, listed } from "../words.ts";
import { type Context, createContext } from "./context.ts";
import { checkCodes } from "./doubts/codes.ts";
import { checkDateOrder, checkDecimalMark } from "./doubts/conventions.ts";
import { checkOddCells } from "./doubts/odd-cells.ts";
import { noteLikelySlips, noteMergedSpellings } from "./doubts/spellings.ts";
import type { Interpretation } from "./interpretation.ts";
import { checkLateEntry } from "./outcome/late-entry.ts";
import { type PatientOutcomes, readOutcomes } from "./outcome/outcome.ts";
import { type OutcomeColumns, outcomeReading, proposeOutcome } from "./outcome/proposal.ts";
import { stateOutcome } from "./outcome/statement.ts";
import { type Coding, readStatus } from "./outcome/status.ts";
import { inUnit, outcomeUnit } from "./outcome/time-unit.ts";
import { outcomeWarnings, refusalOf, whyNoCohort } from "./outcome/warnings.ts";
import { askAboutCounts } from "./patients/counts.ts";
import { findIdentifier } from "./patients/identifiers.ts";
import { findPatients, type Patients, selectRows } from "./patients/patients.ts";
import { followUpOf } from "./predictors/follow-up.ts";
import { findLeaks } from "./predictors/leaks.ts";
import { type BuiltColumns, buildColumns } from "./predictors/predictors.ts";
import { assignRoles, type Role } from "./predictors/roles.ts";
import { columnWarnings } from "./predictors/warnings.ts";
import type { Table } from "./table.ts";
import { asClause } from "./text.ts";
import type { Variable } from "./values/variable.ts";

function noteRowsSetAside({ setAside, warnings }: Context): void {
  setAside.sort((a, b) => a.row - b.row);
  if (setAside.length === 0) return;
  const reasons = listed(setAside, ({ row, reason }) => `row ${row} (${asClause(reason)})`, 3);
  warnings.push({
    code: "rows_set_aside",
    message: `${counted(setAside.length, "row")} set aside: ${reasons}.`,
  });
}

function checkCells(context: Context, roles: Role[], columns: OutcomeColumns | null, rows: Int32Array): void {
  const predictors = (wanted: Role["type"]) =>
    roles.filter(({ role, type }) => role === "predictor" && type === wanted).map(({ variable }) => variable);
  const numbers = predictors("number");
  const times = [columns?.time, columns?.censorTime, columns?.upper, columns?.start].flatMap(
    (time) => time ?? [],
  );
  checkDateOrder(context, [...times, ...numbers]);
  checkDecimalMark(context, [...times, ...numbers]);
  checkCodes(context, numbers, times);
  checkOddCells(context, numbers, rows);
  noteMergedSpellings(context, predictors("category").concat(columns?.status ?? []));
  noteLikelySlips(context, predictors("category"));
}

/** All that follows from the outcome's columns. `outcomes` is null while an end date has no start. */
interface Course {
  columns: OutcomeColumns;
  patients: Patients;
  coding: Coding | null;
  outcomes: PatientOutcomes | null;
}

function readCourse(
  context: Context,
  columns: OutcomeColumns,
  rows: Int32Array,
  id: Variable | null,
): Course {
  const patients = findPatients(context, rows, id, columns);
  const coding = readStatus(context, columns, patients);
  checkLateEntry(context, columns, patients);
  const measurable = columns.time.kind !== "date" || columns.start;
  const outcomes = measurable ? readOutcomes(context, columns, coding, patients, id) : null;
  return { columns, patients, coding, outcomes };
}

function buildCohort(
  { table, given, questions, warnings }: Context,
  { columns, coding, outcomes }: Course,
  { predictors, others }: BuiltColumns,
  timeUnit: string | null,
): Cohort | null {
  if (!outcomes || outcomes.rows.length === 0) return null;
  const { outcome, rows, eventCount } = outcomes;
  const causes = [
    coding?.lists.eventValues.join(" or ") || "event",
    ...(coding?.lists.competingValues ?? []),
  ];
  const lines = new Float64Array(rows).map((row) => table.lines[row]);
  const cohort = { outcome, predictors, others, timeUnit, causes, lines };
  warnings.push(...outcomeWarnings(cohort, eventCount, columns, coding, rows));
  // An answer may still bring the time whose unit is known.
  return given.convertTo && questions.length === 0 ? inUnit(cohort, given.convertTo) : cohort;
}

/**
 * Completes `given` with a proposal and builds the cohort. Columns are remembered between calls on one table, so
 * a change of setting reads again only what it bears on. A change to the layout needs `readTable` again.
 */
export function interpretTable(table: Table, given: Reading = {}): Interpretation {
  const context = createContext(table, given);
  const { variables, conventions, settings, questions, warnings, setAside } = context;
  if (variables.every(({ valued }) => valued === 0)) {
    const advice = "Save the data as CSV, with a row for each patient.";
    throw new SurvsvmError(
      "not_a_table",
      `This is not a table of follow-up: no column holds numbers or dates. ${advice}`,
    );
  }
  const id = findIdentifier(context);
  const selected = selectRows(context);
  const proposal = proposeOutcome(context);
  askAboutCounts(context, id);
  const course = proposal.columns && readCourse(context, proposal.columns, selected, id);
  const { columns = null, patients = null, coding = null, outcomes = null } = course ?? {};
  const rows = outcomes?.rows ?? selected;
  const events = outcomes?.eventCount ?? 0;

  const leaks = findLeaks(variables, proposal, outcomes && patients && followUpOf(outcomes, patients));
  const roles = assignRoles(context, id, columns, leaks, patients?.unsteady ?? new Map());
  const built = buildColumns(context, roles, patients, rows);
  checkCells(context, roles, columns, patients?.merged.size ? selected : rows);
  noteRowsSetAside(context);

  const timeUnit = given.timeUnit === undefined ? columns && outcomeUnit(columns) : given.timeUnit;
  const cohort = course && buildCohort(context, course, built, timeUnit);
  warnings.push(
    ...columnWarnings(
      roles,
      built.predictors,
      ({ variable }) => settings.get(variable.name)?.type !== undefined,
    ),
  );

  const proposed = { ...(columns && outcomeReading(columns)), ...coding?.lists, repeats: patients?.repeats };
  const reading = amendReading(given, { ...proposed, id: id?.name ?? null, timeUnit });
  return {
    reading,
    format: { ...table.layout, decimal: conventions.decimal, dateOrder: conventions.dateOrder },
    statement: columns ? stateOutcome(columns, coding, reading) : "The outcome is not known yet.",
    rows: rows.length,
    events,
    cohort,
    refusal:
      cohort && columns
        ? refusalOf(cohort, events, columns, coding)
        : whyNoCohort(context, outcomes !== null),
    questions,
    warnings,
    setAside,
    columns: built.reports,
    statusValues: coding?.values ?? [],
    endpoints: proposal.endpoints,
    sheets: table.sheets,
  };
}
