// One patient's cells to bounds on the time of the event.

import type { Context } from "../context.ts";
import type { StatusValue } from "../interpretation.ts";
import { quote } from "../text.ts";
import { categoriesOf } from "../values/categories.ts";
import { cellKind, isFilled, type Variable } from "../values/variable.ts";
import { senseOf } from "../words/senses.ts";
import type { OutcomeColumns } from "./proposal.ts";
import type { Coding } from "./status.ts";
import { unitOf } from "./time-unit.ts";

export const OPEN = Number.POSITIVE_INFINITY;

type Meaning = StatusValue["meaning"];

/** A patient's bounds on the time of the event, and the number of a competing cause or 0. */
type Bounds = { lower: number; upper: number; cause: number };

/** An impossible row needs the user's consent before it is set aside. `lacks` is the meaning of a row without a time. */
type Fault = { reason: string; impossible?: boolean; unreadable?: boolean; lacks?: Meaning };

/** Reads the bounds of the patient whose rows, in order of time, are `group`. */
type BoundsReader = (group: number[]) => Bounds | Fault;

function lastFilled(variable: Variable, group: number[]): number {
  return group.length === 1 ? group[0] : (group.findLast((row) => isFilled(variable, row)) ?? group[0]);
}

function noTime(variable: Variable, row: number): Fault {
  const { name, cells, kind } = variable;
  if (!isFilled(variable, row)) return { reason: `It has no ${quote(name)}.` };
  const reason = `${quote(name)} is ${quote(cells.text(row))}, which is no ${kind === "date" ? "date" : "time"}.`;
  return { reason, unreadable: true };
}

/** What brings the second time column, if there is one, to the unit of the first. */
function secondScale({ time, censorTime, upper }: OutcomeColumns): number {
  const second = censorTime ?? upper;
  const [from, to] = [second && unitOf(second), unitOf(time)];
  return from && to ? from.days / to.days : 1;
}

/** Measures a patient's cell in a time column from the start, in the unit of `columns.time`. */
function clock(columns: OutcomeColumns): (variable: Variable, group: number[]) => number | Fault {
  const { time, start } = columns;
  const scale = secondScale(columns);
  return (variable, group) => {
    const row = lastFilled(variable, group);
    let end = variable.values[row] * (variable === time ? 1 : scale);
    if (Number.isNaN(end)) return noTime(variable, row);
    if (start) {
      const from = group.find((other) => isFilled(start, other)) ?? row;
      if (Number.isNaN(start.values[from])) return noTime(start, from);
      // A time of day counts only if both ends have one.
      const round = variable.kind === "date" && (variable.whole || start.whole) ? Math.floor : Number;
      end = round(end) - round(start.values[from]);
    }
    return end < 0
      ? { reason: `Its time is negative (${Number(end.toPrecision(6))}).`, impossible: true }
      : end + 0;
  };
}

function intervalReader(columns: OutcomeColumns, upper: Variable): BoundsReader {
  const elapsed = clock(columns);
  const bound = (variable: Variable, group: number[], open: number) => {
    const row = lastFilled(variable, group);
    const endless = !isFilled(variable, row) || /^[+-]?(inf(inity)?|∞)$/i.test(variable.cells.text(row));
    return endless ? open : elapsed(variable, group);
  };
  return (group) => {
    const [low, high] = [bound(columns.time, group, -OPEN), bound(upper, group, OPEN)];
    if (typeof low !== "number") return low;
    if (typeof high !== "number") return high;
    if (low === -OPEN && high === OPEN) return { reason: "It has neither bound." };
    if (low > high)
      return { reason: `Its lower bound ${low} is above its upper bound ${high}.`, impossible: true };
    // No time is negative, so a lower bound of 0 says nothing.
    return { lower: low === 0 && high > 0 && high < OPEN ? -OPEN : low, upper: high, cause: 0 };
  };
}

/** A column of death dates may say "alive" for the others. */
function hasTime(time: Variable, group: number[]): boolean {
  const row = lastFilled(time, group);
  const worded =
    cellKind(time, row) === "stray" && /^(censored|no)$/.test(senseOf(time.cells.text(row)) ?? "");
  return isFilled(time, row) && !worded;
}

/** Which of two time columns ends the follow-up of a patient whose status has this meaning. */
function endingColumn(columns: OutcomeColumns, group: number[], meaning: Meaning | null): Variable {
  const { time, censorTime } = columns;
  if (!censorTime || (meaning !== "censored" && meaning !== "competing")) return time;
  if (!hasTime(time, group)) return censorTime;
  // A death that is not the event, such as one from another cause, still ends the follow-up.
  const [own, other] = [time, censorTime].map((variable) => variable.values[lastFilled(variable, group)]);
  return meaning === "competing" || Number.isNaN(other) || own > other * secondScale(columns)
    ? time
    : censorTime;
}

/** The meaning once the mark of a time such as "12+" or "<3" is allowed for. */
function withMark(source: Variable, row: number, meaning: Meaning, status: Variable | null): Meaning | Fault {
  const mark = cellKind(source, row);
  if (mark !== "above" && mark !== "below") return meaning;
  const written = `Its time ${quote(source.cells.text(row))}`;
  if (mark === "below") return meaning === "event" ? "left" : { reason: `${written} is not known exactly.` };
  if (!status || meaning === "censored") return "censored";
  return { reason: `${written} is marked as censored, but ${quote(status.name)} says otherwise.` };
}

function statusReader({ given }: Context, columns: OutcomeColumns, coding: Coding | null): BoundsReader {
  const { time, censorTime, status } = columns;
  const elapsed = clock(columns);
  const categories = status && categoriesOf(status);
  const blank = given.emptyStatus === "unknown" ? null : (given.emptyStatus ?? null);
  const meaningAt = (row: number) => (categories && coding?.meanings[categories.codes[row]]) ?? null;
  const endsThere = (row: number) => (meaningAt(row) ?? "censored") !== "censored" && isFilled(time, row);
  return (rows) => {
    // Follow-up ends at a patient's first event.
    const group = rows.length > 1 ? rows.slice(0, rows.findIndex(endsThere) + 1 || rows.length) : rows;
    const statusRow = status ? lastFilled(status, group) : group[0];
    const stated = status
      ? (meaningAt(statusRow) ?? blank)
      : censorTime && !hasTime(time, group)
        ? "censored"
        : "event";
    const source = endingColumn(columns, group, stated);
    const row = lastFilled(source, group);
    const at = elapsed(source, group);
    if (typeof at !== "number") return isFilled(source, row) || !stated ? at : { ...at, lacks: stated };
    if (!stated) {
      const { name, cells } = status ?? time;
      return { reason: `${quote(name)} is ${quote(cells.text(statusRow))}: its outcome is unknown.` };
    }
    const meaning = withMark(source, row, stated, status);
    if (typeof meaning !== "string") return meaning;
    const label = categories?.labels[categories.codes[statusRow]] ?? "";
    return {
      lower: meaning === "left" ? -OPEN : at,
      upper: meaning === "event" || meaning === "left" ? at : OPEN,
      cause: meaning === "competing" && coding ? coding.lists.competingValues.indexOf(label) + 1 : 0,
    };
  };
}

export function boundsReader(context: Context, columns: OutcomeColumns, coding: Coding | null): BoundsReader {
  return columns.upper ? intervalReader(columns, columns.upper) : statusReader(context, columns, coding);
}
