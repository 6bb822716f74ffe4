// The column from which follow-up is measured.

import type { Context } from "../context.ts";
import type { Choice } from "../interpretation.ts";
import { quote } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { foreignness, NEVER, ranked, type Scored } from "./scores.ts";
import { datesAnEvent, endsFollowUp, holdsNumbers } from "./times.ts";

function mean({ values, valued }: Variable): number {
  return values.reduce((sum, value) => sum + (value || 0), 0) / valued;
}

/** Whether the numbers lie so far from 0 that they may be years, or a spreadsheet's count of days. */
function onCalendar({ min, max }: Variable): boolean {
  return min >= 1800 && max < 2 * min;
}

/** Columns from which `end` could be measured. */
function startsFor(end: Variable, variables: Variable[]): Scored[] {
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
    const words = heading.words.filter((word) => word !== "time").join();
    const numbered = /^(t0|0|1)$/.test(words) && /^(t1|1|2)$/.test(end.heading.words.at(-1) ?? "");
    const entry = /^(start|begin|entry|enter)(,|$)/.test(words) && heading.foreign.length === 0;
    const dated = says(heading, "start") && onCalendar(variable) && onCalendar(end);
    return holdsNumbers(variable) && (entry || numbered || dated) && mean(variable) < latest ? 3 : NEVER;
  });
}

export function chooseStart(context: Context, end: Variable): Variable | null {
  const { given, variables, questions } = context;
  if (given.start !== undefined) return given.start === null ? null : context.named(given.start);
  const starts = startsFor(end, variables);
  const close = starts.filter(({ score }) => score > starts[0].score - 1).map(({ variable }) => variable);
  const choicesAmong = (among: Variable[]): Choice[] =>
    among.slice(0, 6).map(({ name }) => ({ label: name, change: { start: name } }));
  if (end.kind === "date" && close.length !== 1) {
    const choices = choicesAmong(
      close.length > 0 ? close : variables.filter((other) => other.kind === "date" && other !== end),
    );
    questions.push({
      code: "start",
      message: `${quote(end.name)} holds dates. Which column holds the date on which follow-up began?`,
      flag: "--start",
      choices,
    });
  } else if (
    end.kind !== "date" &&
    close.length > 0 &&
    close[0].max > 0 &&
    !says(end.heading, "end") &&
    !/\d$/.test(end.name)
  ) {
    questions.push({
      code: "start",
      message: `${quote(close[0].name)} may be the start of follow-up, or a time of late entry, which is not supported. Is follow-up to be measured from it?`,
      flag: "--start",
      choices: [
        {
          label: `Yes: use ${quote(end.name)} minus ${quote(close[0].name)}`,
          change: { start: close[0].name },
        },
        { label: `No: use ${quote(end.name)} as it is`, change: { start: null } },
      ],
    });
  }
  return close[0] ?? null;
}
