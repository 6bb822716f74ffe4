import type { ChartConfiguration } from "chart.js";
import type { Look } from "./drawing/look.ts";

export type Cell = string | number | null;

/** A figure as a value: what it says, how to draw it at a given size, and the numbers behind it. */
export interface Plot {
  /** Heads the figure on screen and names its files. */
  title: string;
  /** What the figure shows, for someone who cannot see it. */
  description: string;
  /** How to read it; shown beneath. */
  note?: string;
  draw(look: Look): Drawing;
  columns: string[];
  /** Lazy, since a curve can have a step for every patient. */
  rows(): Iterable<Cell[]>;
}

export interface Drawing {
  /** At most the width of the look. */
  width: number;
  height: number;
  config: ChartConfiguration<"line", { x: number; y: number }[]>;
}
