// One feature against time: the picture for the models of times and of ranks.
import type { JSX } from "preact";
import { extent } from "../../charts/drawing/axes.ts";
import {
  allowed,
  type Experiment,
  type Fit,
  gridLine,
  pairsOf,
  supportRows,
  type Term,
} from "../lab/experiment.ts";
import { takesLeftCensoring } from "../lab/settings.ts";
import type { Editor } from "./editor.ts";
import { Handles } from "./handles.tsx";
import { featureRange, Key, Mark, statusKey, timeRange } from "./marks.tsx";
import { dots, Plane, polyline, type Range, type Scales, segments } from "./plane.tsx";

export interface ViewProps {
  experiment: Experiment;
  editor: Editor;
}

/** A ranking has no unit and no origin. Risk runs downwards, so that its curve follows the times. */
function riskRange({ own }: Fit): Range {
  const [low, high] = extent([own.risk]);
  const half = Math.max(2, 2 ** Math.ceil(Math.log2(0.6 * (high - low))));
  const middle = (low + high) / 2;
  return { title: "Risk score", from: middle + half, to: middle - half };
}

const tubeOf = ({ settings }: Experiment): number => (takesLeftCensoring(settings) ? settings.epsilon : 0);

function Pairs(props: {
  experiment: Experiment;
  pairs: Term[];
  selected: number;
  scales: Scales;
}): JSX.Element {
  const { experiment, pairs, selected, scales } = props;
  const place = (row: number): number[] => {
    const { x, time } = experiment.patients[row];
    return [scales.x(x[0]), scales.y(time)];
  };
  const join = (terms: Term[]): string =>
    segments(terms.map(({ row, other }) => [...place(row), ...place(other)]));
  return (
    <>
      <path class="pair" opacity={Math.min(0.7, 5 / Math.sqrt(pairs.length))} d={join(pairs)} />
      <path
        class="pair chosen"
        d={join(pairs.filter(({ row, other }) => row === selected || other === selected))}
      />
    </>
  );
}

function Fitted({
  experiment,
  fit,
  scales,
}: {
  experiment: Experiment;
  fit: Fit;
  scales: Scales;
}): JSX.Element {
  const { x, y, right } = scales;
  const line = Array.from(gridLine(experiment.settings), x);
  const { time, risk } = fit.grid;
  if (!time) return <path class="fitted" d={polyline(line.map((at, i) => [at, right(risk[i])]))} />;
  const shifted = (by: number): number[][] => line.map((at, i) => [at, y(time[i] + by)]);
  const tube = tubeOf(experiment);
  // A slack runs from the patient to the edge of the tube.
  const slacks = fit.terms
    .filter(({ kind, slack }) => kind === "value" && slack > 0)
    .map((term) => {
      const patient = experiment.patients[term.row];
      return [
        x(patient.x[0]),
        y(patient.time),
        x(patient.x[0]),
        y(patient.time + term.value - allowed(term)),
      ];
    });
  return (
    <>
      {tube > 0 && <path class="tube" d={polyline([...shifted(tube), ...shifted(-tube).reverse()])} />}
      {tube > 0 && <path class="margin" d={polyline(shifted(tube)) + polyline(shifted(-tube))} />}
      <path class="slack" d={segments(slacks)} />
      <path class="fitted" d={polyline(shifted(0))} />
    </>
  );
}

export function TimeView({ experiment, editor }: ViewProps): JSX.Element {
  const { fit, test, truth, settings } = experiment;
  const pairs = fit ? pairsOf(fit) : [];
  const ranks = fit !== undefined && !fit.own.time;
  const times = fit !== undefined && !ranks;
  const support = fit ? supportRows(fit) : new Set();
  return (
    <>
      <Plane
        description={`Time against the feature for ${editor.patients.length} patients, with the fitted curve.`}
        x={featureRange("Feature")}
        y={timeRange()}
        right={ranks ? riskRange(fit) : undefined}
        overlay={({ x, y }) => (
          <Handles
            editor={editor}
            locate={(patient) => [x(patient.x[0]), y(patient.time)]}
            place={(patient, at) => ({ ...patient, x: [x.invert(at[0])], time: y.invert(at[1]) })}
          />
        )}
      >
        {(scales) => (
          <>
            {settings.showTest && (
              <path class="unseen" d={dots(test.map(({ x, time }) => [scales.x(x[0]), scales.y(time)]))} />
            )}
            {pairs.length > 0 && <Pairs {...{ experiment, pairs, scales }} selected={editor.selected} />}
            <path
              class="truth"
              d={polyline(Array.from(gridLine(settings), (x, i) => [scales.x(x), scales.y(truth[i])]))}
            />
            {fit && <Fitted {...{ experiment, fit, scales }} />}
            {editor.patients.map(({ x, time, status }, row) => (
              <Mark
                key={row}
                shape={status}
                x={scales.x(x[0])}
                y={scales.y(time)}
                support={support.has(row)}
              />
            ))}
          </>
        )}
      </Plane>
      <Key
        entries={[
          ...statusKey(editor.patients),
          settings.showTest && ["unseen", "Test patients"],
          times && ["fitted", "Predicted time"],
          ranks && ["fitted", "Risk score"],
          ["truth", "True pattern"],
          times && tubeOf(experiment) > 0 && ["margin", "Tube"],
          pairs.length > 0 && ["pair", "Compared pair"],
          pairs.length > 0 && ["pair chosen", `Patient ${editor.selected + 1}'s pairs`],
          times && ["slack", "Slack"],
          times && ["support", "Support vector"],
        ]}
      />
    </>
  );
}
