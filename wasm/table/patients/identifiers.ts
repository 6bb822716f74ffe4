// Columns that name patients and do not describe them.

import type { Context } from "../context.ts";
import { naturalOrder } from "../text.ts";
import { roughLevelCount } from "../values/categories.ts";
import { TEXT } from "../values/cells.ts";
import { MANY, type Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { type Concept, SORTED_BY } from "../words/vocabulary.ts";

const NAMING: Concept[] = ["id", "person", "specimen", "personal"];

/** A cell as a key: equal for cells that differ only in letter case, and "" if missing. */
export function cellKey({ cells, absent }: Variable, row: number): string | number {
  if (cells.forms[row] !== TEXT) return cells.numbers[row];
  return absent[cells.code(row)] ? "" : cells.text(row).toLowerCase();
}

/** The share of the filled cells, among the first few thousand, that no earlier cell equals. */
export function uniqueness(variable: Variable): number {
  const keys = Array.from({ length: Math.min(variable.cells.length, 4000) }, (_, row) =>
    cellKey(variable, row),
  );
  const filled = keys.filter((key) => key !== "");
  return new Set(filled).size / Math.max(1, filled.length);
}

function isWholeOrText({ kind, whole }: Variable): boolean {
  return kind === "text" || (kind === "number" && whole);
}

/** Whether whole numbers rise in every row, as tags do that were handed out in turn. */
function onlyRises({ kind, values }: Variable): boolean {
  return (
    kind === "number" &&
    values.length >= 20 &&
    values.every((value, row) => row === 0 || value > values[row - 1])
  );
}

/** The first column that R, pandas and readr write, or a column that just counts the rows. */
export function isRowNames(variable: Variable, first: boolean): boolean {
  const { unnamed, name, heading, min, max, valued, distinct, cells } = variable;
  if (!isWholeOrText(variable)) return false;
  // A table may be sorted by a measurement too, but that spreads more widely or is named as one.
  const measured = heading.words.some((word) => SORTED_BY.has(word));
  if (!measured && onlyRises(variable) && max < Math.max(1.5 * min, min + 3 * valued)) return true;
  const counts =
    min <= 1 &&
    min >= 0 &&
    valued === cells.length &&
    max - min + 1 === valued &&
    distinct.length === Math.min(valued, MANY);
  const headless = (first && unnamed) || /^(x|v1|\.\.\.1|unnamed: 0|index|#|row\.?names)$/i.test(name);
  return ((counts && valued >= 10) || (headless && (first || name.length > 2))) && uniqueness(variable) === 1;
}

/** How surely the column tells patients apart; 0 if it does not. */
function patientScore(variable: Variable): number {
  const { heading } = variable;
  if (heading.concepts.size === 0 || [...heading.concepts].some((concept) => !NAMING.includes(concept)))
    return 0;
  if (!isWholeOrText(variable) || variable.filled < variable.cells.length / 2) return 0;
  const own = heading.foreign.length === 0;
  const plainly = heading.words.includes("id") || (says(heading, "person") && says(heading, "id"));
  if (
    plainly
      ? roughLevelCount(variable) < Math.min(8, variable.filled / 3)
      : uniqueness(variable) < (own && says(heading, "person", "specimen") ? 0.2 : 0.9)
  )
    return 0;
  // In a matched study, the controls carry the number of their case.
  if (says(heading, "person") && says(heading, "id")) return heading.words[0] === "case" ? 3.5 : 5;
  if (says(heading, "specimen")) return 2;
  if (!own) return says(heading, "id") && uniqueness(variable) > 0.9 ? 1 : 0;
  return says(heading, "id") ? 4 : says(heading, "person") ? 3 : 1;
}

export function findIdentifier({ given, variables, named }: Context): Variable | null {
  if (given.id !== undefined) return given.id === null ? null : named(given.id);
  const scored = variables.map((variable, at) => ({
    variable,
    score: patientScore(variable) || (at === 0 && variable.unnamed && isRowNames(variable, true) ? 0.5 : 0),
  }));
  const likely = scored.filter(({ score }) => score > 0);
  return (
    likely.sort((a, b) => b.score - a.score || naturalOrder(a.variable.name, b.variable.name))[0]?.variable ??
    null
  );
}

/** Whether the heading and the values mark an identifier of anything: a patient, a sample, a centre. */
export function isIdentifier(variable: Variable): boolean {
  const { heading } = variable;
  const labelled =
    /^(ids?|identifier|uuid|barcode|mrn)$/.test(heading.words.at(-1) ?? "") || heading.words[0] === "id";
  const personal = variable.kind === "text" && says(heading, "personal") && heading.foreign.length === 0;
  return (
    personal ||
    (labelled && isWholeOrText(variable) && roughLevelCount(variable) > 2) ||
    patientScore(variable) > 0
  );
}

/** A quick proof that no identifier repeats, which serves most large files: they rise, or are distinct capitals. */
export function isPlainlyUnique(id: Variable): boolean {
  const { texts, length } = id.cells;
  if (texts.length === 1) return onlyRises(id);
  return texts.length === length + 1 && texts.every((text) => text === text.toUpperCase());
}
