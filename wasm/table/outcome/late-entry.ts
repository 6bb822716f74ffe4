// Late entry: patients who came under observation only after time zero, and so could not have had the event before.
// No model here allows for it, so the user chooses a way round it and is told what that means.

import { counted } from "../../words.ts";
import type { Context } from "../context.ts";
import type { Choice, Question } from "../interpretation.ts";
import { firstValueRows, type Patients } from "../patients/patients.ts";
import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { onCalendar, startsFor } from "./start.ts";

function lateEntryQuestion(
  { given }: Context,
  time: Variable,
  entry: Variable,
  late: number,
  all: number,
): Question {
  const [end, start] = [time.name, entry.name];
  const onTime: Choice = {
    label: `Use only the ${counted(all - late, "patient")} with ${quote(start)} = 0`,
    change: { start, where: { column: start, value: "0" } },
  };
  const bounds: Choice = { label: "The event lies between the two", change: { lower: start, upper: end } };
  const doubt = onCalendar(entry)
    ? `${quote(start)} may be the date on which follow-up began.`
    : `${quote(start)} is above 0 for ${counted(late, "patient")}, who may have entered the study late. No model here allows for late entry, and ignoring it overstates survival.`;
  return {
    code: "start",
    message: `${doubt} How is follow-up to be measured?`,
    flag: "--start",
    choices: [
      { label: `From entry: ${quote(end)} minus ${quote(start)}`, change: { start } },
      ...(late < all && !given.where ? [onTime] : []),
      ...(/\d$/.test(end) ? [bounds] : []),
      { label: `Use ${quote(end)} as it is`, change: { start: null } },
    ],
  };
}

export function checkLateEntry(
  context: Context,
  { time, start, upper }: OutcomeColumns,
  patients: Patients,
): void {
  const { given, variables, questions, warnings } = context;
  if (time.kind === "date" || upper) return;
  const entry = start ?? startsFor(time, variables)[0]?.variable;
  if (!entry) return;
  const rows = firstValueRows(patients, entry, patients.rows);
  const late = rows.filter((row) => entry.values[row] > 0).length;
  if (late === 0) return;
  // A start and an end that are named as such, and never 0, are points on a calendar or ages.
  const plainSpan = late === rows.length && says(time.heading, "end");
  if (given.start === undefined && !plainSpan) {
    questions.push(lateEntryQuestion(context, time, entry, late, rows.length));
  } else if (!onCalendar(entry)) {
    const name = quote(entry.name);
    const message = start
      ? `Late entry is not supported, so times count from each patient's ${name}, and not from the zero of ${quote(time.name)}.`
      : `${name} was not used. If it is a time of late entry, every curve overstates survival.`;
    warnings.push({ code: "late_entry", message });
  }
}
