import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Verdict } from "../../../wasm/schema/analysis.ts";
import { counted } from "../../../wasm/words.ts";
import { NotYet } from "../../parts/not-yet.tsx";
import { OutOfDate } from "../../parts/out-of-date.tsx";
import { describeValidation } from "../../parts/plan.ts";
import { Sentences } from "../../parts/sentences.tsx";
import { TrainButton, TrainingProgress } from "../../parts/train-bar.tsx";
import { linkTo } from "../../state/route.ts";
import {
  displaced,
  interruption,
  isRunning,
  outdatedBy,
  type Result,
  restoreDisplaced,
  result,
} from "../../state/training.ts";
import {
  Badge,
  Button,
  buttonClass,
  Card,
  Notice,
  Page,
  Segmented,
  Term,
  type Tone,
} from "../../ui/index.ts";
import { allEntries, MetricTable, metricSets } from "./metrics.tsx";
import { Accuracy, Curves, Explanations, HazardRatios } from "./views.tsx";
import { warningsOf } from "./warnings.ts";

const views = [
  { label: "Curves", value: Curves },
  { label: "Accuracy", value: Accuracy },
  { label: "Explanations", value: Explanations },
  { label: "Hazard ratios", value: HazardRatios },
];
const view = signal(Curves);

const conclusions: Record<Verdict["conclusion"], [string, Tone]> = {
  better: ["Better", "success"],
  worse: ["Worse", "warning"],
  "no-clear-difference": ["No clear difference", "info"],
  "no-signal": ["No evidence of a signal", "warning"],
  alone: ["Better than chance", "info"],
};

function Summary({ analysis, testNotes, complete }: Result): JSX.Element {
  const { verdict, plan, cohort } = analysis;
  const [conclusion, tone] = conclusions[verdict.conclusion];
  const warnings = [...warningsOf(analysis), ...testNotes];
  return (
    <Card>
      <div class="stack tight">
        <div class="row">
          <h2 class="eyebrow">{complete ? "Verdict" : "So far"}</h2>
          {complete && <Badge tone={tone}>{conclusion}</Badge>}
        </div>
        <p class="verdict" role="status">
          {complete
            ? verdict.sentence
            : `${counted(analysis.models.length, "model")} finished. The verdict needs them all.`}
        </p>
      </div>
      <MetricTable
        caption="Held-out performance"
        entries={allEntries(analysis)}
        metrics={metricSets(analysis).headline}
      />
      <p class="muted small">
        Measured on patients whom each model had not seen, by{" "}
        <Term name="cross-validation">{describeValidation(plan)}</Term>. Ranges are{" "}
        <Term name="95% interval">95% intervals</Term>.
        {cohort.kind === "competing-risks" &&
          ` These figures are for ${cohort.causes[0]}. One model per cause is this tool's extension of the published methods.`}
      </p>
      {warnings.length > 0 && (
        <Notice tone="warning" title="Read with care">
          <Sentences of={warnings} />
        </Notice>
      )}
    </Card>
  );
}

function Interruption(): JSX.Element | null {
  if (!interruption.value) return null;
  const { cancelled, message } = interruption.value;
  const kept = result.value?.complete
    ? "The earlier result is kept below."
    : "The models that finished are kept below.";
  return (
    <Notice
      tone={cancelled ? "info" : "error"}
      title={cancelled ? "Cancelled" : "The analysis stopped"}
      actions={
        <>
          {displaced.value && <Button onClick={restoreDisplaced}>Show the earlier result</Button>}
          {result.value && !outdatedBy.value && <TrainButton />}
        </>
      }
    >
      {!cancelled && message} {result.value ? kept : "Your data and settings are as you left them."}
    </Notice>
  );
}

export function Results(): JSX.Element {
  const shown = result.value;
  const View = view.value;
  const cohort = shown?.analysis.cohort;
  return (
    <Page
      title="Results"
      lead={
        cohort &&
        `${shown.source.name}: ${counted(cohort.rows, "patient")}, ${counted(cohort.events[0], "event")}, ${counted(cohort.predictors, "predictor")}`
      }
      actions={
        shown && (
          <>
            <a class={buttonClass({})} href={linkTo("predict")}>
              Predict for a patient
            </a>
            <a class={buttonClass({})} href={linkTo("report")}>
              Write the report
            </a>
          </>
        )
      }
    >
      {isRunning.value && (
        <Card>
          <TrainingProgress />
        </Card>
      )}
      <Interruption />
      <OutOfDate />
      {shown && (
        <>
          <Summary {...shown} />
          <Segmented label="View" options={views} value={View} onChange={(next) => (view.value = next)} />
          <View {...shown} />
        </>
      )}
      {!shown && !isRunning.value && <NotYet title="No results yet" />}
    </Page>
  );
}
