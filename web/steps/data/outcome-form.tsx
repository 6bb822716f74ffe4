import type { JSX } from "preact";
import type { OutcomeReading, Reading } from "../../../wasm/schema/reading.ts";
import { outcomeOf } from "../../../wasm/schema/reading-parts.ts";
import type { StatusValue } from "../../../wasm/table/interpretation.ts";
import { counted } from "../../../wasm/words.ts";
import { ColumnPicker } from "../../parts/column-picker.tsx";
import { changeReading, type Loaded } from "../../reader.ts";
import { Button, Segmented, SelectField } from "../../ui/index.ts";

const UNITS = ["hours", "days", "weeks", "months", "years"] as const;

const MEANINGS = [
  { value: "event", label: "The event" },
  { value: "censored", label: "Censored" },
  { value: "competing", label: "A competing event" },
  { value: "left", label: "Left-censored" },
] as const;

const NO_UNITS: Reading = { timeUnit: undefined, convertTo: undefined };
/** Every part of the outcome, left to be proposed again. */
const NO_OUTCOME: Reading = { ...outcomeOf({}), ...NO_UNITS };
const NO_CODING: Reading = {
  eventValues: undefined,
  competingValues: undefined,
  leftValues: undefined,
  censoredValues: undefined,
  emptyStatus: undefined,
};

type ColumnPart = keyof Pick<OutcomeReading, "time" | "event" | "censorTime" | "start" | "lower" | "upper">;

/** What no longer holds once a part names another column. */
const DEPENDENTS: Partial<Record<ColumnPart, Reading>> = {
  time: { censorTime: undefined, start: undefined, ...NO_UNITS },
  event: NO_CODING,
};

function recode(values: StatusValue[], changed: string, meaning: StatusValue["meaning"]): Reading {
  const having = (wanted: StatusValue["meaning"]) =>
    values
      .filter((entry) => (entry.value === changed ? meaning : entry.meaning) === wanted)
      .map(({ value }) => value);
  return {
    eventValues: having("event"),
    competingValues: having("competing"),
    leftValues: having("left"),
    censoredValues: having("censored"),
  };
}

function StatusValues({ file }: { file: Loaded }): JSX.Element {
  const { statusValues, reading } = file;
  const hasBlanks =
    reading.emptyStatus !== undefined ||
    file.setAside.some(({ reason }) => reason.endsWith("outcome is unknown."));
  return (
    <div class="fields">
      {statusValues.map(({ value, count, meaning }) => (
        <SelectField
          key={value}
          label={`"${value}" means`}
          hint={counted(count, "row")}
          options={MEANINGS}
          value={meaning}
          onChange={(next) => changeReading({ event: reading.event, ...recode(statusValues, value, next) })}
        />
      ))}
      {hasBlanks && (
        <SelectField
          label="A missing status means"
          options={[
            { value: "unknown" as const, label: "Unknown: set aside" },
            { value: "censored" as const, label: "Censored" },
            { value: "event" as const, label: "The event" },
          ]}
          value={reading.emptyStatus ?? "unknown"}
          onChange={(emptyStatus) => changeReading({ emptyStatus })}
        />
      )}
    </div>
  );
}

function Units({ reading: { timeUnit = null, convertTo } }: { reading: Reading }): JSX.Element {
  const own = UNITS.find((unit) => unit === timeUnit);
  const named = <Unit extends string>(unit: Unit) => ({ value: unit, label: unit });
  return (
    <div class="fields">
      <SelectField<string | null>
        label="Unit of time"
        hint="As the file has it"
        options={[
          { value: null, label: "Not stated" },
          ...[...new Set([...UNITS, timeUnit ?? UNITS[0]])].map(named),
        ]}
        value={timeUnit}
        onChange={(unit) => changeReading({ timeUnit: unit, convertTo: unit ? convertTo : undefined })}
      />
      {own && (
        <SelectField
          label="Analyse in"
          hint="The unit of every figure and result"
          options={UNITS.map(named)}
          value={convertTo ?? own}
          onChange={(unit) => changeReading({ convertTo: unit === own ? undefined : unit })}
        />
      )}
    </div>
  );
}

export function OutcomeForm({ file }: { file: Loaded }): JSX.Element {
  const { reading, columns, endpoints, descriptions } = file;
  const bounded = Boolean(reading.lower || reading.upper);
  const picker = (part: ColumnPart, label: string, none: string, hint?: string) => (
    <div class="stack tight">
      <ColumnPicker
        label={label}
        none={none}
        hint={descriptions.get(reading[part] ?? "") ?? hint}
        columns={columns}
        value={reading[part] ?? ""}
        onChange={(name) => changeReading({ ...DEPENDENTS[part], [part]: name || null })}
      />
    </div>
  );
  const setBounded = (next: boolean) =>
    changeReading({ ...NO_OUTCOME, lower: next ? (reading.time ?? columns[0].name) : null });
  return (
    <>
      <Segmented
        label="Kind of outcome"
        options={[
          { value: false, label: "Time and status" },
          { value: true, label: "Two bounds" },
        ]}
        value={bounded}
        onChange={setBounded}
      />
      <div class="fields">
        {bounded ? (
          <>
            {picker("lower", "Lower bound", "Choose a column", "Empty: before the upper bound")}
            {picker("upper", "Upper bound", "Choose a column", "Empty: no event so far")}
          </>
        ) : (
          <>
            {picker("time", "Time", "Choose a column", "A duration, or an end date")}
            {picker("event", "Status", "No status column", "Whether the event happened")}
          </>
        )}
        {picker("start", "Measured from", "Zero", "A start date or time")}
        {!bounded &&
          picker("censorTime", "Time without the event", "The same column", "Such as the last contact")}
      </div>
      {file.statusValues.length > 0 && <StatusValues file={file} />}
      <Units reading={reading} />
      {endpoints.length > 0 && (
        <div class="stack tight">
          <p class="muted small">The file has other endpoints. Analyse instead:</p>
          <div class="answers">
            {endpoints.map(({ label, change }) => (
              <Button key={label} compact onClick={() => changeReading({ ...NO_OUTCOME, ...change })}>
                {label}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
