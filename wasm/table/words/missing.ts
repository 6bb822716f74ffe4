// The ways in which a cell says "no value".
import { wordSet } from "../text.ts";

const MISSING = wordSet(`
  na, n/a, nan, nat, null, missing, unknown, unk, blank, blanks, not available, not applicable, not evaluated,
  not reported, not known, not recorded, not done, not assessed, not specified, no data, undefined,
  ka, keine angabe, unbekannt, fehlt, inconnu, manquant, desconocido, sconosciuto, onbekend,
  #n/a, #nv, #null!, #div/0!, #value!, #ref!, #num!, #name?`);

/** Whether the cell says "no value" in any kind of column. */
export function isMissingMark(text: string): boolean {
  if (text.length > 24 || /[1-9]/.test(text)) return false;
  // Dots, question marks and runs of dashes; the lettered missing values of Stata and SAS.
  if (/^'?([.?]*|[-–—_]{2,}|\\N|\.[a-z])$/i.test(text)) return true;
  return MISSING.has(
    text
      .toLowerCase()
      .replace(/[[\]()<>.']/g, "")
      .replaceAll("_", " ")
      .trim(),
  );
}

/** Whether the cell says "no value" among numbers or dates, though it could name a category. */
export function isWeakMissingMark(text: string): boolean {
  return /^('?[-–—*/]|none|nil|n\.?[dr]\.?)$/i.test(text);
}
