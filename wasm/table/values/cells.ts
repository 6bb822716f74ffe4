// One column as the file has it, in 9 to 13 bytes a cell. A plain decimal is kept as its value and its form,
// from which its text can be written again; any other cell is a position in a list of distinct texts.
import { tidy } from "../text.ts";

/** Forms: TEXT, or 1 + the number of decimals (LONG if the text has more than a double keeps), plus COMMA. */
export const TEXT = 0;
export const WHOLE = 1;
export const LONG = 31;
export const COMMA = 32;

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const LONG_DECIMAL = /^-?(\d+[.,]\d+|\d+([.,]\d+)?e[+-]?\d{1,3})$/i;

export class Cells {
  length = 0;
  /** Each plain decimal, with its mark taken as the decimal mark; NaN for text. */
  numbers: Float64Array;
  forms: Uint8Array;
  /** The distinct texts, the empty one first. */
  readonly texts = [""];
  #codes: Uint32Array | null = null;
  #positions: Map<string, number> | null = null;

  constructor(capacity: number) {
    this.numbers = new Float64Array(capacity);
    this.forms = new Uint8Array(capacity);
  }

  static of(texts: string[]): Cells {
    const cells = new Cells(texts.length);
    for (const text of texts) cells.push(text);
    cells.close(texts.length);
    return cells;
  }

  push(text: string): void {
    if (this.length === this.forms.length) this.#resize(Math.ceil(this.length * 1.5) + 16);
    if (!this.#storeDecimal(text)) this.#storeText(text);
    this.length++;
  }

  /** Ends the column at `length` cells. */
  close(length: number): void {
    this.length = length;
    this.numbers = this.numbers.subarray(0, length);
    this.#positions = null;
  }

  /** The position in `texts` of a cell whose form is TEXT. */
  code(row: number): number {
    return this.#codes ? this.#codes[row] : 0;
  }

  text(row: number): string {
    const form = this.forms[row];
    if (form === TEXT) return this.texts[this.code(row)];
    const value = this.numbers[row];
    const text = form % COMMA === LONG ? String(value) : value.toFixed((form % COMMA) - WHOLE);
    return form > COMMA ? text.replace(".", ",") : text;
  }

  /** The hot loop of reading. Up to 15 digits over a power of ten round exactly as `Number` does. */
  #storeDecimal(text: string): boolean {
    const end = text.length;
    const start = end > 1 && text.charCodeAt(0) === 45 ? 1 : 0;
    let digits = 0;
    let mark = -1;
    let at = start;
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
      else if ((code === 46 || code === 44) && mark < 0) mark = at;
      else break;
    }
    // A leading zero is part of an identifier.
    const padded = (mark < 0 ? at : mark) - start > 1 && text.charCodeAt(start) === 48;
    if (at === start || mark === end - 1 || padded) return false;
    const comma = mark >= 0 && text.charCodeAt(mark) === 44 ? COMMA : 0;
    if (at === end && end - start <= (mark < 0 ? 15 : 16)) {
      const decimals = mark < 0 ? 0 : end - mark - 1;
      this.numbers[this.length] = (start ? -digits : digits) / POWERS_OF_TEN[decimals];
      this.forms[this.length] = WHOLE + decimals + comma;
      return true;
    }
    const value = LONG_DECIMAL.test(text) ? Number(comma ? text.replace(",", ".") : text) : Number.NaN;
    if (!Number.isFinite(value)) return false;
    this.numbers[this.length] = value;
    this.forms[this.length] = LONG + comma;
    return true;
  }

  #storeText(raw: string): void {
    let code = raw === "" ? 0 : this.#positions?.get(raw);
    if (code === undefined) {
      const text = tidy(raw);
      if (text !== raw && this.#storeDecimal(text)) return;
      this.#positions ??= new Map([["", 0]]);
      code = this.#positions.get(text) ?? this.texts.push(text) - 1;
      this.#positions.set(raw, code);
      if (text !== raw) this.#positions.set(text, code);
    }
    this.numbers[this.length] = Number.NaN;
    if (code === 0) return;
    this.#codes ??= new Uint32Array(this.forms.length);
    this.#codes[this.length] = code;
  }

  #resize(capacity: number): void {
    const copy = <Typed extends Float64Array | Uint32Array | Uint8Array>(from: Typed, to: Typed) => {
      to.set(from);
      return to;
    };
    this.numbers = copy(this.numbers, new Float64Array(capacity));
    this.forms = copy(this.forms, new Uint8Array(capacity));
    if (this.#codes) this.#codes = copy(this.#codes, new Uint32Array(capacity));
  }
}
