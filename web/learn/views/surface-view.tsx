// Two features, and the score over their plane: the picture for the classifiers.
import { contours } from "d3-contour";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Experiment, type Fit, gridLine, supportRows } from "../lab/experiment.ts";
import { Handles } from "./handles.tsx";
import { featureRange, Key, type KeyEntry, Mark, shapeOfLabel, statusKey } from "./marks.tsx";
import { dots, Plane, polyline, type Scales, segments } from "./plane.tsx";
import type { ViewProps } from "./time-view.tsx";

interface LayerProps {
  experiment: Experiment;
  fit: Fit;
  scales: Scales;
}

/** Each level adds a translucent layer, so the shade deepens with the size of the score. */
const levels = [0, 0.25, 0.5, 0.75, 1, 1.5, 2];

/** The edge of the region where `values`, given on the grid, reach `level`. */
function outline({ settings }: Experiment, { x, y }: Scales, values: Float64Array, level: number): string {
  const line = gridLine(settings);
  // The tracer puts the first value at the middle of the first cell.
  const feature = (cell: number): number => line[0] + (cell - 0.5) * (line[1] - line[0]);
  const { coordinates } = contours()
    .size([line.length, line.length])
    .contour([...values], level);
  return coordinates
    .flat()
    .map((ring) => polyline(ring.map(([across, up]) => [x(feature(across)), y(feature(up))])))
    .join("");
}

function Surface({ experiment, fit: { grid }, scales }: LayerProps): JSX.Element {
  // A drag draws the patients more often than the fit changes, and tracing is most of the work.
  const [above, below] = useMemo(
    () =>
      [grid.risk, grid.risk.map((risk) => -risk)].map((scores) =>
        levels.map((level) => outline(experiment, scales, scores, level)),
      ),
    [grid, scales.x(0), scales.y(0)],
  );
  const margin = levels.indexOf(1);
  return (
    <>
      {levels.map((level, index) => (
        <g key={level}>
          <path class="shade event" d={above[index]} />
          <path class="shade free" d={below[index]} />
        </g>
      ))}
      <path class="margin" d={above[margin] + below[margin]} />
      <path class="fitted" d={above[0]} />
    </>
  );
}

/** Around each censored patient: the neighbourhood that is averaged over, or the gradient as an arrow. */
function Invariances({ experiment: { patients, settings }, fit, scales: { x, y } }: LayerProps): JSX.Element {
  const byRow = new Map<number, number[]>();
  for (const { kind, row, value } of fit.terms) {
    if (kind === "invariance") byRow.set(row, [...(byRow.get(row) ?? []), value]);
  }
  const radius = settings.neighbourhood;
  return (
    <>
      {[...byRow].map(([row, [across, up]]) => {
        const [a, b] = patients[row].x;
        if (settings.invariance === "averaging") {
          return (
            <ellipse key={row} class="ring" cx={x(a)} cy={y(b)} rx={x(radius) - x(0)} ry={y(0) - y(radius)} />
          );
        }
        const tip = [x(a + 0.2 * across), y(b + 0.2 * up)];
        const angle = Math.atan2(y(b) - tip[1], x(a) - tip[0]);
        const barb = Math.min(6, Math.hypot(x(a) - tip[0], y(b) - tip[1]));
        const barbs = [-0.5, 0.5].map((turn) => [
          ...tip,
          tip[0] + barb * Math.cos(angle + turn),
          tip[1] + barb * Math.sin(angle + turn),
        ]);
        return <path key={row} class="arrow" d={segments([[x(a), y(b), ...tip], ...barbs])} />;
      })}
    </>
  );
}

function fitKey({ settings: { model, invariance } }: Experiment): (KeyEntry | false)[] {
  return [
    ["event", "Event by τ"],
    ["free", "Event-free"],
    model === "insvm"
      ? ["unknown", "Censored before τ"]
      : ["weighted", "Censored before τ, filled to weight q"],
    model === "insvm" && (invariance === "gradient" ? ["arrow", "Gradient"] : ["ring", "Neighbourhood"]),
    ["support", "Support vector"],
    ["fitted", "Boundary"],
    ["margin", "Margins"],
  ];
}

export function SurfaceView({ experiment, editor }: ViewProps): JSX.Element {
  const { fit, test, settings } = experiment;
  const support = fit ? supportRows(fit) : new Set();
  const weighted = settings.model !== "insvm";
  const unseen = ({ x, y }: Scales, early: boolean): string =>
    dots(test.filter(({ time }) => time <= settings.horizon === early).map(({ x: [a, b] }) => [x(a), y(b)]));
  return (
    <>
      <Plane
        description={`${editor.patients.length} patients by their two features, with the fitted boundary and margins.`}
        x={featureRange("First feature")}
        y={featureRange("Second feature")}
        overlay={({ x, y }) => (
          <Handles
            editor={editor}
            locate={(patient) => [x(patient.x[0]), y(patient.x[1])]}
            place={(patient, at) => ({ ...patient, x: [x.invert(at[0]), y.invert(at[1])] })}
          />
        )}
      >
        {(scales) => (
          <>
            {fit && <Surface {...{ experiment, fit, scales }} />}
            <path class="truth" d={outline(experiment, scales, experiment.truth, settings.horizon)} />
            {settings.showTest && <path class="unseen event" d={unseen(scales, true)} />}
            {settings.showTest && <path class="unseen free" d={unseen(scales, false)} />}
            {fit && <Invariances {...{ experiment, fit, scales }} />}
            {editor.patients.map(({ x: [a, b], status }, row) => (
              <Mark
                key={row}
                shape={fit?.labels[row] === undefined ? status : shapeOfLabel(fit.labels[row])}
                x={scales.x(a)}
                y={scales.y(b)}
                share={weighted ? fit?.weights[row] : undefined}
                support={support.has(row)}
              />
            ))}
          </>
        )}
      </Plane>
      <Key
        entries={[
          ...(fit ? fitKey(experiment) : statusKey(editor.patients)),
          ["truth", "True boundary"],
          settings.showTest && ["unseen", "Test patients"],
        ]}
      />
    </>
  );
}
