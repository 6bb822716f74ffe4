// The decimal mark and the order of day and month, as far as the cells prove them.

import type { Reading } from "../../schema/reading.ts";
import type { Table } from "../table.ts";
import { type Cells, COMMA, LONG, TEXT, WHOLE } from "./cells.ts";
import { type DateOrder, dayCounter, parseDate } from "./dates.ts";
import { couldBeGrouped, type DecimalMark, parseNumber } from "./numbers.ts";

/** What one column's cells show, whatever the settings. */
interface Evidence {
  /** The decimal mark, if the column proves just one. */
  proves: DecimalMark | null;
  /** A mark that some cell uses in a way that could be decimal or group thousands, with that cell. */
  ambiguous: { mark: DecimalMark; cell: string } | null;
  /** Cells that are whole numbers, other than 0, without any mark. */
  whole: number;
  /** How many rows hold each of `Cells.texts`. */
  counts: Uint32Array;
}

const evidenceCache = new WeakMap<Cells, Evidence>();

export function evidenceOf(cells: Cells): Evidence {
  const known = evidenceCache.get(cells);
  if (known) return known;
  const { forms, numbers, length, texts } = cells;
  const counts = new Uint32Array(texts.length);
  let [points, commas, whole, doubtful] = [0, 0, 0, -1];
  for (let row = 0; row < length; row++) {
    const form = forms[row];
    if (form === TEXT) counts[cells.code(row)]++;
    else if (form === WHOLE) whole += Number(numbers[row] !== 0);
    else if (couldBeGrouped(numbers[row], (form % COMMA) - WHOLE))
      doubtful = doubtful < 0 || form > COMMA ? row : doubtful;
    else if (form > COMMA) commas++;
    else if (form !== LONG || !Number.isInteger(numbers[row])) points++;
  }
  let ambiguous: Evidence["ambiguous"] =
    doubtful < 0 ? null : { mark: forms[doubtful] > COMMA ? "," : ".", cell: cells.text(doubtful) };
  for (const cell of texts) {
    const number = parseNumber(cell);
    if (number?.proves === ".") points++;
    if (number?.proves === ",") commas++;
    if (number?.ambiguous) ambiguous ??= { mark: number.ambiguous, cell };
  }
  const proves = points > 0 === commas > 0 ? null : points > 0 ? "." : ",";
  const evidence: Evidence = { proves, ambiguous, whole, counts };
  evidenceCache.set(cells, evidence);
  return evidence;
}

export interface Conventions {
  decimal: DecimalMark;
  /** Whether the user or the cells settled the mark. */
  decimalKnown: boolean;
  dateOrder: DateOrder;
  /** The orders that remain possible; more than one needs a question. */
  dateOrders: DateOrder[];
}

const orderCache = new WeakMap<Table, DateOrder[]>();

/** The orders that the file's dates allow, the likeliest first. */
function possibleOrders(table: Table): DateOrder[] {
  const days = dayCounter();
  const only = { dmy: 0, mdy: 0 };
  const valid = { dmy: 0, mdy: 0, ymd: 0 };
  const [firsts, thirds] = [new Set<string>(), new Set<string>()];
  let dotted = true;
  for (const { cells } of table.columns) {
    for (const text of cells.texts) {
      const date = parseDate(text);
      if (!date || date.order) continue;
      const [dmy, mdy, ymd] = (["dmy", "mdy", "ymd"] as const).map((order) =>
        Number(!Number.isNaN(days(date, order))),
      );
      only.dmy += dmy & (1 - mdy);
      only.mdy += mdy & (1 - dmy);
      valid.dmy += dmy;
      valid.mdy += mdy;
      valid.ymd += ymd;
      firsts.add(date.fields[0]);
      thirds.add(date.fields[2]);
      dotted &&= /^\d+\./.test(text);
    }
  }
  const likelier: DateOrder[] = only.mdy > only.dmy ? ["mdy", "dmy"] : ["dmy", "mdy"];
  // With dots, the day comes first wherever they are used.
  const settled = only.dmy > 0 !== only.mdy > 0 || (dotted && only.mdy === 0);
  const orders = settled ? likelier.slice(0, 1) : likelier;
  // Two-digit years may lead too. A cohort has fewer years than days of the month.
  const best = Math.max(valid.dmy, valid.mdy);
  if (valid.ymd > best) return ["ymd"];
  return valid.ymd === best && firsts.size < thirds.size ? ["ymd", ...orders] : orders;
}

export function conventionsOf(table: Table, reading: Reading): Conventions {
  const proved = new Set(table.columns.map(({ cells }) => evidenceOf(cells).proves));
  const workbook = table.layout.sheet !== undefined;
  const fileMark = workbook
    ? "."
    : proved.has(".") === proved.has(",")
      ? undefined
      : proved.has(".")
        ? "."
        : ",";
  const decimal = reading.decimal ?? fileMark;
  const dateOrders = reading.dateOrder
    ? [reading.dateOrder]
    : (orderCache.get(table) ?? possibleOrders(table));
  if (!reading.dateOrder) orderCache.set(table, dateOrders);
  return {
    decimal: decimal ?? (table.layout.separator === ";" && !proved.has(".") ? "," : "."),
    decimalKnown: decimal !== undefined,
    dateOrder: dateOrders[0],
    dateOrders,
  };
}
