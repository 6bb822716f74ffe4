// The patients against whose outcomes a column is tested for leaks.

import type { PatientOutcomes } from "../outcome/outcome.ts";
import { firstValueRows, type Patients } from "../patients/patients.ts";
import { categoriesOf, roughLevelCount } from "../values/categories.ts";
import { isFilled, type Variable } from "../values/variable.ts";

/** A leak shows in this many events and as many other patients, so a large file costs no more than a small one. */
const MOST_PER_SIDE = 1000;

/** Its multiples spread evenly, and in step with no pattern that the rows may have. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface FollowUp {
  /** The last time at which each patient is known to have been without the event, or else the time of the event. */
  times: number[];
  events: boolean[];
  /** Whether the patient has further rows with another outcome. */
  continued: boolean[];
  /** The rows that hold these patients' first values of a column. */
  rowsOf(variable: Variable): Int32Array;
}

export function followUpOf(
  { outcome, rows, events, eventCount }: PatientOutcomes,
  patients: Patients,
): FollowUp {
  const shares = [events.length - eventCount, eventCount].map((size) => MOST_PER_SIDE / size);
  const seen = [0, 0];
  const taken: number[] = [];
  events.forEach((event, at) => {
    if ((seen[event]++ * GOLDEN_RATIO) % 1 < shares[event]) taken.push(at);
  });
  const firstRows = Int32Array.from(taken, (at) => rows[at]);
  const timeAt = (at: number) =>
    "time" in outcome ? outcome.time[at] : outcome.lower[at] < 0 ? outcome.upper[at] : outcome.lower[at];
  return {
    times: taken.map(timeAt),
    events: taken.map((at) => events[at] === 1),
    continued: taken.map((at) => patients.conflict && patients.merged.has(rows[at])),
    rowsOf: (variable) => firstValueRows(patients, variable, firstRows),
  };
}

/** A column's numbers or dates for these patients. */
export function valuesIn({ rowsOf }: FollowUp, variable: Variable): Float64Array {
  const rows = rowsOf(variable);
  if (rows.length === variable.values.length) return variable.values;
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) values[at] = variable.values[rows[at]];
  return values;
}

export function filledIn({ rowsOf }: FollowUp, variable: Variable): boolean[] {
  return Array.from(rowsOf(variable), (row) => isFilled(variable, row));
}

/** A code from 0 for each patient's value, or NaN; null if the column has more than `most` values. */
export function codesIn(followUp: FollowUp, variable: Variable, most: number): Float64Array | null {
  const { kind, distinct } = variable;
  if ((kind === "text" ? roughLevelCount(variable) : distinct.length) > most) return null;
  if (kind !== "text")
    return valuesIn(followUp, variable).map((value) =>
      Number.isNaN(value) ? value : distinct.indexOf(value),
    );
  const { codes } = categoriesOf(variable);
  return Float64Array.from(followUp.rowsOf(variable), (row) => (codes[row] < 0 ? Number.NaN : codes[row]));
}
