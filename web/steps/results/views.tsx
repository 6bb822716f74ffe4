// The four views of a result.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Analysis, ModelResult } from "../../../wasm/schema/analysis.ts";
import { counted } from "../../../wasm/words.ts";
import { Figure, forestPlot } from "../../charts/index.ts";
import { Figures } from "../../parts/figures.tsx";
import { describeFit } from "../../parts/parameters.ts";
import { SaveModel } from "../../parts/save-model.tsx";
import type { Result } from "../../state/training.ts";
import {
  Card,
  Checkbox,
  Disclosure,
  Notice,
  present,
  Section,
  SelectField,
  sentences,
  Term,
} from "../../ui/index.ts";
import { COX_TESTS, CoxTests, describeCox, HazardRatioTable, namedRatios } from "./cox.tsx";
import { MetricTable, metricTables } from "./metrics.tsx";
import {
  accuracyPlots,
  concordancePlot,
  curvesPlot,
  effectPlots,
  fitPlots,
  importanceOf,
  leadingModels,
  riskGroupsOf,
} from "./plots.ts";

/** The models that figures show, and the choice of them if there are more than two. */
function useDrawnModels(analysis: Analysis): [ModelResult[], JSX.Element | false] {
  const [picked, setPicked] = useState<string[]>();
  const drawn = useMemo(
    () => (picked ? analysis.models.filter(({ id }) => picked.includes(id)) : leadingModels(analysis)),
    [analysis, picked],
  );
  const ids = drawn.map(({ id }) => id);
  const choice = analysis.models.length > 2 && (
    <Card title="Models to draw">
      <div class="fields">
        {analysis.models.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            value={ids.includes(id)}
            onChange={(on) => setPicked(on ? [...ids, id] : ids.filter((other) => other !== id))}
          />
        ))}
      </div>
    </Card>
  );
  return [drawn, choice];
}

export function Curves({ analysis }: Result): JSX.Element {
  const [drawn, choice] = useDrawnModels(analysis);
  const comparison = useMemo(() => [concordancePlot(analysis)], [analysis]);
  const curves = useMemo(
    () => present([curvesPlot, riskGroupsOf].flatMap((plot) => drawn.map((model) => plot(analysis, model)))),
    [analysis, drawn],
  );
  return (
    <>
      {choice && <Figures plots={comparison} />}
      {choice}
      <Figures plots={curves} />
      {!choice && <Figures plots={comparison} />}
    </>
  );
}

function AccuracyFigures({ analysis, cause }: { analysis: Analysis; cause: number }): JSX.Element {
  const [drawn, choice] = useDrawnModels(analysis);
  const plots = useMemo(() => accuracyPlots(analysis, drawn, cause), [analysis, drawn, cause]);
  return (
    <>
      {choice}
      <Figures plots={plots} />
    </>
  );
}

export function Accuracy({ analysis }: Result): JSX.Element {
  const { causes, kind } = analysis.cohort;
  const [wanted, setCause] = useState(0);
  const cause = wanted < causes.length ? wanted : 0;
  return (
    <>
      {causes.length > 1 && (
        <div class="fields">
          <SelectField
            label="Cause"
            options={causes.map((label, value) => ({ label, value }))}
            value={cause}
            onChange={setCause}
          />
        </div>
      )}
      {kind === "interval-censored" && (
        <Notice>
          With <Term name="interval-censored" /> times a patient's state at a given time is often unknown, so
          AUC and Brier scores are not defined.
        </Notice>
      )}
      <AccuracyFigures analysis={analysis} cause={cause} />
      {metricTables(analysis, cause).map(({ lead, ...table }) => (
        <Card key={table.caption} title={table.caption} lead={lead}>
          <MetricTable {...table} />
        </Card>
      ))}
    </>
  );
}

const EFFECTS_SHOWN = 6;

export function Explanations({ analysis, models }: Result): JSX.Element {
  const [id, setId] = useState(analysis.verdict.subject);
  const model = analysis.models.find((one) => one.id === id) ?? analysis.models[0];
  const file = models.find((one) => one.id === model.id);
  const plots = useMemo(() => {
    const effects = effectPlots(analysis, model);
    return {
      importance: present([importanceOf(model)]),
      effects: effects.slice(0, EFFECTS_SHOWN),
      moreEffects: effects.slice(EFFECTS_SHOWN),
      fit: fitPlots(model),
    };
  }, [analysis, model]);
  return (
    <>
      <div class="row spread bottom">
        <SelectField
          label="Model"
          options={analysis.models.map((one) => ({ value: one.id, label: one.name }))}
          value={model.id}
          onChange={setId}
        />
        {file && <SaveModel model={file} />}
      </div>
      <Figures plots={plots.importance} />
      {plots.effects.length > 0 && (
        <Section
          title="Effect of each column"
          lead="The mean prediction when every patient is given a value, on one scale for all columns. It describes the model, and proves no cause."
        >
          <Figures small plots={plots.effects} />
        </Section>
      )}
      {plots.moreEffects.length > 0 && (
        <Disclosure summary={`Effects of ${counted(plots.moreEffects.length, "more column")}`}>
          <Figures small plots={plots.moreEffects} />
        </Disclosure>
      )}
      {model.final && (
        <Section
          title="How it was fitted"
          lead={sentences(...model.final.preparation, describeFit(model.final, model.name))}
        >
          <Figures plots={plots.fit} />
        </Section>
      )}
    </>
  );
}

export function HazardRatios({ analysis: { cox, cohort } }: Result): JSX.Element {
  const ratios = useMemo(() => (cox ? namedRatios(cox, cohort) : []), [cox, cohort]);
  const forest = useMemo(() => forestPlot(ratios), [ratios]);
  if (!cox) {
    return (
      <Notice title="No hazard ratios">
        {cohort.kind === "interval-censored"
          ? "Cox regression cannot take left- or interval-censored times."
          : "They need the textbook Cox model of every predictor, which was not fitted. Any reason is among the notes above."}
      </Notice>
    );
  }
  return (
    <>
      {cohort.kind === "competing-risks" && (
        <Notice>
          These are cause-specific hazard ratios for {cohort.causes[0]}. They are not ratios of risks.
        </Notice>
      )}
      <Card>
        <Figure plot={forest} />
      </Card>
      <Card title="Cox regression" lead={describeCox(cox, cohort)}>
        <HazardRatioTable ratios={ratios} />
      </Card>
      <Card title="Tests" lead={COX_TESTS}>
        <CoxTests cox={cox} />
      </Card>
    </>
  );
}
