import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatCount, SelectField, TextField } from "../ui/index.ts";

/** The first `most` items whose names match what is typed in `field`, which appears only if there are more. */
export function useColumnSearch<Item extends { name: string }>(
  items: Item[],
  most: number,
): { found: Item[]; field: JSX.Element | false } {
  const [text, setText] = useState("");
  const long = items.length > most;
  const found = useMemo(() => {
    const wanted = long ? text.trim().toLowerCase() : "";
    return items.filter(({ name }) => name.toLowerCase().includes(wanted)).slice(0, most);
  }, [items, most, long, text]);
  const hint = `${formatCount(found.length)} of ${formatCount(items.length)} columns are listed.`;
  return {
    found,
    field: long && <TextField label="Find a column" hint={hint} value={text} onChange={setText} />,
  };
}

interface PickerProps {
  label: string;
  hint?: string;
  /** The words for choosing no column, whose value is "". */
  none: string;
  columns: { name: string }[];
  value: string;
  onChange: (name: string) => void;
}

export function ColumnPicker({ none, columns, ...select }: PickerProps): JSX.Element {
  const { found, field } = useColumnSearch(columns, 200);
  const names = new Set(["", ...found.map(({ name }) => name), select.value]);
  return (
    <>
      {field}
      <SelectField {...select} options={[...names].map((name) => ({ value: name, label: name || none }))} />
    </>
  );
}
