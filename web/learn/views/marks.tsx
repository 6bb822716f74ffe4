// The symbols of the lab's pictures, and their key. Each differs in shape as well as colour.
import type { JSX } from "preact";
import { end, type Patient, reach, type Status } from "../lab/patients.ts";
import type { Range } from "./plane.tsx";

export const featureRange = (title: string): Range => ({ title, from: -reach, to: reach });
export const timeRange = (title = "Time (months)"): Range => ({
  title,
  from: 0,
  to: end,
  ticks: [0, 6, 12, 18, 24],
});

type Shape = Status | "free" | "unknown";

const circle = (radius: number): string =>
  `M0 ${-radius}a${radius} ${radius} 0 1 0 0 ${2 * radius}a${radius} ${radius} 0 1 0 0 ${-2 * radius}`;

/** A censored patient is a triangle that points to where the event lies. */
const outlines: Record<Shape, string> = {
  event: circle(4.75),
  right: "M0 -5.5L5 3.5H-5Z",
  left: "M0 5.5L5 -3.5H-5Z",
  free: "M-4.25 -4.25h8.5v8.5h-8.5Z",
  unknown: circle(6),
};

function wedge(share: number): string {
  const angle = 2 * Math.PI * Math.min(share, 0.999);
  return `M0 0V-6A6 6 0 ${share > 0.5 ? 1 : 0} 1 ${6 * Math.sin(angle)} ${-6 * Math.cos(angle)}Z`;
}

interface MarkProps {
  shape: Shape;
  x: number;
  y: number;
  /** How much of an unknown patient's circle is filled. */
  share?: number;
  support?: boolean;
  /** For a picture in which time runs to the right. */
  sideways?: boolean;
}

export function Mark({ shape, x, y, share, support, sideways }: MarkProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})${sideways ? " rotate(90)" : ""}`}>
      {support && <circle class="support" r={9} />}
      <path class={`mark ${shape}`} d={outlines[shape]} />
      {shape === "unknown" && share !== undefined && <path class="wedge" d={wedge(share)} />}
    </g>
  );
}

type Stroke = "fitted" | "truth" | "margin" | "slack" | "pair" | "pair chosen" | "band" | "ring" | "arrow";
export type KeyEntry = [sample: Shape | Stroke | "support" | "weighted" | "unseen", text: string];

const statusEntries: [Status, string][] = [
  ["event", "Event"],
  ["right", "Censored: event later"],
  ["left", "Left-censored: event earlier"],
];

/** For the kinds of patient that a picture has. */
export const statusKey = (patients: Patient[]): KeyEntry[] =>
  statusEntries.filter(([kind]) => patients.some(({ status }) => status === kind));

function Sample({ of, sideways }: { of: KeyEntry[0]; sideways?: boolean }): JSX.Element {
  if (of === "support") return <circle class="support" cx={10} cy={10} r={8} />;
  if (of === "weighted") return <Mark shape="unknown" x={10} y={10} share={0.7} />;
  if (of === "unseen") return <path class="unseen" d="M6 13h0M10 7h0M15 12h0" />;
  if (of in outlines) return <Mark shape={of as Shape} x={10} y={10} sideways={sideways} />;
  return <path class={of} d="M1 10H19" />;
}

export function Key({
  entries,
  sideways,
}: {
  entries: (KeyEntry | false)[];
  sideways?: boolean;
}): JSX.Element {
  return (
    <ul class="key">
      {entries
        .filter((entry) => entry !== false)
        .map(([sample, text]) => (
          <li key={text}>
            <svg width={20} height={20} aria-hidden="true">
              <Sample of={sample} sideways={sideways} />
            </svg>
            {text}
          </li>
        ))}
    </ul>
  );
}

/** A patient's class at the horizon, from the core's label. */
export const shapeOfLabel = (label: number): Shape => (label > 0 ? "event" : label < 0 ? "free" : "unknown");
