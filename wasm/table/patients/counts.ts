// Tables whose rows count patients: life tables, and rows with a frequency. Read as patients, they are wrong.

import type { Context } from "../context.ts";
import { nameKey, quote } from "../text.ts";
import { roughLevelCount } from "../values/categories.ts";
import { determines } from "../values/likeness.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { COUNTS, PATIENT_COUNTS } from "../words/vocabulary.ts";

/** A column with more values than this is a measurement, and no grouping of patients. */
const MOST_GROUPS = 12;

function holdsCounts({ kind, whole, min }: Variable): boolean {
  return kind === "number" && whole && min >= 0;
}

/** A number of censored patients beside a number of events. One patient's status would settle the other column. */
function censoredCount(counts: Variable[]): Variable | undefined {
  const plain = counts.filter(
    ({ heading }) => heading.foreign.length === 0 && !says(heading, "time", "unit", "age"),
  );
  const censored = plain.find(({ heading }) => says(heading, "censor"));
  const events = plain.find(({ heading }) => says(heading, "death", "event", "failure"));
  if (!censored || !events || events.max < 2 || events.min > 1) return undefined;
  const settled = determines(
    events.values.length,
    (row) => events.values[row],
    (row) => censored.values[row],
  );
  return settled ? undefined : censored;
}

/** The failures found at each of a series of inspections, in a table that has no status. */
function failureCount(counts: Variable[], variables: Variable[]): Variable | undefined {
  const failures = counts.find(
    ({ heading, distinct, valued, cells }) =>
      says(heading, "death", "event", "failure") &&
      heading.concepts.size === 1 &&
      heading.foreign.length === 0 &&
      valued === cells.length &&
      distinct.length > Math.max(4, valued / 2),
  );
  if (!failures || variables.some((variable) => roughLevelCount(variable) === 2)) return undefined;
  const isSchedule = ({ heading, values }: Variable) =>
    says(heading, "time", "unit") && values.every((value, row) => row === 0 || value > values[row - 1]);
  return variables.some(isSchedule) ? failures : undefined;
}

/** Whether the rows have what rows of counts lack: the names of patients, or several measurements. */
function describesIndividuals(variables: Variable[], id: Variable | null): boolean {
  if (id && says(id.heading, "id", "person")) return true;
  const measurements = variables.filter(
    ({ heading, distinct }) => heading.foreign.length > 0 && distinct.length > MOST_GROUPS,
  );
  return measurements.length > 2;
}

export function askAboutCounts(
  { variables, settings, given, questions }: Context,
  id: Variable | null,
): void {
  const counts = variables.filter((variable) => variable.max > 0 && holdsCounts(variable));
  const isNamed = ({ name, max }: Variable) =>
    max > 1 &&
    (PATIENT_COUNTS.test(nameKey(name)) ||
      (COUNTS.has(nameKey(name)) && !describesIndividuals(variables, id)));
  const column = counts.find(isNamed) ?? censoredCount(counts) ?? failureCount(counts, variables);
  if (!column || given.predictors || settings.get(column.name)?.type) return;
  const { name } = column;
  questions.unshift({
    code: "counts",
    message: `${quote(name)} seems to count patients. A table of counts cannot be analysed: write a row for each patient. Or is each row one patient already?`,
    flag: "--ignore",
    choices: [
      {
        label: `Each row is one patient: leave ${quote(name)} out`,
        change: { columns: [{ name, type: "ignored" }] },
      },
      {
        label: `Each row is one patient, and ${quote(name)} is a predictor`,
        change: { columns: [{ name, type: "number" }] },
      },
    ],
  });
}
