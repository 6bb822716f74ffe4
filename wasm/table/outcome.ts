// Each patient's time and status, or the reason why the patient has none.
import type { Outcome } from "../cohort.ts";
import { SurvsvmError } from "../error.ts";
import { categoriesOf } from "./categories.ts";
import type { Context } from "./context.ts";
import { readHeading, type TimeUnit, timeUnitNamed } from "./headings.ts";
import type { RowSetAside, StatusValue } from "./interpretation.ts";
import type { Patients } from "./patients.ts";
import type { OutcomeColumns } from "./proposal.ts";
import { type Coding, senseOf } from "./status.ts";
import { asClause, counted, listed, quote } from "./text.ts";
import { cellKind, isFilled, type Variable } from "./variable.ts";

const OPEN = Number.POSITIVE_INFINITY;

/** A patient's bounds on the time of the event, and the number of a competing cause or 0. */
type Bounds = { lower: number; upper: number; cause: number };
/** An impossible row needs the user's consent before it is set aside. `lacks` is the meaning of a row without a time. */
type Fault = { reason: string; impossible?: boolean; unreadable?: boolean; lacks?: StatusValue["meaning"] };

function unitOf({ kind, unit, heading, subheading }: Variable): TimeUnit | undefined {
  return kind === "date" ? timeUnitNamed("days") : (unit ?? heading.unit ?? readHeading(subheading).unit);
}

export function outcomeUnit({ time, censorTime, upper }: OutcomeColumns): string | null {
  const other = censorTime ?? upper;
  return (unitOf(time) ?? (other && unitOf(other)))?.name ?? null;
}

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

/** Reads the bounds of the patient whose rows are `group`. */
function boundsReader(
  context: Context,
  columns: OutcomeColumns,
  coding: Coding | null,
): (group: number[]) => Bounds | Fault {
  const { time, censorTime, upper, start, status } = columns;
  const codes = status && categoriesOf(status).codes;
  const labels = status ? categoriesOf(status).labels : [];
  const blankIsCensored = context.given.emptyStatus === "censored";
  const scale = (variable: Variable) =>
    (unitOf(variable)?.days ?? Number.NaN) / (unitOf(time)?.days ?? Number.NaN) || 1;
  const second = censorTime ?? upper;
  const secondScale = second ? scale(second) : 1;
  const lastFilled = (variable: Variable, group: number[]) =>
    group.findLast((row) => isFilled(variable, row)) ?? group[0];
  const unreadable = (variable: Variable, row: number): Fault => ({
    unreadable: isFilled(variable, row),
    reason: isFilled(variable, row)
      ? `${quote(variable.name)} is ${quote(variable.cells.text(row))}, which is no ${variable.kind === "date" ? "date" : "time"}.`
      : `It has no ${quote(variable.name)}.`,
  });

  const elapsed = (variable: Variable, row: number, group: number[]): number | Fault => {
    let end = variable.values[row] * (variable === time ? 1 : secondScale);
    if (Number.isNaN(end)) return unreadable(variable, row);
    if (start) {
      const from = group.find((other) => isFilled(start, other)) ?? row;
      if (Number.isNaN(start.values[from])) return unreadable(start, from);
      // A time of day counts only if both ends have one.
      const round = variable.kind === "date" && (variable.whole || start.whole) ? Math.floor : Number;
      end = round(end) - round(start.values[from]);
    }
    return end < 0
      ? { reason: `Its time is negative (${Number(end.toPrecision(6))}).`, impossible: true }
      : end + 0;
  };

  if (upper) {
    const bound = (variable: Variable, group: number[], open: number) => {
      const row = lastFilled(variable, group);
      const endless = !isFilled(variable, row) || /^[+-]?(inf(inity)?|∞)$/i.test(variable.cells.text(row));
      return endless ? open : elapsed(variable, row, group);
    };
    return (group) => {
      const [low, high] = [bound(time, group, -OPEN), bound(upper, group, OPEN)];
      if (typeof low !== "number") return low;
      if (typeof high !== "number") return high;
      if (low === -OPEN && high === OPEN) return { reason: "It has neither bound." };
      if (low > high)
        return { reason: `Its lower bound ${low} is above its upper bound ${high}.`, impossible: true };
      // No time is negative, so a lower bound of 0 says nothing.
      return { lower: low === 0 && high > 0 && high < OPEN ? -OPEN : low, upper: high, cause: 0 };
    };
  }

  const meaningAt = (row: number) =>
    codes && coding && codes[row] >= 0 ? coding.meanings[codes[row]] : null;
  return (rows) => {
    // Follow-up ends at a patient's first event.
    const ended =
      rows.length > 1
        ? rows.findIndex((row) => (meaningAt(row) ?? "censored") !== "censored" && isFilled(time, row))
        : -1;
    const group = ended < 0 ? rows : rows.slice(0, ended + 1);
    const statusRow = status ? lastFilled(status, group) : group[0];
    const timeRow = lastFilled(time, group);
    // A column of death dates may say "alive" for the others.
    const worded =
      cellKind(time, timeRow) === "stray" && /^(censored|no)$/.test(senseOf(time.cells.text(timeRow)) ?? "");
    const hasTime = isFilled(time, timeRow) && !worded;
    let meaning = status
      ? (meaningAt(statusRow) ?? (blankIsCensored ? "censored" : null))
      : censorTime && !hasTime
        ? "censored"
        : "event";
    const fallsBack =
      censorTime &&
      (meaning === "censored"
        ? isFilled(censorTime, lastFilled(censorTime, group)) || !hasTime
        : meaning === "competing" && !hasTime);
    // A death that is not the event, such as one from another cause, still ends the follow-up.
    const outlasts =
      fallsBack && time.values[timeRow] > censorTime.values[lastFilled(censorTime, group)] * secondScale;
    const source = fallsBack && !outlasts ? censorTime : time;
    const row = lastFilled(source, group);
    const at = elapsed(source, row, group);
    if (typeof at !== "number") return isFilled(source, row) || !meaning ? at : { ...at, lacks: meaning };
    if (status && !meaning)
      return {
        reason: `${quote(status.name)} is ${quote(status.cells.text(statusRow))}: its outcome is unknown.`,
      };

    const mark = cellKind(source, row);
    if (mark === "above" && status && meaning !== "censored") {
      return {
        reason: `Its time ${quote(source.cells.text(row))} is marked as censored, but ${quote(status.name)} says otherwise.`,
      };
    }
    if (mark === "above") meaning = "censored";
    if (mark === "below" && meaning === "event") meaning = "left";
    else if (mark === "below")
      return { reason: `Its time ${quote(source.cells.text(row))} is not known exactly.` };
    const cause =
      meaning === "competing" && coding && codes
        ? coding.lists.competingValues.indexOf(labels[codes[statusRow]]) + 1
        : 0;
    return {
      lower: meaning === "left" ? -OPEN : at,
      upper: meaning === "event" || meaning === "left" ? at : OPEN,
      cause,
    };
  };
}

export interface PatientOutcomes {
  outcome: Outcome;
  /** The first row of each patient who has an outcome. */
  rows: Int32Array;
  /** 1 where the event of interest is known to have happened. */
  events: Float64Array;
}

/** Asks before an outcome is used that would lose its events, or its censored rows, for want of a time. */
function askAboutLostRows(
  { given, questions }: Context,
  columns: OutcomeColumns,
  lost: Map<unknown, number>,
  events: number,
  others: number,
) {
  for (const [meaning, kept, words] of [
    ["censored", others, "without"],
    ["event", events, "with"],
  ] as const) {
    const count = lost.get(meaning) ?? 0;
    if (count < 3 || count <= kept || given.censorTime !== undefined) continue;
    questions.push({
      code: "censor_time",
      message: `${counted(count, "row")} ${words} the event have no time, and leaving them out would bias every result. Are the times in two columns, one for the events and one for the rest?`,
      flag: "--censor-time",
      choices: [
        { label: "No: set these rows aside", change: { censorTime: columns.censorTime?.name ?? null } },
      ],
    });
  }
}

/** Asks whether 0 stands for "does not apply", where nearly all the censored, or all the events, have that time. */
function askAboutZeros(
  { given, questions, settings }: Context,
  { time: { name }, upper }: OutcomeColumns,
  times: Float64Array,
  events: Float64Array,
): void {
  if (given.keepCodes || upper) return;
  const side = [0, 1].find((event) => {
    const own = times.filter((_, at) => events[at] === event);
    return own.length >= 3 && own.filter((time) => time === 0).length > 0.9 * own.length;
  });
  if (side === undefined) return;
  const missing = [...(settings.get(name)?.missing ?? []), "0"];
  questions.push({
    code: "zero_times",
    message: `Nearly every row ${side ? "with" : "without"} the event has the time 0. Does 0 in ${quote(name)} mean missing?`,
    flag: "--missing",
    choices: [
      { label: "Yes, it means missing", change: { columns: [{ name, missing }] } },
      { label: "No, it is a real value", change: { keepCodes: true } },
    ],
  });
}

function askBeforeDropping(
  { given, questions }: Context,
  { start, time, upper }: OutcomeColumns,
  rows: RowSetAside[],
  code: string,
): void {
  if (rows.length === 0 || given.dropImpossible) return;
  const named = listed(
    [start, time, upper].filter((column) => column !== null),
    ({ name }) => quote(name),
  );
  const places = rows.slice(0, 3).map(({ row, reason }) => `Row ${row}: ${asClause(reason)}.`);
  const several = rows.length > 1;
  questions.push({
    code,
    message: `${places.join(" ")} Correct ${named} in the file, or set ${several ? `these ${counted(rows.length, "row")}` : "this row"} aside?`,
    flag: "--drop-impossible",
    choices: [{ label: `Set ${several ? "them" : "it"} aside`, change: { dropImpossible: true } }],
  });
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
    return { outcome: { time: bounds.lower, event: events, ...competing }, rows, events };
  }
  if (competes)
    throw new SurvsvmError(
      "unsupported_censoring",
      "Left censoring cannot be analysed together with competing events. Choose one of them.",
    );
  return { outcome: bounds, rows, events };
}
