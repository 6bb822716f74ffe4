// The lab's pictures are SVG rather than Chart.js, since their patients are controls that can be moved.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { roundTicks, tickText } from "../../charts/drawing/axes.ts";
import { useWidth } from "../../charts/width.ts";
import "./views.css";

export interface Range {
  title: string;
  /** At the left or the bottom, and at the other end. */
  from: number;
  to: number;
  /** By default, round values. */
  ticks?: number[];
  /** For an axis that counts. */
  whole?: boolean;
}

/** From a value to pixels, and back. */
export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
}

export interface Scales {
  x: Scale;
  y: Scale;
  /** The right-hand axis if there is one, and otherwise `y`. */
  right: Scale;
}

interface PlaneProps {
  /** What the picture shows, for someone who cannot see it. */
  description: string;
  x: Range;
  y: Range;
  right?: Range;
  children(scales: Scales): ComponentChildren;
  /** Elements laid over the picture. */
  overlay?(scales: Scales): ComponentChildren;
}

/** Keeps a marker at the end of a range clear of the frame. */
const inset = 8;

function scaleOf({ from, to }: Range, start: number, stop: number): Scale {
  const slope = (stop - start) / (to - from);
  return Object.assign((value: number) => start + slope * (value - from), {
    invert: (pixel: number) => from + (pixel - start) / slope,
  });
}

function ticksOf({ from, to, ticks, whole }: Range): { value: number; text: string }[] {
  const round = roundTicks(Math.min(from, to), Math.max(from, to), 6, [1, 2, 5, 10]);
  const values = ticks ?? (whole ? round.filter(Number.isInteger) : round);
  return values.map((value) => ({ value, text: tickText(value, values) }));
}

/** Straight lines, each [x0, y0, x1, y1], as the outline of one path. */
export const segments = (lines: number[][]): string =>
  lines
    .map(([x0, y0, x1, y1]) => `M${x0.toFixed(1)} ${y0.toFixed(1)}L${x1.toFixed(1)} ${y1.toFixed(1)}`)
    .join("");

export const polyline = (points: number[][]): string =>
  points.map(([x, y], i) => `${i === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** Dots are lines of no length with round ends, so that thousands make one element. */
export const dots = (points: number[][]): string => segments(points.map(([x, y]) => [x, y, x, y]));

function Upright(props: { range: Range; scale: Scale; edge: number; side: 1 | -1 }): JSX.Element {
  const { range, scale, edge, side } = props;
  const middle = scale((range.from + range.to) / 2);
  return (
    <g>
      {ticksOf(range).map(({ value, text }) => (
        <text
          key={value}
          class="tick"
          x={edge + 5 * side}
          y={scale(value) + 4}
          text-anchor={side < 0 ? "end" : "start"}
        >
          {text}
        </text>
      ))}
      <text transform={`translate(${edge + 36 * side} ${middle}) rotate(${90 * side})`} text-anchor="middle">
        {range.title}
      </text>
    </g>
  );
}

export function Plane({ description, x, y, right, children, overlay }: PlaneProps): JSX.Element {
  const [holder, width] = useWidth<HTMLDivElement>();
  const clip = useId();
  // The style sheet sets the height, which changes only when the width does.
  const height = holder.current?.clientHeight ?? 0;
  const frame = { x: 48, y: 1, width: width - (right ? 97 : 49), height: height - 41 };
  const [east, south] = [frame.x + frame.width, frame.y + frame.height];
  const upright = (range: Range): Scale => scaleOf(range, south - inset, frame.y + inset);
  const scales = { x: scaleOf(x, frame.x + inset, east - inset), y: upright(y), right: upright(right ?? y) };
  const grid = [
    ...ticksOf(x).map(({ value }) => [scales.x(value), frame.y, scales.x(value), south]),
    ...ticksOf(y).map(({ value }) => [frame.x, scales.y(value), east, scales.y(value)]),
  ];
  return (
    <div ref={holder} class="plane">
      {frame.width > 2 * inset && (
        <>
          <svg width={width} height={height} role="img" aria-label={description}>
            <clipPath id={clip}>
              <rect {...frame} />
            </clipPath>
            <path class="grid" d={segments(grid)} />
            <g clip-path={`url(#${clip})`}>{children(scales)}</g>
            <rect class="frame" {...frame} />
            {ticksOf(x).map(({ value, text }) => (
              <text key={value} class="tick" x={scales.x(value)} y={south + 16} text-anchor="middle">
                {text}
              </text>
            ))}
            <text x={frame.x + frame.width / 2} y={south + 34} text-anchor="middle">
              {x.title}
            </text>
            <Upright range={y} scale={scales.y} edge={frame.x} side={-1} />
            {right && <Upright range={right} scale={scales.right} edge={east} side={1} />}
          </svg>
          {overlay?.(scales)}
        </>
      )}
    </div>
  );
}
