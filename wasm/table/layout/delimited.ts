// Bytes of delimited text to rows, a chunk at a time: a large file is longer than a string may be.

import Papa from "papaparse";
import { SurvsvmError } from "../../error.ts";
import type { Layout } from "../../schema/reading.ts";
import { limits } from "../limits.ts";
import { quote } from "../text.ts";
import { evenBlanks, findSeparator } from "./separator.ts";
import type { Source } from "./source.ts";

/** Small, so that a chunk's cells are garbage before the collector would move them. */
const CHUNK_BYTES = 1 << 16;
const HEAD_BYTES = 1 << 20;
const SAMPLE_BYTES = 1 << 13;
/**
 * The stretch that chardet is shown, since it is slow: the one round the first byte beyond ASCII, in whole characters,
 * or a few bytes if there is none. It is shown four times over. Chardet is sure of UTF-8 only from the fourth accented letter, and short of that,
 * a word repeated down a column outscores it as Latin-1.
 */
function encodingSample(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first] < 128) first++;
  const start = Math.max(0, first - (first < bytes.length ? SAMPLE_BYTES : 64)) & ~3;
  const stretch = bytes.subarray(start, start + 2 * SAMPLE_BYTES);
  const length = stretch.findLastIndex((byte) => byte < 128) + 1 || stretch.length;
  return Uint8Array.from({ length: 4 * length }, (_, at) => stretch[at % length]);
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new SurvsvmError(
      "bad_encoding",
      `Text in the encoding ${quote(encoding)} cannot be read. Name another encoding, or save the file as CSV in UTF-8.`,
    );
  }
}

const END = "";

/** The text in pieces, with every line ending in "\n", and then END. */
function* textChunks(bytes: Uint8Array, encoding: string): Generator<string> {
  const decoder = decoderFor(encoding);
  let held = "";
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const text = held + decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true });
    held = text.endsWith("\r") ? "\r" : "";
    yield text.includes("\r") ? (held ? text.slice(0, -1) : text).replace(/\r\n?/g, "\n") : text;
  }
  yield `${decoder.decode()}\n`;
  yield END;
}

function quoteError(row: number): SurvsvmError {
  const message = `Row ${row} has a quotation mark that is not closed at the end of its cell. Close it or remove it.`;
  return new SurvsvmError("bad_quote", message, { row });
}

/** The rows of whole lines, and how much of the text they take. A quoted cell that is still open is left over. */
function completeRows(
  text: string,
  delimiter: string,
  rowsBefore: number,
): { rows: string[][]; done: number } {
  const format = { delimiter, newline: "\n" } as const;
  if (!text.includes('"'))
    return { rows: Papa.parse<string[]>(text, format).data.slice(0, -1), done: text.length };
  const rows: string[][] = [];
  let done = 0;
  Papa.parse<string[]>(text, {
    ...format,
    step({ data, errors, meta }) {
      if (errors.some(({ code }) => code === "InvalidQuotes")) throw quoteError(rowsBefore + rows.length + 1);
      if (errors.length > 0 || done === text.length) return;
      rows.push(data);
      done = meta.cursor;
    },
  });
  return { rows, done };
}

function* splitRows(chunks: Iterable<string>, separator: string): Generator<string[]> {
  let rest = "";
  let count = 0;
  let retryAt = 0;
  for (const chunk of chunks) {
    const pending = rest + chunk;
    // A long row or an open quote is tried again only when the text has grown by half, which keeps the time linear.
    if (
      chunk !== END &&
      (!chunk.includes("\n") || pending.length < retryAt) &&
      pending.length <= limits.rowLength
    ) {
      rest = pending;
      continue;
    }
    const cut = pending.lastIndexOf("\n") + 1;
    const text = evenBlanks(pending.slice(0, cut), separator);
    const { rows, done } = completeRows(text, separator, count);
    count += rows.length;
    rest = text.slice(done) + pending.slice(cut);
    retryAt = 1.5 * rest.length;
    if (rest.length > limits.rowLength) {
      if (done < text.length) throw quoteError(count + 1);
      throw new SurvsvmError("too_large", `Row ${count + 1} is too long to be a row of a table.`, {
        row: count + 1,
      });
    }
    yield* rows;
  }
  if (rest !== "") throw quoteError(count + 1);
}

function countByte(bytes: Uint8Array, byte: number): number {
  let count = 0;
  for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) count++;
  return count;
}

/** Our own files, by the end of their `format`. */
const SAVED_FILES = new Map<string | undefined, string>([
  [
    "recipe",
    "This is a saved recipe, not a table. Open the data first, and then the recipe on the Models step, or with --recipe.",
  ],
  ["model", "This is a saved model, not a table. Open it on the Predict step, or with survsvm predict."],
]);

export async function openDelimited(bytes: Uint8Array, layout: Layout): Promise<Source> {
  const { encoding } = decoderFor(
    layout.encoding ?? String((await import("chardet")).detect(encodingSample(bytes))),
  );
  const head = [...textChunks(bytes.subarray(0, HEAD_BYTES), encoding)].join("");
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what sets other files apart from text
  if ((head.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0) > head.length / 50) {
    throw new SurvsvmError(
      "not_a_table",
      `This is not a table: read as ${encoding}, it is not text. Save the data as CSV or as an .xlsx workbook.`,
    );
  }
  const saved = SAVED_FILES.get(/^\s*\{\s*"format":\s*"survsvm-(\w+)"/.exec(head)?.[1]);
  if (saved) throw new SurvsvmError("not_a_table", saved);
  const separator = layout.separator ?? findSeparator(head);
  return {
    rows: () => splitRows(textChunks(bytes, encoding), separator),
    rowEstimate: (countByte(bytes, 10) || countByte(bytes, 13)) + 1,
    encoding,
    separator,
    sheet: null,
    sheets: [],
    rivalSheets: [],
  };
}
