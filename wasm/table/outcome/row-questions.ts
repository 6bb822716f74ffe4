// Questions on rows whose time is absent, zero or impossible.

import { counted, listed } from "../../words.ts";
import { alsoMissing, type Context } from "../context.ts";
import { missingOrReal } from "../doubts/codes.ts";
import type { RowSetAside } from "../interpretation.ts";
import { asClause, quote } from "../text.ts";
import type { OutcomeColumns } from "./proposal.ts";

/** Asks before an outcome is used that would lose its events, or its censored rows, for want of a time. */
export function askAboutLostRows(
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
export function askAboutZeros(
  context: Context,
  { time: { name }, upper }: OutcomeColumns,
  times: Float64Array,
  events: Float64Array,
): void {
  if (context.given.keepCodes || upper) return;
  const side = [0, 1].find((event) => {
    const own = times.filter((_, at) => events[at] === event);
    return own.length >= 3 && own.filter((time) => time === 0).length > 0.9 * own.length;
  });
  if (side === undefined) return;
  context.questions.push({
    code: "zero_times",
    message: `Nearly every row ${side ? "with" : "without"} the event has the time 0. Does 0 in ${quote(name)} mean missing?`,
    flag: "--missing",
    choices: missingOrReal([alsoMissing(context, name, ["0"])]),
  });
}

export function askBeforeDropping(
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
