import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Controlled, TextField } from "./fields.tsx";
import { type NumberLimits, type Parsed, parseTypedList, parseTypedNumber } from "./typed-numbers.ts";

export type { NumberLimits };

type NumberProps<Value> = Controlled<Value> & NumberLimits & { placeholder?: string };

interface ParsedProps<Value> extends NumberProps<Value> {
  /** The value as text. */
  shown: string;
  parse: (text: string) => Parsed<Value>;
}

/** Text that stands for a value. Text that does not parse stays marked, and says which value holds meanwhile. */
function ParsedField<Value>({ shown, parse, onChange, ...field }: ParsedProps<Value>): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; problem?: string; over: string }>();
  function edit(text: string): void {
    const parsed = parse(text);
    setDraft({ text, problem: "problem" in parsed ? parsed.problem : undefined, over: shown });
    if ("value" in parsed) onChange(parsed.value);
  }
  // Refused text gives way when something else changes the value.
  const typed = draft?.problem && draft.over !== shown ? undefined : draft;
  const problem = typed?.problem && `${typed.problem}${shown && ` Until then it is ${shown}.`}`;
  return (
    <div onFocusOut={() => problem || setDraft(undefined)}>
      <TextField {...field} value={typed?.text ?? shown} problem={problem} onChange={edit} />
    </div>
  );
}

/** An empty field is `undefined`. */
export function NumberField(props: NumberProps<number | undefined>): JSX.Element {
  return (
    <ParsedField
      {...props}
      shown={String(props.value ?? "")}
      parse={(text) => parseTypedNumber(text, props)}
    />
  );
}

export function NumberListField(props: NumberProps<number[]> & { most: number }): JSX.Element {
  return (
    <ParsedField
      {...props}
      shown={props.value.join(", ")}
      parse={(text) => parseTypedList(text, props.most, props)}
    />
  );
}
