import type { JSX } from "preact";
import { NumberField, SelectField, Slider } from "../ui/index.ts";
import { type Dial, type Dials, mostSeed } from "./dial.ts";

function Control<Value>(props: {
  dial: Dial<Value>;
  value: Value;
  onChange(value: Value): void;
}): JSX.Element {
  const { dial, value, onChange } = props;
  const { label, hint, values, show } = dial;
  if (typeof value !== "number") {
    const options = values.map((option) => ({ value: option, label: show(option) }));
    return <SelectField {...{ label, hint, value, onChange, options }} />;
  }
  return (
    <Slider
      {...{ label, hint }}
      min={0}
      max={values.length - 1}
      step={1}
      value={values.indexOf(value)}
      shown={show(value)}
      onChange={(position) => onChange(values[position])}
    />
  );
}

interface ControlsProps<State> {
  dials: Dials<State>;
  /** By default, all. */
  names?: (keyof State & string)[];
  state: NoInfer<State>;
  onChange(part: Partial<NoInfer<State>>): void;
}

export function Controls<State>({ dials, names, state, onChange }: ControlsProps<State>): JSX.Element {
  return (
    <>
      {(names ?? (Object.keys(dials) as (keyof State & string)[])).map((name) => (
        <Control
          key={name}
          dial={dials[name]}
          value={state[name]}
          onChange={(value) => onChange({ [name]: value } as Partial<State>)}
        />
      ))}
    </>
  );
}

export function SeedField({ value, onChange }: { value: number; onChange(seed: number): void }): JSX.Element {
  return (
    <NumberField
      label="Seed"
      integer
      min={1}
      max={mostSeed}
      value={value}
      onChange={(seed = 1) => onChange(seed)}
    />
  );
}
