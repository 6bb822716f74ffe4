// Each patient's time and status, or the reason why the patient has none.

import type { Outcome } from "../../cohort.ts";
import { SurvsvmError } from "../../error.ts";
import type { Context } from "../context.ts";
import type { RowSetAside } from "../interpretation.ts";
import type { Patients } from "../patients/patients.ts";
import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import { boundsReader, OPEN } from "./bounds.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { askAboutLostRows, askAboutZeros, askBeforeDropping } from "./row-questions.ts";
import type { Coding } from "./status.ts";

function checkKinds({ time, censorTime, upper, start }: OutcomeColumns): void {
  for (const variable of [time, censorTime, upper, start]) {
    if (!variable || variable.kind === "empty") continue;
    const column = variable.name;
    if (variable.valued === 0 && variable !== upper) {
      throw new SurvsvmError(
        "not_a_time",
        `${quote(column)} holds no numbers or dates, so it cannot give a time.`,
        { column },
      );
    }
    if (
      variable.valued > 0 &&
      time.kind !== "empty" &&
      (variable.kind === "date") !== (time.kind === "date")
    ) {
      throw new SurvsvmError(
        "not_a_time",
        `Only one of ${quote(time.name)} and ${quote(column)} holds dates. Use two dates or two numbers.`,
        { column },
      );
    }
  }
}

export interface PatientOutcomes {
  outcome: Outcome;
  /** The first row of each patient who has an outcome. */
  rows: Int32Array;
  /** 1 where the event of interest is known to have happened. */
  events: Float64Array;
  eventCount: number;
}

export function readOutcomes(
  context: Context,
  columns: OutcomeColumns,
  coding: Coding | null,
  patients: Patients,
  id: Variable | null,
): PatientOutcomes {
  checkKinds(columns);
  const { table, setAside } = context;
  const read = boundsReader(context, columns, coding);
  const size = patients.rows.length;
  const [lower, upper, causes] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const impossible: RowSetAside[] = [];
  const unreadable: RowSetAside[] = [];
  const lost = new Map<unknown, number>();
  let count = 0;
  const rows = patients.rows.filter((row) => {
    const bounds = read(patients.merged.get(row) ?? [row]);
    if ("reason" in bounds) {
      const entry = { row: table.lines[row], id: id?.cells.text(row) || null, reason: bounds.reason };
      setAside.push(entry);
      if (bounds.impossible) impossible.push(entry);
      if (bounds.unreadable) unreadable.push(entry);
      lost.set(bounds.lacks, (lost.get(bounds.lacks) ?? 0) + 1);
      return false;
    }
    lower[count] = bounds.lower;
    upper[count] = bounds.upper;
    causes[count++] = bounds.cause;
    return true;
  });
  // A stray cell loses one row. Many are a way of writing that was not understood.
  const systematic = unreadable.length > Math.max(2, size / 20);
  askBeforeDropping(context, columns, impossible, columns.upper ? "bounds_reversed" : "negative_time");
  askBeforeDropping(context, columns, systematic ? unreadable : [], "unreadable_times");

  const bounds = { lower: lower.slice(0, count), upper: upper.slice(0, count) };
  const events = bounds.upper.map((end) => Number(end < OPEN));
  const eventCount = events.reduce((sum, event) => sum + event, 0);
  askAboutLostRows(context, columns, lost, eventCount, count - eventCount);
  askAboutZeros(context, columns, bounds.lower, events);
  const competes = (coding?.lists.competingValues.length ?? 0) > 0;
  if (bounds.upper.every((end, at) => end === OPEN || end === lower[at])) {
    const competing = competes ? { competing: causes.slice(0, count) } : {};
    return { outcome: { time: bounds.lower, event: events, ...competing }, rows, events, eventCount };
  }
  if (competes)
    throw new SurvsvmError(
      "unsupported_censoring",
      "Left censoring cannot be analysed together with competing events. Choose one of them.",
    );
  return { outcome: bounds, rows, events, eventCount };
}
