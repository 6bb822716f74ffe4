// Scores columns as the status, from their headings and their values.

import { categoriesOf, roughLevelCount } from "../values/categories.ts";
import type { Variable } from "../values/variable.ts";
import { type Heading, says } from "../words/headings.ts";
import { senseOf } from "../words/senses.ts";
import { foreignness, NEVER, ranked, type Scored } from "./scores.ts";
import type { Timing } from "./times.ts";

function statusHeadingScore(heading: Heading): number {
  if (heading.endpoint === "death") return says(heading, "cause") ? 3 : 5;
  if (says(heading, "event", "censor", "endpoint")) return 4;
  if (says(heading, "failure") && heading.foreign.length === 0) return 3.5;
  return says(heading, "status", "survival", "cause") ? 3 : 0;
}

function statusScore(variable: Variable, timeStems: Set<string>): number {
  const { heading, kind, whole, min, max } = variable;
  if (kind === "date" || kind === "empty" || says(heading, "age", "before", "personal", "date")) return NEVER;
  if (says(heading, "time") && !says(heading, "status")) return NEVER;
  // "stroke" beside "time to stroke" may be a status, though not a convincing one.
  const companion =
    timeStems.has(heading.stem) && variable.distinct.length <= 2 ? 1 + 2 * foreignness(heading) : 0;
  const named = Math.max(companion, statusHeadingScore(heading)) - (heading.unit ? 3 : 0);
  if (kind === "number" && (named <= 0 || !whole || min < -1 || max > 99 || variable.distinct.length > 8))
    return NEVER;
  if (roughLevelCount(variable) > 12) return NEVER;
  const { labels, counts } = categoriesOf(variable);
  // Values that are all equally common name the kinds of row, such as one for each endpoint.
  if (labels.length > 2 && counts[0] >= 10 && counts.every((count) => count === counts[0])) return NEVER;
  const senses = labels.map(senseOf);
  const spoken =
    labels.some((label) => label.length > 3) && senses.includes("event") && senses.includes("censored");
  if (spoken) return named + 4 - Math.min(1, foreignness(heading));
  const fit = senses.every(Boolean)
    ? 1
    : kind === "number"
      ? 0.5
      : senses.some(Boolean) || heading.foreign.length === 0
        ? 0
        : -2;
  return named <= 0 ? NEVER : named + fit - 2 * foreignness(heading);
}

export function statusCandidates(variables: Variable[], timings: Timing[]): Scored[] {
  const timeStems = new Set(
    timings.filter(({ time }) => says(time.heading, "time")).map(({ time }) => time.heading.stem),
  );
  timeStems.delete("");
  return ranked(variables, (variable) => statusScore(variable, timeStems));
}
