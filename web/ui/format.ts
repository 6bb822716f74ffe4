// Numbers as text, the same in every browser language. A value that is not defined shows as a dash.
type Maybe = number | null | undefined;

const isNumber = (value: Maybe): value is number => Number.isFinite(value);
const shown = (value: Maybe, show: (value: number) => string): string =>
  isNumber(value)
    ? show(value)
        .replace(/^-(?=[0.%]*$)/, "")
        .replace("-", "−")
    : "–";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const threeFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const formatCount = (value: Maybe): string => shown(value, whole.format);

export const formatFixed = (value: Maybe, decimals = 3): string => shown(value, (x) => x.toFixed(decimals));

export const formatPercent = (share: Maybe, decimals = 0): string =>
  shown(share, (x) => `${(100 * x).toFixed(decimals)}%`);

/** Three significant figures, or all of the whole part. */
export const formatNumber = (value: Maybe): string =>
  shown(value, (x) => {
    const size = Math.abs(x);
    if (size >= 1e9 || (size > 0 && size < 1e-4)) return x.toExponential(2);
    return (size >= 1000 ? whole : threeFigures).format(x);
  });

export const formatP = (p: Maybe): string => shown(p, (x) => (x < 0.001 ? "< 0.001" : x.toFixed(3)));

/** "1 row", "2,000 rows". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** A rough length of time, as fits an estimate. */
export function formatDuration(seconds: number): string {
  if (seconds < 10) return "a few seconds";
  if (seconds < 55) return `about ${Math.round(seconds / 5) * 5} seconds`;
  if (seconds < 5400) return `about ${counted(Math.round(seconds / 60), "minute")}`;
  return `about ${Math.round(seconds / 3600)} hours`;
}

/** The words to show for something thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
