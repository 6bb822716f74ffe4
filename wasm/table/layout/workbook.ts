// An .xlsx workbook to rows. Loaded only when a workbook is opened.
import { strFromU8, unzipSync } from "fflate";
import readWorkbook, { type Row, type Sheet } from "read-excel-file/universal";
import { SurvsvmError } from "../../error.ts";
import type { Layout } from "../../schema/reading.ts";
import { listed } from "../../words.ts";
import { checkLimit } from "../limits.ts";
import { quote } from "../text.ts";
import { namesAnOutcome } from "../words/headings.ts";
import type { Source } from "./source.ts";

function cellText(cell: Row[number]): string {
  if (cell instanceof Date) return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  return String(cell ?? "");
}

/** The sheets that may hold the cohort, the largest first: those that name an outcome, if any does. */
function likelySheets(sheets: Sheet[]): Sheet[] {
  const size = ({ data }: Sheet) => data.length * (data[0]?.length ?? 0);
  const filled = sheets.filter((sheet) => size(sheet) > 0).sort((a, b) => size(b) - size(a));
  const named = filled.filter(({ data }) =>
    data.slice(0, 30).some((row) => namesAnOutcome(row.map(cellText))),
  );
  return named.length > 0 ? named : filled;
}

/**
 * Refuses a workbook that is too large before it is parsed. A small file can unpack to a great deal, and the
 * parser fills the whole rectangle up to the furthest cell that has a value.
 */
function checkExtent(bytes: Uint8Array): void {
  let unpacked = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith(".xml")) unpacked += originalSize;
      checkLimit("workbookBytes", unpacked, "Save the sheet as CSV, which may be larger.");
      return /worksheets\/[^/]*\.xml$/.test(name);
    },
  });
  let cells = 0;
  for (const xml of Object.values(sheets)) {
    let [rows, last] = [0, ""];
    for (const [, letters, row] of strFromU8(xml).matchAll(/c r="([A-Z]+)(\d+)"[^<>/]*>/g)) {
      rows = Math.max(rows, Number(row));
      if (letters.length > last.length || (letters.length === last.length && letters > last)) last = letters;
    }
    cells += rows * [...last].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0);
    checkLimit(
      "cells",
      cells,
      `A sheet reaches to row ${rows} and column ${last}: delete what lies outside the table.`,
    );
  }
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkExtent(bytes);
    return await readWorkbook(bytes);
  } catch (error) {
    if (error instanceof SurvsvmError) throw error;
    throw new SurvsvmError(
      "bad_workbook",
      "This file cannot be opened as an .xlsx workbook. It may be damaged, locked by a password or in another format. Save it again as .xlsx or CSV.",
    );
  }
}

export async function openWorkbook(bytes: Uint8Array, layout: Layout): Promise<Source> {
  const sheets = await readSheets(bytes);
  const names = sheets.map(({ sheet }) => sheet);
  const likely =
    layout.sheet === undefined ? likelySheets(sheets) : sheets.filter(({ sheet }) => sheet === layout.sheet);
  if (likely.length === 0 && layout.sheet !== undefined) {
    throw new SurvsvmError(
      "unknown_sheet",
      `There is no sheet ${quote(layout.sheet)}. The workbook has ${listed(names, quote, 12)}.`,
    );
  }
  const { sheet, data } = likely[0] ?? { sheet: null, data: [] };
  return {
    *rows() {
      for (const row of data) yield row.map(cellText);
    },
    rowEstimate: data.length,
    encoding: null,
    separator: null,
    sheet,
    sheets: names,
    rivalSheets: likely.slice(1).map((rival) => rival.sheet),
  };
}
