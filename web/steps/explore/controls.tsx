// The choices beside the curves.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cohort } from "../../../wasm/cohort.ts";
import type { GroupCurves } from "../../../wasm/schema/estimates.ts";
import { ColumnPicker } from "../../parts/column-picker.tsx";
import { loaded } from "../../reader.ts";
import { Checkbox, NumberField, NumberListField, SelectField, TextField } from "../../ui/index.ts";
import { changeSplit, changeView, splitOf, view } from "./view.ts";

const shares = ["Halves", "Thirds", "Quarters", "Fifths"].map((label, index) => ({
  label,
  value: index + 2,
}));

/** `continuous` says whether the chosen column is a number that has to be cut. */
export function GroupFields({ cohort, continuous }: { cohort: Cohort; continuous: boolean }): JSX.Element {
  const { by, cause } = view.value;
  const { groups, cuts, inReport } = splitOf(view.value, by);
  const columns = useMemo(() => [...cohort.predictors, ...cohort.others], [cohort]);
  const chosen = columns.some(({ name }) => name === by);
  return (
    <>
      {cohort.causes.length > 1 && (
        <SelectField
          label="Cause"
          options={cohort.causes.map((label, value) => ({ label, value }))}
          value={cause < cohort.causes.length ? cause : 0}
          onChange={(next) => changeView({ cause: next, quantity: "" })}
        />
      )}
      <ColumnPicker
        label="Compare by"
        hint={loaded.value?.descriptions.get(by)}
        none="No column"
        columns={columns}
        value={chosen ? by : ""}
        onChange={(name) => changeView({ by: name })}
      />
      {continuous && (
        <>
          <SelectField
            label="Split into"
            options={shares}
            disabled={cuts.length > 0}
            value={groups}
            onChange={(count) => changeSplit({ groups: count })}
          />
          <NumberListField
            label="Or cut at"
            hint="Choose cuts beforehand: trying several makes p too small."
            most={7}
            value={cuts}
            onChange={(next) => changeSplit({ cuts: next })}
          />
        </>
      )}
      {chosen && (
        <Checkbox
          label="Add to the report"
          value={inReport}
          onChange={(on) => changeSplit({ inReport: on })}
        />
      )}
    </>
  );
}

const countChoices = [
  { value: "all", label: "At risk, censored, events" },
  { value: "at-risk", label: "At risk only" },
  { value: "none", label: "None" },
] as const;

export function StyleFields({ curves: { estimator, groups } }: { curves: GroupCurves }): JSX.Element {
  const { by, bands, marks, counts, dashes, quantity, until, tickEvery } = view.value;
  const { title, names } = splitOf(view.value, by);
  return (
    <>
      <div class="stack tight">
        {estimator !== "turnbull" && (
          <Checkbox label="Confidence bands" value={bands} onChange={(on) => changeView({ bands: on })} />
        )}
        <Checkbox label="Censoring marks" value={marks} onChange={(on) => changeView({ marks: on })} />
        <Checkbox label="Dashed lines" value={dashes} onChange={(on) => changeView({ dashes: on })} />
      </div>
      <SelectField<typeof counts>
        label="Numbers beneath"
        options={countChoices}
        value={counts}
        onChange={(next) => changeView({ counts: next })}
      />
      <TextField
        label="Title of the vertical axis"
        placeholder={estimator === "aalen-johansen" ? "Cumulative incidence" : "Survival probability"}
        value={quantity}
        onChange={(text) => changeView({ quantity: text })}
      />
      <div class="field-pairs">
        <NumberField
          label="Axis ends at"
          placeholder="Last time"
          above={0}
          value={until}
          onChange={(time) => changeView({ until: time })}
        />
        <NumberField
          label="Tick every"
          placeholder="Automatic"
          above={0}
          value={tickEvery}
          onChange={(time) => changeView({ tickEvery: time })}
        />
      </div>
      {groups.length > 1 && (
        <TextField
          label={`Name of ${by}`}
          placeholder={by}
          value={title}
          onChange={(text) => changeSplit({ title: text })}
        />
      )}
      {groups.length > 1 &&
        groups.map(({ label }) => (
          <TextField
            key={label}
            label={`Name of group ${label}`}
            placeholder={label}
            value={names.get(label) ?? ""}
            onChange={(name) => changeSplit({ names: new Map(names).set(label, name) })}
          />
        ))}
    </>
  );
}
