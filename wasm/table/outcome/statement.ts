// The outcome in words.

import type { Reading } from "../../schema/reading.ts";
import { quote } from "../text.ts";
import type { OutcomeColumns } from "./proposal.ts";
import type { Coding } from "./status.ts";
import { hasPlusMarks } from "./times.ts";

export function stateOutcome(columns: OutcomeColumns, coding: Coding | null, reading: Reading): string {
  const { time, censorTime, upper, start, status } = columns;
  const { timeUnit, convertTo = timeUnit, emptyStatus, where } = reading;
  const unit = convertTo === timeUnit ? timeUnit : timeUnit && `${timeUnit}, converted to ${convertTo}`;
  const measure = `${start ? ` minus ${quote(start.name)}` : ""}${unit ? `, in ${unit}` : " (unit not stated)"}`;
  const only = where ? ` Only rows where ${quote(where.column)} is ${quote(where.value)} are used.` : "";
  if (upper)
    return `The event lies between ${quote(time.name)} and ${quote(upper.name)}${measure}. An empty bound is an open end.${only}`;
  const times = censorTime
    ? `${quote(time.name)} (or, without the event, ${quote(censorTime.name)})`
    : quote(time.name);
  const sentences = [`Time is ${times}${measure}.`];
  if (status && coding) {
    const { eventValues, competingValues, leftValues } = coding.lists;
    const either = (values: string[]) => values.map(quote).join(" or ");
    const marks = [...eventValues.map(quote), ...(emptyStatus === "event" ? ["empty"] : [])];
    sentences.push(
      marks.length > 0
        ? `The event is ${quote(status.name)} = ${marks.join(" or ")}.`
        : `No value of ${quote(status.name)} marks the event.`,
    );
    if (competingValues.length > 0) sentences.push(`${either(competingValues)} is a competing event.`);
    if (leftValues.length > 0)
      sentences.push(`${either(leftValues)} means that it happened before that time.`);
  } else if (censorTime) sentences.push(`The event happened where ${quote(time.name)} is filled in.`);
  else sentences.push(hasPlusMarks(time) ? 'A time ending in "+" is censored.' : "Every row is an event.");
  return sentences.join(" ") + only;
}
