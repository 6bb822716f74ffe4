// A file to named columns of cells. What the cells mean is decided later, so most settings need no second reading.

import { SurvsvmError } from "../error.ts";
import type { Layout } from "../schema/reading.ts";
import type { Question } from "./interpretation.ts";
import type { Body } from "./layout/body.ts";
import { openDelimited } from "./layout/delimited.ts";
import { findHeader, sampleRows } from "./layout/header.ts";
import { layoutQuestions } from "./layout/questions.ts";
import type { Source } from "./layout/source.ts";
import { likelyGroups, stacked } from "./layout/stacked.ts";
import { readTurned, seemsTurned } from "./layout/turned.ts";
import { readUpright } from "./layout/upright.ts";
import { checkFileSize } from "./limits.ts";

export interface Table extends Body {
  /** The layout as it was given or found. */
  layout: Layout;
  sheets: string[];
  questions: Question[];
}

async function openSource(bytes: Uint8Array, layout: Layout): Promise<Source> {
  // The signatures of a zip archive, and of the container of .xls and of locked workbooks.
  const signature = bytes.subarray(0, 4).join();
  if (signature !== "80,75,3,4" && signature !== "208,207,17,224") return openDelimited(bytes, layout);
  return (await import("./layout/workbook.ts")).openWorkbook(bytes, layout);
}

/** Reads delimited text or an .xlsx workbook. Any part of the layout that is not given is found from the file. */
export async function readTable(file: Uint8Array | string, given: Layout = {}): Promise<Table> {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new SurvsvmError("empty_file", "The file is empty.");
  const source = await openSource(bytes, typeof file === "string" ? { ...given, encoding: "utf-8" } : given);
  const sample = sampleRows(source, given);
  const header = findHeader(sample, given);
  const size = source.sheet === null ? bytes.length : Number.POSITIVE_INFINITY;
  const upright = given.transpose ? null : readUpright(source, sample, header, size);
  const turned = upright !== null && given.transpose === undefined && seemsTurned(upright, sample);
  const body = upright && !turned ? upright : readTurned(source, sample, header);
  if (body.lines.length <= body.setAside.length / 2) {
    const [fault] = body.setAside;
    const cause = fault
      ? `Row ${fault.row} does not fit. ${fault.reason}`
      : "It has no rows of data below the first.";
    throw new SurvsvmError("not_a_table", `This is not a table with a row for each patient. ${cause}`, {
      row: fault?.row,
    });
  }
  const groups = given.stack === undefined ? likelyGroups(body) : [];
  const stack = given.stack ?? groups.length > 0;
  const layout = {
    encoding: source.encoding ?? undefined,
    sheet: source.sheet ?? undefined,
    separator: source.separator ?? undefined,
    headerRow: header.headerRow,
    dataRow: header.dataRow,
    transpose: body !== upright,
    stack,
  };
  return {
    ...(stack ? stacked(body) : body),
    layout,
    sheets: source.sheets,
    questions: layoutQuestions(source, turned, groups),
  };
}
