// What the scoring of times and of statuses shares.

import { naturalOrder } from "../text.ts";
import type { Variable } from "../values/variable.ts";
import type { Heading } from "../words/headings.ts";

/** A time or status with at least this score is proposed without a question. */
export const CONVINCING_TIME = 2;
export const CONVINCING_STATUS = 3;
/** The score of a status that two time columns or "+" marks imply. A convincing column beats it. */
export const IMPLIED_STATUS = 2.75;
export const NEVER = Number.NEGATIVE_INFINITY;

const MOST_CANDIDATES = 12;

export interface Scored {
  variable: Variable;
  score: number;
}

/** Words of another subject count against a heading; a lone letter, as in "ptime", less. */
export function foreignness({ foreign }: Heading): number {
  return Math.min(
    2,
    foreign.reduce((sum, word) => sum + (word.length > 1 ? 1 : 0.5), 0),
  );
}

export function best<Item extends { score: number }>(items: Item[], name: (item: Item) => string): Item[] {
  // Names break ties, so the order of the columns does not.
  return items
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || naturalOrder(name(a), name(b)));
}

export function ranked(variables: Variable[], scoreOf: (variable: Variable) => number): Scored[] {
  const scored = variables.map((variable) => ({ variable, score: scoreOf(variable) }));
  return best(scored, ({ variable }) => variable.name).slice(0, MOST_CANDIDATES);
}
