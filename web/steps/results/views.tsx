// The four views of a result.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Analysis } from "../../../wasm/schema/analysis.ts";
import { Figure, forestPlot } from "../../charts/index.ts";
import { Figures } from "../../parts/figures.tsx";
import { SaveModel } from "../../parts/save-model.tsx";
import { Sentences } from "../../parts/sentences.tsx";
import type { Result } from "../../state/training.ts";
import { Card, Checkbox, counted, Disclosure, Notice, SelectField, Term } from "../../ui/index.ts";
import { describeFit } from "../models/offer.ts";
import { CoxTests, HazardRatioTable } from "./cox.tsx";
import { allEntries, MetricTable, metricTables } from "./metrics.tsx";
import {
  accuracyPlots,
  concordancePlot,
  curvesPlot,
  effectPlots,
  fitPlots,
  importanceOf,
  leadingModels,
  present,
  riskGroupsOf,
} from "./plots.ts";

export function Overview({ analysis }: Result): JSX.Element {
  const comparison = useMemo(() => concordancePlot(analysis), [analysis]);
  const curves = useMemo(
    () => present(analysis.models.map((model) => curvesPlot(analysis, model))),
    [analysis],
  );
  return (
    <>
      <Figures plots={curves} />
      <Card>
        <Figure plot={comparison} />
      </Card>
    </>
  );
}

function AccuracyFigures({ analysis, cause }: { analysis: Analysis; cause: number }): JSX.Element {
  const [picked, setPicked] = useState<string[]>();
  const ids = useMemo(() => picked ?? leadingModels(analysis).map(({ id }) => id), [analysis, picked]);
  const plots = useMemo(() => {
    const entries = allEntries(analysis, cause).filter(({ id, reference }) => reference || ids.includes(id));
    return accuracyPlots(analysis, entries);
  }, [analysis, cause, ids]);
  return (
    <>
      {analysis.models.length > 2 && (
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
      )}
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

const EFFECTS_SHOWN = 4;

export function Inside({ analysis, models }: Result): JSX.Element {
  const [id, setId] = useState(analysis.verdict.subject);
  const model = analysis.models.find((one) => one.id === id) ?? analysis.models[0];
  const file = models.find((one) => one.id === model.id);
  const plots = useMemo(() => {
    const effects = effectPlots(analysis, model);
    return {
      importance: present([importanceOf(model)]),
      effects: effects.slice(0, EFFECTS_SHOWN),
      moreEffects: effects.slice(EFFECTS_SHOWN),
      rest: present([riskGroupsOf(analysis, model), ...fitPlots(model)]),
    };
  }, [analysis, model]);
  return (
    <>
      <Card>
        <div class="row spread bottom">
          <SelectField
            label="Model"
            options={analysis.models.map((one) => ({ value: one.id, label: one.name }))}
            value={model.id}
            onChange={setId}
          />
          {file && <SaveModel model={file} />}
        </div>
        {model.final && (
          <div class="small">
            <Sentences of={[...model.final.preparation, ...describeFit(model.final)]} />
          </div>
        )}
      </Card>
      <Figures plots={plots.importance} />
      <Figures plots={plots.effects} />
      {plots.moreEffects.length > 0 && (
        <Disclosure summary={`Effects of ${counted(plots.moreEffects.length, "more column")}`}>
          <Figures plots={plots.moreEffects} />
        </Disclosure>
      )}
      <Figures plots={plots.rest} />
    </>
  );
}

export function HazardRatios({ analysis: { cox, cohort } }: Result): JSX.Element {
  const forest = useMemo(() => cox && forestPlot(cox.hazardRatios), [cox]);
  if (!cox || !forest) {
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
      <Card
        title="Cox regression"
        lead="Fitted to all patients; each ratio is adjusted for the other predictors."
      >
        <HazardRatioTable cox={cox} />
      </Card>
      <Card title="Tests">
        <CoxTests cox={cox} />
      </Card>
    </>
  );
}
