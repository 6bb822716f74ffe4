import type { PointStyle } from "chart.js";

/** The colours of a figure, as rgb() text, and its width in CSS pixels. */
export interface Look {
  width: number;
  paper: string;
  ink: string;
  muted: string;
  grid: string;
  series: string[];
}

/** Reads the page's colour tokens for a theme, whichever theme the page is in. */
export function lookOf(theme: "light" | "dark", width: number): Look {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.dataset.theme = theme;
  const colour = (token: string): string => {
    probe.style.color = `var(--${token})`;
    return getComputedStyle(probe).color;
  };
  const [paper, ink, muted, grid] = ["surface", "text", "muted", "grid"].map(colour);
  const series = Array.from({ length: 8 }, (_, index) => colour(`series-${index + 1}`));
  probe.remove();
  return { width, paper, ink, muted, grid, series };
}

/** Fonts that journals accept and that every drawing program has, with the same widths. */
export const fontFamily = "Helvetica, Arial, 'Liberation Sans', sans-serif";

export const isNarrow = (look: Look): boolean => look.width < 460;
export const fontSize = (look: Look): number => (isNarrow(look) ? 12 : 13);

export interface Pen {
  colour: string;
  dash: number[];
  shape: PointStyle;
}

const dashes = [[], [9, 3], [3, 2.5], [12, 3, 3, 3], [16, 4], [5, 3]];
const shapes: PointStyle[] = ["circle", "rect", "triangle", "rectRot"];

/** Series differ in dash and marker as well as colour, so that they survive printing in grey. */
export function penOf(look: Look, series: number): Pen {
  return {
    colour: look.series[series % look.series.length],
    dash: dashes[series % dashes.length],
    shape: shapes[series % shapes.length],
  };
}

const coolToWarm = [[0], [0, 1], [0, 7, 1], [0, 5, 4, 1], [0, 5, 7, 4, 1]];

/** The pen of one of a few series that run from low risk to high, so that colour follows their order. */
export const penByRisk = (rank: number, count: number): number => coolToWarm[count - 1]?.[rank] ?? rank;

const channels = (colour: string): number[] => (colour.match(/\d+/g) ?? []).map(Number);

export const translucent = (colour: string, opacity: number): string =>
  `rgba(${channels(colour).join(",")},${opacity})`;

/** The colour `share` of the way from the paper to the first series. */
export function shade(look: Look, share: number): string {
  const [low, high] = [look.paper, look.series[0]].map(channels);
  return `rgb(${low.map((start, i) => Math.round(start + share * (high[i] - start))).join(",")})`;
}
