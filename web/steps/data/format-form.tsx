// The parts of a reading that seldom need changing.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout, Reading } from "../../../wasm/schema/reading.ts";
import { layoutOf } from "../../../wasm/schema/reading-parts.ts";
import { ColumnPicker } from "../../parts/column-picker.tsx";
import { changeReading, type Loaded } from "../../reader.ts";
import { Checkbox, SelectField, TextField } from "../../ui/index.ts";

const ENCODINGS =
  "utf-8 utf-16le utf-16be windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 iso-8859-2 iso-8859-15 macintosh shift_jis euc-jp euc-kr gb18030 big5".split(
    " ",
  );
const SEPARATORS = { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Vertical bar", " ": "Blanks" };

/** Another layout gives other columns, so every setting that names one starts afresh. */
const changeLayout = (change: Layout) => changeReading(change, layoutOf);

/** A list of labelled values, which also offers the current value if that is none of them. */
function NamedSelect<Value extends string>(props: {
  label: string;
  names: Partial<Record<Value, string>>;
  value: Value | undefined;
  onChange: (value: Value) => void;
}): JSX.Element {
  const { names, value = "" as Value, ...field } = props;
  const values = [...new Set([...(Object.keys(names) as Value[]), value])];
  const options = values.map((option) => ({
    value: option,
    label: names[option] ?? (option ? `"${option}"` : "Ask if it comes up"),
    disabled: option === "",
  }));
  return <SelectField {...field} options={options} value={value} />;
}

/** Text that takes effect on Enter or on leaving the field, since each change reads the file again. */
function Entry({
  value,
  onEnter,
  ...field
}: {
  label: string;
  hint?: string;
  value: string;
  onEnter: (text: string) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<string>();
  function enter(event: Event): void {
    event.preventDefault();
    if (draft !== undefined && draft !== value) onEnter(draft);
    setDraft(undefined);
  }
  return (
    <form onSubmit={enter} onFocusOut={enter}>
      <TextField {...field} value={draft ?? value} onChange={setDraft} />
    </form>
  );
}

const marksIn = (text: string): string[] =>
  text
    .split(";")
    .map((mark) => mark.trim())
    .filter(Boolean);

function LayoutFields({ format, sheets }: Loaded): JSX.Element {
  const rowNumber = (text: string) => (/^\d+$/.test(text.trim()) ? Number(text) : undefined);
  const self = (values: string[]) => Object.fromEntries(values.map((value) => [value, value]));
  return (
    <div class="fields">
      {format.sheet === undefined ? (
        <>
          <NamedSelect
            label="Encoding"
            names={self(ENCODINGS)}
            value={format.encoding}
            onChange={(encoding) => changeLayout({ encoding })}
          />
          <NamedSelect<string>
            label="Separator"
            names={SEPARATORS}
            value={format.separator}
            onChange={(separator) => changeLayout({ separator })}
          />
        </>
      ) : (
        <NamedSelect
          label="Sheet"
          names={self(sheets)}
          value={format.sheet}
          onChange={(sheet) => changeReading({ sheet }, () => ({}))}
        />
      )}
      <Entry
        label="Row of headings"
        hint="0 if there is none"
        value={String(format.headerRow)}
        onEnter={(text) => changeLayout({ headerRow: rowNumber(text), dataRow: undefined })}
      />
      <Entry
        label="First row of data"
        value={String(format.dataRow)}
        onEnter={(text) => changeReading({ dataRow: rowNumber(text) || undefined })}
      />
      <SelectField
        label="Each patient is"
        options={[
          { value: "row", label: "A row" },
          { value: "column", label: "A column" },
          { value: "cell", label: "A 1 or 0 under its group" },
        ]}
        value={format.stack ? "cell" : format.transpose ? "column" : "row"}
        onChange={(form) => changeLayout({ transpose: form === "column", stack: form === "cell" })}
      />
    </div>
  );
}

function ValueFields({ format, reading, columns }: Loaded): JSX.Element {
  const [column, setColumn] = useState(reading.columns?.find(({ missing }) => missing?.length)?.name ?? "");
  const marks = column ? reading.columns?.find(({ name }) => name === column)?.missing : reading.missing;
  const setMarks = (missing: string[]): Reading =>
    column ? { columns: [{ name: column, missing }] } : { missing };
  return (
    <div class="fields">
      <NamedSelect
        label="Decimal mark"
        names={{ ".": "Point: 1,234.5", ",": "Comma: 1.234,5" }}
        value={format.decimal}
        onChange={(decimal) => changeReading({ decimal })}
      />
      <NamedSelect
        label="Dates"
        names={{ dmy: "Day, month, year", mdy: "Month, day, year", ymd: "Year, month, day" }}
        value={format.dateOrder}
        onChange={(dateOrder) => changeReading({ dateOrder })}
      />
      <NamedSelect
        label={'A value such as "<1.0" is'}
        names={{ limit: "The limit", half: "Half the limit", missing: "Missing" }}
        value={reading.belowLimit}
        onChange={(belowLimit) => changeReading({ belowLimit })}
      />
      <Entry
        label="Also means missing"
        hint="Such as 999; part several by semicolons"
        value={marks?.join("; ") ?? ""}
        onEnter={(text) => changeReading(setMarks(marksIn(text)))}
      />
      <div class="stack tight">
        <ColumnPicker
          label="Those marks apply to"
          none="Every column"
          columns={columns}
          value={column}
          onChange={setColumn}
        />
      </div>
    </div>
  );
}

function RowFields({ reading, columns }: Loaded): JSX.Element {
  const [column, setColumn] = useState(reading.where?.column ?? "");
  function chooseColumn(name: string): void {
    setColumn(name);
    if (reading.where) changeReading({ where: undefined });
  }
  return (
    <div class="fields">
      <div class="stack tight">
        <ColumnPicker
          label="Patient identifier"
          none="None"
          columns={columns}
          value={reading.id ?? ""}
          onChange={(name) => changeReading({ id: name || null })}
        />
      </div>
      <NamedSelect
        label="A patient's several rows are"
        names={{ merge: "Merged into one", first: "Cut to the first", keep: "Different patients" }}
        value={reading.repeats}
        onChange={(repeats) => changeReading({ repeats })}
      />
      <div class="stack tight">
        <ColumnPicker
          label="Use only rows where"
          none="Use every row"
          columns={columns}
          value={column}
          onChange={chooseColumn}
        />
      </div>
      {column && (
        <Entry
          label="has the value"
          value={reading.where?.value ?? ""}
          onEnter={(value) => changeReading({ where: value ? { column, value } : undefined })}
        />
      )}
    </div>
  );
}

export function FormatForm({ file }: { file: Loaded }): JSX.Element {
  const { keepCodes = false, dropImpossible = false } = file.reading;
  return (
    <>
      <LayoutFields {...file} />
      <ValueFields {...file} />
      <RowFields {...file} />
      <Checkbox
        label="Outliers such as 999 are real values"
        value={keepCodes}
        onChange={(next) => changeReading({ keepCodes: next })}
      />
      <Checkbox
        label="Set aside rows with a negative or unreadable time, or reversed bounds"
        value={dropImpossible}
        onChange={(next) => changeReading({ dropImpossible: next })}
      />
    </>
  );
}
