// Tables whose rows count patients: life tables, and rows with a frequency. Read as patients, they are wrong.

import type { Context } from "../context.ts";
import { nameKey, quote } from "../text.ts";
import { determines } from "../values/likeness.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { COUNT_HEADINGS } from "../words/vocabulary.ts";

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

export function askAboutCounts({ variables, settings, given, questions }: Context): void {
  const counts = variables.filter((variable) => variable.max > 0 && holdsCounts(variable));
  const column =
    counts.find(({ name, max }) => max > 1 && COUNT_HEADINGS.test(nameKey(name))) ?? censoredCount(counts);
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
    ],
  });
}
