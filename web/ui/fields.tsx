// Labelled controls. Each is controlled: it shows `value` and reports changes to `onChange`.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: ComponentChildren;
  hint?: ComponentChildren;
  disabled?: boolean;
}

export interface Controlled<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
}

interface Choice<Value> {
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

/** Spell checking and autofill would hand what is typed to the browser's own services and storage. */
const privately = { autocomplete: "off", spellcheck: false };

export function TextField(
  props: Controlled<string> & { placeholder?: string; problem?: string },
): JSX.Element {
  const { value, onChange, placeholder, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          type="text"
          {...privately}
          aria-invalid={field.problem !== undefined}
          placeholder={placeholder}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({ value, onChange, ...field }: Controlled<string>): JSX.Element {
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          {...control}
          {...privately}
          rows={3}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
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
