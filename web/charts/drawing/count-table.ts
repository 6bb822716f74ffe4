// The counts beneath a survival curve. They share its canvas and its axis, so they cannot drift from it.
import { formatCount } from "../../ui/format.ts";
import { type Numbers, shorten } from "./axes.ts";
import { type Sheet, strokeSegments, type TextStyle } from "./frame.ts";
import { fontSize, isNarrow, type Look, type Pen } from "./look.ts";

export interface CountBlock {
  /** Left out when there is one group. */
  heading?: string;
  /** A sample of the group's line stands before the heading, or before a row that is a whole group. */
  pen?: Pen;
  rows: { label: string; counts: Numbers; pen?: Pen }[];
}

interface CountTable {
  /** The times that have room for a column. */
  ticks: number[];
  height: number;
  /** Room needed to the left of the plot. */
  margin: number;
  draw(sheet: Sheet): void;
}

const lineHeight = 17;
const blockGap = 7;

const indent = (pen?: Pen): number => (pen ? 37 : 3);

export function countTable(look: Look, times: Float64Array, end: number, blocks: CountBlock[]): CountTable {
  const letter = 0.56 * fontSize(look);
  const rows = blocks.flatMap((block) => block.rows);
  const widest =
    letter * Math.max(...rows.flatMap((row) => Array.from(row.counts, (n) => formatCount(n).length)));
  // On a phone the legend has to name the groups, or the plot would have no room.
  const labelOf = ({ label, pen }: (typeof rows)[number]): string =>
    pen && isNarrow(look) ? "" : shorten(label, 20);
  const margin =
    Math.max(...rows.map((row) => indent(row.pen) + 0.9 * letter * labelOf(row).length)) + widest / 2 + 19;
  const leastGap =
    (end * (Math.max(widest, letter * formatCount(end).length) + 8)) / (look.width - margin - 16);
  const shown: number[] = [];
  for (const [column, time] of times.entries()) {
    if (shown.length === 0 || time - times[shown[shown.length - 1]] >= leastGap) shown.push(column);
  }
  const lines = rows.length + blocks.filter((block) => block.heading !== undefined).length;
  return {
    ticks: shown.map((column) => times[column]),
    height: lines * lineHeight + blocks.length * blockGap + 3,
    margin,
    draw(sheet) {
      let y = sheet.foot - lineHeight / 2;
      function begin(words: string, pen: Pen | undefined, style: TextStyle): void {
        y += lineHeight;
        if (pen) strokeSegments(sheet, [[3, y, 31, y]], pen.colour, 2, pen.dash);
        sheet.text(words, indent(pen), y, style);
      }
      for (const { heading, pen, rows } of blocks) {
        y += blockGap;
        if (heading !== undefined)
          begin(shorten(heading, Math.floor((look.width - 40) / letter)), pen, { bold: true });
        for (const [index, row] of rows.entries()) {
          const colour = index === 0 || row.pen ? look.ink : look.muted;
          begin(labelOf(row), row.pen, { colour });
          for (const column of shown) {
            const text = formatCount(row.counts[column]);
            const x = Math.min(sheet.x(times[column]), look.width - (letter * text.length) / 2);
            sheet.text(text, x, y, { align: "center", colour });
          }
        }
      }
    },
  };
}
