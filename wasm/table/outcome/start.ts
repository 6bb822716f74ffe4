// The column from which follow-up is measured.

import type { Context } from "../context.ts";
import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { foreignness, NEVER, ranked, type Scored } from "./scores.ts";
import { datesAnEvent, endsFollowUp, holdsNumbers, opensInterval } from "./times.ts";

function mean({ values, valued }: Variable): number {
  return values.reduce((sum, value) => sum + (value || 0), 0) / valued;
}

/** Whether the numbers lie so far from 0 that they may be years, or a spreadsheet's count of days. */
export function onCalendar({ min, max }: Variable): boolean {
  return min >= 1800 && max < 2 * min;
}

/** Columns from which `end` could be measured. */
export function startsFor(end: Variable, variables: Variable[]): Scored[] {
  const latest = mean(end);
  return ranked(variables, (variable) => {
    const { heading } = variable;
    if (
      variable === end ||
      says(heading, "age", "before") ||
      endsFollowUp(variable) ||
      datesAnEvent(variable)
    )
      return NEVER;
    if (end.kind === "date") {
      if (variable.kind !== "date" || mean(variable) > latest) return NEVER;
      return says(heading, "start") ? 3 - foreignness(heading) / 2 : 1;
    }
    const numbered = opensInterval(variable, variables) && /^time,\d$/.test(end.heading.words.join());
    const subject = heading.words.find((word) => !/^(time|left|late|delayed)$/.test(word)) ?? "";
    const entry =
      /^(start|begin|entry|enter|trunc|truncation|t0)$/.test(subject) &&
      heading.foreign.every((word) => /^(late|delayed)$/.test(word));
    const dated = says(heading, "start") && onCalendar(variable) && onCalendar(end);
    const flag = variable.max === 1 && variable.distinct.length === 2;
    return holdsNumbers(variable) && !flag && (entry || numbered || dated) && mean(variable) < latest
      ? 3
      : NEVER;
  });
}

export function chooseStart({ given, variables, named, questions }: Context, end: Variable): Variable | null {
  if (given.start !== undefined) return given.start === null ? null : named(given.start);
  const starts = startsFor(end, variables);
  const close = starts.filter(({ score }) => score > starts[0].score - 1).map(({ variable }) => variable);
  if (end.kind === "date" && close.length !== 1) {
    const dates =
      close.length > 0 ? close : variables.filter((other) => other.kind === "date" && other !== end);
    questions.push({
      code: "start",
      message: `${quote(end.name)} holds dates. Which column holds the date on which follow-up began?`,
      flag: "--start",
      choices: dates.slice(0, 6).map(({ name }) => ({ label: name, change: { start: name } })),
    });
  }
  return close[0] ?? null;
}
