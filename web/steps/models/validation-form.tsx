import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cohort } from "../../../wasm/cohort.ts";
import { DEFAULT_HOLD_OUT, LEAST_HOLD_OUT, MOST_HOLD_OUT } from "../../../wasm/schema/recipe-defaults.ts";
import type { Validation } from "../../../wasm/study/index.ts";
import { ColumnPicker } from "../../parts/column-picker.tsx";
import { changeSettings, defaultSettings, settings } from "../../state/settings.ts";
import { Card, Checkbox, Disclosure, NumberField, Segmented, SelectField, Term } from "../../ui/index.ts";
import { TestFile } from "./test-file.tsx";

const schemes: Record<Validation["method"], { label: string; about: string; start: Validation }> = {
  "cross-validation": {
    label: "Cross-validation",
    about: "Every patient is tested in turn. It makes the most of a small cohort.",
    start: defaultSettings.validation,
  },
  "hold-out": {
    label: "Hold-out",
    about: "One random share of the patients is kept for testing. It is quicker, and less precise.",
    start: { method: "hold-out", share: DEFAULT_HOLD_OUT },
  },
  column: {
    label: "By column",
    about: "Each centre, year or other group is tested in turn, which shows how well a model travels.",
    start: { method: "column", column: "" },
  },
  external: {
    label: "Test file",
    about: "Models are trained on this cohort and tested on another that has the same columns.",
    start: { method: "external" },
  },
};

const methods = Object.values(schemes).map(({ label, start }) => ({ label, value: start.method }));

function SchemeFields({
  validation,
  cohort,
}: {
  validation: Validation;
  cohort: Cohort;
}): JSX.Element | null {
  const set = (next: Validation): void => changeSettings({ validation: next });
  const columns = useMemo(() => [...cohort.others, ...cohort.predictors], [cohort]);
  switch (validation.method) {
    case "cross-validation":
      return (
        <>
          <NumberField
            label="Folds"
            integer
            min={2}
            max={20}
            value={validation.folds}
            onChange={(folds) => folds && set({ ...validation, folds })}
          />
          <NumberField
            label="Repeats"
            hint="Automatic is 5, and fewer for a large cohort."
            placeholder="Automatic"
            integer
            min={1}
            max={100}
            value={validation.repeats ?? undefined}
            onChange={(repeats) => set({ ...validation, repeats: repeats ?? null })}
          />
        </>
      );
    case "hold-out":
      return (
        <NumberField
          label="Percent held out"
          integer
          min={100 * LEAST_HOLD_OUT}
          max={100 * MOST_HOLD_OUT}
          value={Math.round(100 * validation.share)}
          onChange={(percent) => percent && set({ ...validation, share: percent / 100 })}
        />
      );
    case "column":
      return (
        <ColumnPicker
          label="Column of folds"
          hint="It is then no predictor."
          none="Choose a column"
          columns={columns}
          value={validation.column}
          onChange={(column) => set({ ...validation, column })}
        />
      );
    case "external":
      return null;
  }
}

function ExpertFields(): JSX.Element {
  const { innerFolds, screening, riskGroups, seed, explain, refit } = settings.value;
  const screenings = [
    { value: "auto", label: "For more than 500 columns" },
    { value: "off", label: "Never" },
    { value: typeof screening === "number" ? screening : 20, label: "Keep a set number" },
  ] as const;
  return (
    <>
      <div class="fields">
        <NumberField
          label="Inner folds"
          hint="For tuning and calibration within each training set."
          integer
          min={2}
          max={20}
          value={innerFolds}
          onChange={(folds) => folds && changeSettings({ innerFolds: folds })}
        />
        <SelectField<typeof screening>
          label="Screen columns"
          hint="Keeps the most promising, chosen afresh in each training set."
          options={screenings}
          value={screening}
          onChange={(next) => changeSettings({ screening: next })}
        />
        {typeof screening === "number" && (
          <NumberField
            label="Columns to keep"
            integer
            min={1}
            value={screening}
            onChange={(count) => count && changeSettings({ screening: count })}
          />
        )}
        <NumberField
          label="Risk groups"
          integer
          min={2}
          max={5}
          value={riskGroups}
          onChange={(count) => count && changeSettings({ riskGroups: count })}
        />
        <NumberField
          label="Seed"
          hint="The same seed gives the same folds."
          integer
          min={0}
          max={2 ** 32 - 1}
          value={seed}
          onChange={(next) => next !== undefined && changeSettings({ seed: next })}
        />
      </div>
      <Checkbox
        label="Explain the models"
        hint="Importance, effect curves, risk groups and hazard ratios."
        value={explain}
        onChange={(on) => changeSettings({ explain: on })}
      />
      <Checkbox
        label="Fit each model to all patients at the end"
        hint="Needed to predict, and to save a model."
        value={refit}
        onChange={(on) => changeSettings({ refit: on })}
      />
    </>
  );
}

export function ValidationForm({ cohort }: { cohort: Cohort }): JSX.Element {
  const { validation, horizon } = settings.value;
  return (
    <Card
      title="How to test them"
      lead={
        <>
          Preparation and tuning never see the patients on whom a model is{" "}
          <Term name="cross-validation">tested</Term>.
        </>
      }
    >
      <div class="stack tight">
        <Segmented
          label="Validation"
          options={methods}
          value={validation.method}
          onChange={(method) => changeSettings({ validation: schemes[method].start })}
        />
        <p class="muted small">{schemes[validation.method].about}</p>
      </div>
      {validation.method === "external" && <TestFile cohort={cohort} />}
      <div class="fields">
        <SchemeFields validation={validation} cohort={cohort} />
        <NumberField
          label={cohort.timeUnit ? `Horizon, in ${cohort.timeUnit}` : "Horizon"}
          hint="The time at which predictions are judged, such as five years. Automatic is about the upper quartile of the times."
          placeholder="Automatic"
          above={0}
          value={horizon ?? undefined}
          onChange={(time) => changeSettings({ horizon: time ?? null })}
        />
      </div>
      <Disclosure summary="Expert settings">
        <ExpertFields />
      </Disclosure>
    </Card>
  );
}
