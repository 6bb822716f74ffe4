import type { ComponentChildren, JSX } from "preact";
import type { Flag, ModelColumn } from "../../../wasm/study/index.ts";
import { useColumnSearch } from "../../parts/column-picker.tsx";
import type { Result } from "../../state/training.ts";
import { Badge, Button, Card, formatNumber, NumberField, Segmented, SelectField } from "../../ui/index.ts";
import { type Cell, cellOf, LETTERS, patients, setPatients, type TypedPatient } from "./state.ts";

interface CellProps {
  column: ModelColumn;
  description?: string;
  /** The values of a number that took only a few in training, such as a code or a grade. */
  codes?: (number | null)[];
  flag?: Flag;
  value: Cell;
  onChange: (value: Cell) => void;
}

/** The training range, as a slider. It is for the pointer; the keyboard and screen readers have the field. */
function RangeSeen({ column: { minimum, maximum, typical }, value, onChange }: CellProps): JSX.Element {
  const fine = 10 ** Math.floor(Math.log10((maximum - minimum) / 25));
  const step = [minimum, maximum, typical].every(Number.isInteger) ? Math.max(fine, 1) : fine;
  return (
    <div class="range-seen">
      <span class="visually-hidden">Range in training:</span>
      <span>{formatNumber(minimum)}</span>
      <input
        type="range"
        aria-hidden="true"
        tabIndex={-1}
        min={Math.ceil(minimum / step)}
        max={Math.floor(maximum / step)}
        value={Number(value ?? typical) / step}
        onInput={(event) => onChange(Number((event.currentTarget.valueAsNumber * step).toPrecision(12)))}
      />
      <span>{formatNumber(maximum)}</span>
    </div>
  );
}

function CellField({ column, description, codes = [], flag, value, onChange }: CellProps): JSX.Element {
  const { name, levels } = column;
  if (levels.length + codes.length > 0) {
    // The median of a code can lie between two of its values.
    const choices = new Set([...levels, ...codes, value, null]);
    const options = [...choices].map((choice) => ({ value: choice, label: String(choice ?? "Not known") }));
    return <SelectField<Cell> label={name} hint={description} {...{ options, value, onChange }} />;
  }
  return (
    <div>
      <NumberField
        label={name}
        placeholder="Not known"
        value={typeof value === "number" ? value : undefined}
        onChange={(number) => onChange(number ?? null)}
      />
      <RangeSeen column={column} value={value} onChange={onChange} />
      {flag?.code === "out_of_range" && <Badge tone="warning">Check the unit</Badge>}
      {description && <p class="field-hint">{description}</p>}
    </div>
  );
}

interface FormProps {
  columns: ModelColumn[];
  trained?: Result;
  patient: TypedPatient;
  flags?: Flag[];
  /** The prediction in a few words, for a screen too narrow to show it beside the form. */
  gist?: ComponentChildren;
  onSelect: (letter: string) => void;
}

export function PatientForm({ columns, trained, patient, flags, gist, onSelect }: FormProps): JSX.Element {
  const all = patients.value;
  const { found, field } = useColumnSearch(columns, 40);
  const freeLetter = LETTERS.find((letter) => all.every((other) => other.letter !== letter));

  function setCell(name: string, value: Cell): void {
    const cells = new Map(patient.cells).set(name, value);
    setPatients(all.map((other) => (other === patient ? { ...patient, cells } : other)));
  }
  function addCopy(letter: string): void {
    setPatients([...all, { ...patient, letter }]);
    onSelect(letter);
  }

  return (
    <Card title={`Patient ${patient.letter}`} lead="Values start as typical ones. Clear any unknown.">
      <div class="row">
        {all.length > 1 && (
          <Segmented
            label="Patient to edit"
            options={all.map(({ letter }) => ({ value: letter, label: letter }))}
            value={patient.letter}
            onChange={onSelect}
          />
        )}
        {freeLetter && (
          <Button compact onClick={() => addCopy(freeLetter)}>
            Add a patient
          </Button>
        )}
        {all.length > 1 && (
          <Button
            compact
            variant="quiet"
            onClick={() => setPatients(all.filter((other) => other !== patient))}
          >
            Remove
          </Button>
        )}
      </div>
      {field}
      <div class="field-pairs" key={patient.letter}>
        {found.map((column) => (
          <CellField
            key={column.name}
            column={column}
            description={trained?.source.descriptions.get(column.name)}
            codes={trained?.analysis.cohort.columns.find(({ name }) => name === column.name)?.numeric?.values}
            flag={flags?.find((flag) => flag.column === column.name)}
            value={cellOf(patient, column)}
            onChange={(value) => setCell(column.name, value)}
          />
        ))}
      </div>
      <p class="patient-gist" aria-hidden="true">
        {gist}
      </p>
    </Card>
  );
}
