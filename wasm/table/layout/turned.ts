// A table with a column for each patient, as expression matrices are saved.

import { SurvsvmError } from "../../error.ts";
import { counted } from "../../words.ts";
import { checkTableSize, limits } from "../limits.ts";
import { tidy } from "../text.ts";
import { Cells } from "../values/cells.ts";
import { namesAnOutcome } from "../words/headings.ts";
import type { Body } from "./body.ts";
import { type Header, isBlank } from "./header.ts";
import { alignHeadings, columnNames } from "./names.ts";
import type { Source } from "./source.ts";

/** Reads each row as a column. Patients are numbered by their columns in the file. */
export function readTurned(source: Source, sample: string[][], { topRow }: Header): Body {
  const [top = [], ...others] = sample.slice(topRow - 1).filter((row) => !row.every(isBlank));
  const first = alignHeadings(top, others);
  const count = first.length - 1;
  const headings: string[] = [];
  const cells: Cells[] = [];
  let line = 0;
  for (const written of source.rows()) {
    if (++line < topRow || written.every(isBlank)) continue;
    const row = cells.length === 0 ? first : written;
    if (!row.slice(count + 1).every(isBlank)) {
      const message = `Row ${line} has ${counted(row.length, "cell")}, but the first row has ${count + 1}.`;
      throw new SurvsvmError("uneven_rows", message, { row: line });
    }
    checkTableSize(count, cells.length + 1);
    headings.push(row[0]);
    cells.push(Cells.of(Array.from({ length: count }, (_, at) => row[at + 1] ?? "")));
  }
  const columns = columnNames(headings, headings.length).map((name, at) => ({
    name,
    unnamed: isBlank(headings[at]),
    subheading: "",
    cells: cells[at],
  }));
  return { columns, lines: Array.from({ length: count }, (_, at) => at + 2), setAside: [], warnings: [] };
}

/** Whether the outcome is named down the first column and not along the top. */
export function seemsTurned({ columns, lines }: Body, sample: string[][]): boolean {
  if (columns.length < 4 || lines.length > limits.columns) return false;
  const labels = columns[0].cells.texts;
  if (labels.length < lines.length * 0.9 || namesAnOutcome(columns.map(({ name }) => name))) return false;
  return namesAnOutcome([...sample.map((row) => tidy(row[0] ?? "")), ...labels]);
}
