import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { examples } from "../../examples/index.ts";
import { openExample, openFile, openText } from "../../reader.ts";
import { Badge, Button, Disclosure, Field, FileDrop } from "../../ui/index.ts";

export const PASTED = "Pasted cells";

function PasteBox(): JSX.Element {
  const [text, setText] = useState("");
  return (
    <>
      <Field
        label="Cells, with their headings"
        hint="Copy them from a spreadsheet, or type a row on each line."
      >
        {(control) => (
          <textarea
            {...control}
            class="paste-box"
            rows={6}
            wrap="off"
            autocomplete="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <Button disabled={text.trim() === ""} onClick={() => openText(PASTED, text)}>
          Read these cells
        </Button>
      </div>
    </>
  );
}

/** The ways to get data in: a file, pasted cells or an example. */
export function Sources(): JSX.Element {
  return (
    <>
      <div class="stack tight">
        <FileDrop label="Choose a file" variant="primary" onFile={openFile}>
          <strong>Drop a CSV, text or Excel (.xlsx) file here</strong>
          <span class="muted small">
            A row for each patient, with a follow-up time or dates, and whether the event happened.
          </span>
        </FileDrop>
        <Disclosure summary="Paste cells instead">
          <PasteBox />
        </Disclosure>
      </div>
      <section class="stack tight">
        <h2>Or try an example</h2>
        <ul class="examples">
          {examples.map(({ id, title, summary, feature }) => (
            <li key={id}>
              <button type="button" class="example" onClick={() => openExample(id)}>
                <strong>{title}</strong>
                <span class="muted small">{summary}</span>
                {feature && <Badge>{feature}</Badge>}
              </button>
            </li>
          ))}
        </ul>
        <p class="muted small">
          Real cohorts from R's survival package by Terry Therneau, under the GNU LGPL.
        </p>
      </section>
    </>
  );
}
