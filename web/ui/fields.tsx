// Labelled controls. Each is controlled: it shows `value` and reports changes to `onChange`.
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";

interface Labelled {
  label: ComponentChildren;
  hint?: ComponentChildren;
  disabled?: boolean;
}

interface Controlled<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface FieldProps extends Labelled {
  problem?: string;
  /** Draws the control, which must take these attributes. */
  children: (control: { id: string; disabled?: boolean; "aria-describedby": string }) => ComponentChildren;
}

export function Field({ label, hint, problem, disabled, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {children({ id, disabled, "aria-describedby": `${id}-hint` })}
      <div id={`${id}-hint`} class={problem ? "field-problem" : "field-hint"} hidden={!problem && !hint}>
        {problem ?? hint}
      </div>
    </div>
  );
}

export function SelectField<Value>(
  props: Controlled<Value> & { options: readonly Choice<Value>[] },
): JSX.Element {
  const { value, onChange, options, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
        >
          {options.map((option, index) => (
            <option key={index} value={index} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function TextField(
  props: Controlled<string> & { placeholder?: string; problem?: string },
): JSX.Element {
  const { value, onChange, placeholder, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        // Spell checking and autofill would hand what is typed to the browser's own services and storage.
        <input
          {...control}
          type="text"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={field.problem !== undefined}
          placeholder={placeholder}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface ParsedProps<Value> extends Controlled<Value> {
  placeholder?: string;
  show: (value: Value) => string;
  parse: (text: string) => { value: Value } | { problem: string };
}

/** Text that stands for a value. Text that does not parse is marked, and gives way to the value on leaving. */
export function ParsedField<Value>({
  value,
  onChange,
  show,
  parse,
  ...field
}: ParsedProps<Value>): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  function edit(text: string): void {
    const parsed = parse(text);
    setDraft({ text, problem: "problem" in parsed ? parsed.problem : undefined });
    if ("value" in parsed) onChange(parsed.value);
  }
  return (
    <div onFocusOut={() => setDraft(undefined)}>
      <TextField {...field} value={draft?.text ?? show(value)} problem={draft?.problem} onChange={edit} />
    </div>
  );
}

/** Numbers set apart by spaces, or by commas with a space. A bare comma could be a decimal one, and is refused. */
export function NumberListField(
  props: Controlled<number[]> & NumberLimits & { placeholder?: string; most: number },
): JSX.Element {
  const { min, max, above, below, integer, most, ...field } = props;
  function parse(text: string): { value: number[] } | { problem: string } {
    const value = text
      .split(/[,;]?(?:\s+|$)|;/)
      .filter(Boolean)
      .map(Number);
    const problem = value.map((one) => numberProblem(one, { min, max, above, below, integer })).find(Boolean);
    if (problem) return { problem: `${problem} Put a space between numbers.` };
    return value.length > most ? { problem: `Enter at most ${most} numbers.` } : { value };
  }
  return <ParsedField {...field} show={(value) => value.join(", ")} parse={parse} />;
}

export interface NumberLimits {
  min?: number;
  max?: number;
  /** Exclusive bounds. */
  above?: number;
  below?: number;
  integer?: boolean;
}

/** Why a number is refused, if it is. */
export function numberProblem(
  value: number,
  { min, max, above, below, integer }: NumberLimits,
): string | undefined {
  if (!Number.isFinite(value)) return "Enter a number, with a point for decimals.";
  if (integer && !Number.isInteger(value)) return "Enter a whole number.";
  if (above !== undefined && value <= above) return `Enter a number above ${above}.`;
  if (below !== undefined && value >= below) return `Enter a number below ${below}.`;
  if (min !== undefined && value < min) return `Enter ${min} or more.`;
  if (max !== undefined && value > max) return `Enter ${max} or less.`;
  return undefined;
}

/** An empty field is `undefined`. Numbers are read the same way in every browser language. */
export function NumberField(
  props: Controlled<number | undefined> & NumberLimits & { placeholder?: string },
): JSX.Element {
  const { min, max, above, below, integer, ...field } = props;
  function parse(text: string): { value: number | undefined } | { problem: string } {
    if (text.trim() === "") return { value: undefined };
    const problem = numberProblem(Number(text), { min, max, above, below, integer });
    return problem ? { problem } : { value: Number(text) };
  }
  return <ParsedField {...field} show={(value) => String(value ?? "")} parse={parse} />;
}

interface SliderProps extends Controlled<number> {
  min: number;
  max: number;
  step: number | "any";
  /** The value in words, shown beside the label. */
  shown?: string;
}

export function Slider({
  value,
  onChange,
  min,
  max,
  step,
  shown,
  label,
  ...field
}: SliderProps): JSX.Element {
  const heading = (
    <span class="row spread">
      {label}
      <span class="muted" aria-hidden="true">
        {shown ?? value}
      </span>
    </span>
  );
  return (
    <Field {...field} label={heading}>
      {(control) => (
        <input
          {...control}
          type="range"
          {...{ min, max, step, value }}
          aria-valuetext={shown}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function Checkbox({ label, hint, disabled, value, onChange }: Controlled<boolean>): JSX.Element {
  const id = useId();
  return (
    <div class="check">
      <input
        id={id}
        type="checkbox"
        checked={value}
        disabled={disabled}
        aria-describedby={`${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      <div id={`${id}-hint`} class="field-hint" hidden={!hint}>
        {hint}
      </div>
    </div>
  );
}

/** A few choices side by side. The label is for screen readers. */
export function Segmented<Value>(
  props: Omit<Controlled<Value>, "hint"> & { options: readonly Choice<Value>[] },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segmented" disabled={props.disabled}>
      <legend class="visually-hidden">{props.label}</legend>
      {props.options.map((option) => (
        <label key={option.label}>
          <input
            type="radio"
            name={name}
            checked={option.value === props.value}
            disabled={option.disabled}
            onChange={() => props.onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
