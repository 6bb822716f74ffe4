// The second picture: every constraint of the fitted problem, what it allows, and by how much it is missed.
import type { JSX } from "preact";
import { counted } from "../../../wasm/words.ts";
import { extent } from "../../charts/drawing/axes.ts";
import { allowed, type Experiment, type Fit, pairsOf, supportRows, type Term } from "../lab/experiment.ts";
import { end } from "../lab/patients.ts";
import { isClassifier } from "../lab/settings.ts";
import { Key, Mark, shapeOfLabel, timeRange } from "./marks.tsx";
import { dots, Plane, polyline, type Range, segments } from "./plane.tsx";

interface Props {
  experiment: Experiment;
  fit: Fit;
  selected: number;
}

/** Grows by steps, so that the axis holds still while a patient is dragged. */
const roomFor = (values: number[], least: number): number =>
  least * 1.4 ** Math.max(0, Math.ceil(Math.log(extent([values.map(Math.abs)])[1] / least) / Math.log(1.4)));

const symmetric = (title: string, half: number): Range => ({ title, from: -half, to: half });

/** Draws constraints of one kind as upright slacks, at the place along the axis that `at` gives. */
const slacksOf = (terms: Term[], at: (term: Term) => number, y: (value: number) => number): string =>
  segments(
    terms
      .filter(({ slack }) => slack > 0)
      .map((term) => [at(term), y(term.value), at(term), y(allowed(term))]),
  );

function Penalties({ experiment: { patients, settings }, fit, selected }: Props): JSX.Element {
  const { epsilon } = settings;
  const miss = ({ row, value }: Term): number => value - patients[row].time;
  const half = roomFor(fit.terms.map(miss), 6);
  const corners = [
    [-end - epsilon, end],
    [-epsilon, 0],
    [epsilon, 0],
    [end + epsilon, end],
  ];
  const beyond = epsilon > 0 ? "beyond the tube, " : "";
  const chosen = fit.terms.find(({ row }) => row === selected);
  return (
    <>
      <h3 class="picture-heading">What each patient costs</h3>
      <Plane
        description="Each patient's slack against the predicted less the recorded time."
        x={symmetric("Predicted − recorded time (months)", half)}
        y={{
          title: "Slack (months)",
          from: 0,
          to: roomFor(
            fit.terms.map(({ slack }) => slack),
            6,
          ),
        }}
      >
        {({ x, y }) => (
          <>
            <path class="margin" d={polyline(corners.map(([across, up]) => [x(across), y(up)]))} />
            {chosen && <circle class="halo" cx={x(miss(chosen))} cy={y(chosen.slack)} r={12} />}
            {fit.terms.map((term) => (
              <Mark
                key={term.row}
                shape={patients[term.row].status}
                x={x(miss(term))}
                y={y(term.slack)}
                support={term.support}
              />
            ))}
          </>
        )}
      </Plane>
      <p class="field-hint">
        {settings.model === "svr"
          ? `Everyone pays for a miss ${beyond}to either side, censored or not.`
          : `An event pays for a miss ${beyond}to either side. A censored patient pays on one side only.`}
      </p>
    </>
  );
}

function PairMargins({ experiment: { patients, settings }, fit, selected }: Props): JSX.Element {
  const pairs = pairsOf(fit);
  const gap = ({ row, other }: Term): number => Math.abs(patients[row].time - patients[other].time);
  const byGap = settings.model === "rank-neighbour" || settings.model === "hybrid";
  const widest = roomFor(pairs.map(gap), byGap ? 3 : end / 2);
  const half = roomFor(
    pairs.map(({ value }) => value),
    byGap ? widest : 2,
  );
  const depth = roomFor(
    pairs.map(({ value }) => Math.min(value, 0)),
    half / 2,
  );
  const wrong = pairs.filter(({ value }) => value < 0).length;
  return (
    <>
      <h3 class="picture-heading">What each pair costs</h3>
      <Plane
        description={`The lead of the score in ${counted(pairs.length, "pair")}, of which ${wrong} are in the wrong order.`}
        x={{ title: "Gap between the two times (months)", from: 0, to: widest }}
        y={{ title: "Lead of the score, in the right order", from: -depth, to: half }}
      >
        {({ x, y }) => {
          const place = (terms: Term[]): string => dots(terms.map((term) => [x(gap(term)), y(term.value)]));
          return (
            <>
              <rect class="wrong" x={0} y={y(0)} width="100%" height="100%" />
              <path
                class="slack"
                opacity={pairs.length > 100 ? 0.35 : 1}
                d={slacksOf(pairs, (term) => x(gap(term)), y)}
              />
              <path
                class="margin"
                d={segments([[x(0), y(byGap ? 0 : 1), x(widest), y(byGap ? widest : 1)]])}
              />
              <path
                class="halo-dots"
                d={place(pairs.filter(({ row, other }) => row === selected || other === selected))}
              />
              <path class="pair-dots" d={place(pairs.filter(({ support }) => !support))} />
              <path class="pair-dots supporting" d={place(pairs.filter(({ support }) => support))} />
              <text class="tick" x={x(widest)} y={y(-depth) - 2} text-anchor="end">
                Wrong order: {wrong} of {pairs.length}
              </text>
            </>
          );
        }}
      </Plane>
      <Key
        entries={[
          ["margin", byGap ? "Margin: the gap" : "Margin: 1"],
          ["slack", "Slack"],
        ]}
      />
      <p class="field-hint">Each dot is a pair. The larger ones are support vectors.</p>
    </>
  );
}

function Margins({ experiment: { patients, settings }, fit, selected }: Props): JSX.Element {
  const { horizon } = settings;
  const terms = fit.terms.filter(({ kind }) => kind === "value");
  const half = roomFor([...fit.own.risk], 2);
  const banded = terms.filter(({ row }) => settings.model === "psvm" && fit.labels[row] === 0);
  const support = supportRows(fit);
  const inView = (score: number): number => Math.min(2 * half, Math.max(-2 * half, score));
  return (
    <>
      <h3 class="picture-heading">Margins and slacks</h3>
      <Plane
        description="Each patient's score against their time, with the margins."
        x={timeRange("Recorded time (months)")}
        y={symmetric("Score", half)}
      >
        {({ x, y }) => {
          const at = ({ row }: Term): number => x(patients[row].time);
          const bands = banded.map((term) => [
            at(term),
            y(inView(term.lower)),
            at(term),
            y(inView(term.upper)),
          ]);
          return (
            <>
              <path class="horizon" d={`M${x(horizon)} 0V1000`} />
              <text class="tick" x={x(horizon) + 4} y={y(half) + 6}>
                Horizon
              </text>
              <path class="band" d={segments(bands)} />
              <path class="margin" d={segments([1, -1].map((side) => [x(0), y(side), x(end), y(side)]))} />
              <path class="fitted" d={segments([[x(0), y(0), x(end), y(0)]])} />
              <path class="slack" d={slacksOf(terms, at, y)} />
              {patients[selected] && (
                <circle class="halo" cx={x(patients[selected].time)} cy={y(fit.own.risk[selected])} r={12} />
              )}
              {patients.map(({ time }, row) => (
                <Mark
                  key={row}
                  shape={shapeOfLabel(fit.labels[row] ?? 0)}
                  x={x(time)}
                  y={y(fit.own.risk[row])}
                  share={fit.weights[row]}
                  support={support.has(row)}
                />
              ))}
            </>
          );
        }}
      </Plane>
      <Key
        entries={[["slack", "Slack"], banded.length > 0 && ["band", "Scores allowed to a censored patient"]]}
      />
      <p class="field-hint">Events should score ≥&nbsp;1, and the event-free ≤&nbsp;−1.</p>
    </>
  );
}

function Flatness({ experiment: { patients, settings }, fit }: Props): JSX.Element {
  const terms = fit.terms.filter(({ kind }) => kind === "invariance");
  const gradient = settings.invariance === "gradient";
  const title = gradient ? "Slope along each feature" : "Mean score nearby − own score";
  return (
    <>
      <h3 class="picture-heading">How flat it is at the censored</h3>
      <Plane
        description={`${title}, for each patient censored before the horizon.`}
        x={{ title: "Time of censoring (months)", from: 0, to: settings.horizon }}
        y={symmetric(
          title,
          roomFor(
            terms.map(({ value }) => value),
            gradient ? 2.5 : 0.5,
          ),
        )}
      >
        {({ x, y }) => (
          <>
            <path class="margin" d={segments([[x(0), y(0), x(settings.horizon), y(0)]])} />
            <path class="slack" d={slacksOf(terms, ({ row }) => x(patients[row].time), y)} />
            {terms.map(({ row, value }, term) => (
              <Mark key={term} shape="unknown" x={x(patients[row].time)} y={y(value)} />
            ))}
          </>
        )}
      </Plane>
      <Key
        entries={[
          ["margin", "Flat"],
          ["slack", "Slack"],
        ]}
      />
      <p class="field-hint">
        {terms.length > 0
          ? "The censored have no class: only unevenness costs."
          : "With no one censored before τ, this is a plain SVM."}
      </p>
    </>
  );
}

export function Constraints(props: Props): JSX.Element {
  const { settings } = props.experiment;
  if (settings.model === "insvm") return <Flatness {...props} />;
  if (isClassifier(settings)) return <Margins {...props} />;
  return pairsOf(props.fit).length > 0 ? <PairMargins {...props} /> : <Penalties {...props} />;
}
