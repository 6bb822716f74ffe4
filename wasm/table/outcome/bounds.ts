// One patient's cells to bounds on the time of the event.

import type { Context } from "../context.ts";
import type { StatusValue } from "../interpretation.ts";
import { quote } from "../text.ts";
import { categoriesOf } from "../values/categories.ts";
import { cellKind, isFilled, type Variable } from "../values/variable.ts";
import { readHeading } from "../words/headings.ts";
import { senseOf } from "../words/senses.ts";
import { type TimeUnit, timeUnitNamed } from "../words/units.ts";
import type { OutcomeColumns } from "./proposal.ts";
import type { Coding } from "./status.ts";

export const OPEN = Number.POSITIVE_INFINITY;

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

/** Reads the bounds of the patient whose rows are `group`. */
export function boundsReader(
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
