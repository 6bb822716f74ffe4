// Numbers as text, the same in every browser language. A value that is not defined shows as a dash.
import { counted, formatCount as wholeNumber } from "../../wasm/words.ts";

type Maybe = number | null | undefined;

const isNumber = (value: Maybe): value is number => Number.isFinite(value);
const shown = (value: Maybe, show: (value: number) => string): string =>
  isNumber(value)
    ? show(value)
        .replace(/^-(?=[0.%]*$)/, "")
        .replaceAll("-", "−")
    : "–";

const threeFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const formatCount = (value: Maybe): string => shown(value, wholeNumber);

export const formatFixed = (value: Maybe, decimals = 3): string => shown(value, (x) => x.toFixed(decimals));

export const formatPercent = (share: Maybe, decimals = 0): string =>
  shown(share, (x) => `${(100 * x).toFixed(decimals)}%`);

/** Three significant figures, or all of the whole part. */
export const formatNumber = (value: Maybe): string =>
  shown(value, (x) => {
    const size = Math.abs(x);
    if (size >= 1e9 || (size > 0 && size < 1e-4)) return x.toExponential(2);
    return size >= 1000 ? wholeNumber(x) : threeFigures.format(x);
  });

/** Three significant figures with their zeros, so that a column of them shows one precision. */
export const formatFigures = (value: Maybe): string =>
  isNumber(value) && Math.abs(value) >= 1e-4 && Math.abs(value) < 100
    ? shown(value, (x) => x.toPrecision(3))
    : formatNumber(value);

export const formatP = (p: Maybe): string => shown(p, (x) => (x < 0.001 ? "< 0.001" : x.toFixed(3)));

/** "p = 0.012" or "p < 0.001". */
export const statedP = (p: number): string => `p ${p < 0.001 ? "" : "= "}${formatP(p)}`;

export interface Range {
  lower: Maybe;
  upper: Maybe;
}

export const formatRange = (
  { lower, upper }: Range,
  format: (value: Maybe) => string = formatFixed,
): string => `${format(lower)} to ${format(upper)}`;

/** For a ratio with this interval. One per unit of a finely measured column needs more decimals to differ from 1. */
export function ratioFormat({ lower, upper }: Range): (ratio: Maybe) => string {
  const decimals = Math.min(6, Math.ceil(-Math.log10(Number(upper) - Number(lower))) + 1);
  return (ratio) => {
    if (ratio != null && ratio >= Number.MAX_VALUE) return "∞";
    if (decimals > 2) return formatFixed(ratio, decimals);
    if (ratio == null || ratio < 0.001 || ratio >= 100) return formatNumber(ratio);
    return ratio < 0.1 ? ratio.toPrecision(2) : formatFixed(ratio, 2);
  };
}

/** "365 days", or the bare number if the unit is not known. */
export const formatTime = (time: Maybe, unit: string | null): string =>
  isNumber(time) ? `${formatNumber(time)} ${unit ?? ""}`.trim() : "not reached";

/** After "at" or "by": "365 days", or "time 365" if the unit is not known. */
export const formatMoment = (time: Maybe, unit?: string | null): string =>
  unit ? `${formatNumber(time)} ${time === 1 ? unit.replace(/s$/, "") : unit}` : `time ${formatNumber(time)}`;

/** Joins the sentences that apply. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

/** A rough length of time, as fits an estimate. */
export function formatDuration(seconds: number): string {
  if (seconds < 10) return "a few seconds";
  if (seconds < 55) return `about ${Math.round(seconds / 5) * 5} seconds`;
  if (seconds < 5400) return `about ${counted(Math.round(seconds / 60), "minute")}`;
  return `about ${Math.round(seconds / 3600)} hours`;
}

/** The words to show for something thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
