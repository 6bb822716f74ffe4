// Figures of one lesson each, which follow a few controls and have no patients to move.
import type { JSX } from "preact";
import { drawLines, type Lines, tabulate } from "../../charts/drawing/lines.ts";
import { probabilityAxis } from "../../charts/figures/naming.ts";
import { Figure, type Plot, predictedPlot } from "../../charts/index.ts";
import { pool, quickPool } from "../../state/pool.ts";
import {
  type Answer,
  Button,
  type Fact,
  Facts,
  formatFixed,
  formatPercent,
  useAsync,
} from "../../ui/index.ts";
import { Controls } from "../controls.tsx";
import { nextSeed, steps } from "../dial.ts";
import { type Dialled, type DialName, dials, type Settings } from "../lab/settings.ts";
import type { Linked } from "../linked.ts";
import { Panel } from "../panel.tsx";
import {
  compareIncidences,
  compareWeights,
  competingRows,
  contestCohorts,
  holdContest,
} from "./demonstrations.ts";

interface Props {
  link: Linked<Settings>;
}

function linesPlot(words: Pick<Plot, "title" | "description" | "note">, lines: Lines): Plot {
  const table = tabulate(lines.series, ["line", lines.x.title ?? "", lines.y.title ?? ""]);
  return { ...words, ...table, draw: (look) => drawLines(look, lines) };
}

interface DemonstrationProps extends Props {
  answer: Answer<{ plot: Plot; facts?: Fact[] }>;
  names: DialName[];
}

function Demonstration({ link: { state, change }, answer, names }: DemonstrationProps): JSX.Element {
  const controls = (
    <fieldset aria-label="The experiment">
      <Controls<Dialled> {...{ dials, names, state }} onChange={change} />
      <div class="row">
        <Button compact onClick={() => change({ seed: nextSeed(state.seed), points: "" })}>
          New sample
        </Button>
      </div>
    </fieldset>
  );
  return (
    <Panel answer={answer} layout="single" controls={controls}>
      {({ plot, facts }) => (
        <>
          <div class="panel-main">
            <Figure plot={plot} />
          </div>
          {facts && (
            <div class="panel-scores">
              <Facts facts={facts} />
            </div>
          )}
        </>
      )}
    </Panel>
  );
}

export function WeightsFigure({ link }: Props): JSX.Element {
  const { state } = link;
  const answer = useAsync(async () => {
    const series = (await compareWeights(quickPool, state)).map((scheme) => ({
      ...scheme,
      style: "points" as const,
    }));
    const words = {
      title: "The two weights",
      description:
        "The weight q of each patient censored before the horizon, against their time, by both schemes.",
      note: "Each marker is a censored patient. The proportional weight starts from 0, and the Kaplan-Meier weight from the whole cohort's survival at the horizon.",
    };
    const x = { title: "Time of censoring (months)", min: 0, max: state.horizon };
    return { plot: linesPlot(words, { series, x, y: probabilityAxis("Weight q") }) };
  }, Object.values(state));
  return <Demonstration link={link} answer={answer} names={["horizon"]} />;
}

export function ContestFigure({ link }: Props): JSX.Element {
  const { state } = link;
  const answer = useAsync(
    async (signal) => {
      const { winning, nested, fresh } = await holdContest(pool, state, signal);
      const x = steps(1, winning.length, 1);
      const series = [
        { label: "Nested validation", x, y: nested },
        { label: "The winning figure", x, y: winning },
        { label: "New patients", x, y: fresh, reference: true },
      ];
      const facts = series.map(({ label, y }) => ({
        label,
        value: formatFixed(y.at(-1), 2),
        note: `best of ${x.length}`,
      }));
      const words = {
        title: "A contest between predictors",
        description: facts.map(({ label, value, note }) => `${label}, ${note}: ${value}.`).join(" "),
        note: `Each candidate is a ranking SVM on one predictor, and five-fold cross-validation picks the winner. Only the first can have an effect. Lines are means over ${contestCohorts} cohorts.`,
      };
      const axes = {
        x: { title: "Candidates tried", ticks: [1, 5, 10, 15, 20] },
        y: { title: "Concordance of the winner", min: 0.4, max: 0.8 },
      };
      return { facts, plot: linesPlot(words, { series, ...axes }) };
    },
    [state.contestRows, state.signal, state.seed],
  );
  return <Demonstration link={link} answer={answer} names={["signal", "contestRows"]} />;
}

export function CompetingFigure({ link }: Props): JSX.Element {
  const { state } = link;
  const answer = useAsync(async () => {
    const { proper, naive, truth } = await compareIncidences(quickPool, state);
    const curves = [
      { label: "Aalen-Johansen", ...proper },
      { label: "1 − Kaplan-Meier (wrong)", ...naive },
      { label: "Really relapsed", ...truth, reference: true },
    ];
    const facts = curves.map(({ label, estimate, other }) => ({
      label,
      value: formatPercent(estimate.at(-1)),
      note: `both causes: ${formatPercent((estimate.at(-1) ?? 0) + other)}`,
    }));
    const plot = predictedPlot(curves, {
      kind: "incidence",
      timeUnit: "months",
      title: "The risk of relapse",
    });
    return {
      facts,
      plot: {
        ...plot,
        note: `${competingRows} simulated patients. The figures above are the risks by 18 months: of relapse, and of both causes added up.`,
      },
    };
  }, [state.competing, state.seed]);
  return <Demonstration link={link} answer={answer} names={["competing"]} />;
}
