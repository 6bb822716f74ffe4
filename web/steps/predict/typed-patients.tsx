import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ModelFile, type Predictions, predictPatients } from "../../../wasm/study/index.ts";
import { Figure, type Plot, predictedPlot } from "../../charts/index.ts";
import { Sentences } from "../../parts/sentences.tsx";
import { quickPool } from "../../state/pool.ts";
import type { Result } from "../../state/training.ts";
import { Card, Facts, headingOf, Notice, present, Table, useAsync } from "../../ui/index.ts";
import { isCompeting, outlookColumns } from "./outlook.tsx";
import { PatientForm } from "./patient-form.tsx";
import { cellOf, LETTERS, patients, type TypedPatient } from "./state.ts";

interface Props {
  model: ModelFile;
  times: number[];
  /** The analysis that made the model, unless it came from a file. */
  trained?: Result;
}

/** What happened to the whole training cohort, as a yardstick. A saved model does not carry it. */
function cohortCurve({ analysis }: Result) {
  const { curve } = analysis.cohort.curves.groups[0];
  return { label: "Whole cohort", reference: true, time: curve.time, estimate: curve.estimate };
}

/** Patients are compared on the event of interest. One on their own shows every cause. */
function curvesPlot(
  { model, times: marked, trained }: Props,
  typed: TypedPatient[],
  predictions: Predictions,
): Plot {
  const { times, patients: curves } = predictions;
  const { causes, kind, timeUnit } = model.outcome;
  const competing = isCompeting(model);
  const series =
    competing && typed.length === 1
      ? causes.map((label, cause) => ({ label, time: times, estimate: curves[0].incidence[cause] }))
      : present([
          ...typed.map(({ letter }, index) => ({
            label: `Patient ${letter}`,
            pen: LETTERS.indexOf(letter),
            time: times,
            estimate: competing ? curves[index].incidence[0] : curves[index].survival,
          })),
          trained && cohortCurve(trained),
        ]);
  const plot = predictedPlot(series, {
    title: competing && typed.length > 1 ? `Predicted incidence of ${causes[0]}` : undefined,
    kind: competing ? "incidence" : "survival",
    smooth: kind === "interval-censored",
    marked,
    timeUnit,
  });
  const note =
    "What to expect of many patients like this one. The curve does not show the model's own uncertainty.";
  return { ...plot, note };
}

async function predict(props: Props, typed: TypedPatient[]) {
  const { model, times } = props;
  const rows = typed.map((patient) =>
    Object.fromEntries(model.columns.map((column) => [column.name, cellOf(patient, column)])),
  );
  const curves = await predictPatients(model, rows, { pool: quickPool, times: "curve" });
  const atTimes = await predictPatients(model, rows, { pool: quickPool, times });
  return {
    plot: curvesPlot(props, typed, curves),
    columns: outlookColumns(model, atTimes.times),
    rows: typed.map(({ letter }, index) => ({ label: letter, prediction: atTimes.patients[index] })),
  };
}

export function TypedPatients(props: Props): JSX.Element {
  const { model, times, trained } = props;
  const typed = patients.value;
  const [letter, setLetter] = useState("A");
  const patient = typed.find((one) => one.letter === letter) ?? typed[0];
  const { value, problem, pending } = useAsync(() => predict(props, typed), [model, typed, times]);
  const flags = value?.rows.flatMap(({ label, prediction }) =>
    prediction.flags.map(({ message }) => (typed.length > 1 ? `Patient ${label}: ${message}` : message)),
  );
  const edited = value?.rows.find(({ label }) => label === patient.letter);
  const headline = value?.columns[1];
  return (
    <div class="patient-and-outlook">
      <PatientForm
        columns={model.columns}
        trained={trained}
        patient={patient}
        flags={edited?.prediction.flags}
        gist={
          edited &&
          headline && (
            <>
              {headline.heading}: <strong>{headline.cell(edited, 0)}</strong>
            </>
          )
        }
        onSelect={setLetter}
      />
      <Card busy={pending}>
        {problem && <Notice tone="error">{problem}</Notice>}
        {value && (
          <>
            <div role="status" aria-label="Prediction">
              {value.rows.length > 1 ? (
                <Table caption="Patients compared" columns={value.columns} rows={value.rows} />
              ) : (
                <Facts
                  facts={value.columns
                    .slice(1)
                    .map((column) => ({ label: headingOf(column), value: column.cell(value.rows[0], 0) }))}
                />
              )}
            </div>
            {flags && flags.length > 0 && (
              <Notice tone="warning">
                <Sentences of={flags} />
              </Notice>
            )}
            <Figure plot={value.plot} />
          </>
        )}
      </Card>
    </div>
  );
}
