import type { JSX } from "preact";
import type { Cohort } from "../../../wasm/cohort.ts";
import { counted } from "../../../wasm/words.ts";
import { Sentences } from "../../parts/sentences.tsx";
import { readTestFile } from "../../reader.ts";
import { testFile } from "../../state/settings.ts";
import { FileButton, Notice, useAsync } from "../../ui/index.ts";

/** Chooses the external test file, and states how it is read before any result rests on it. */
export function TestFile({ cohort }: { cohort: Cohort }): JSX.Element {
  const file = testFile.value;
  const answer = useAsync(
    async (signal) => file && readTestFile(file, cohort.predictors, signal),
    [file, cohort],
  );
  const { value, problem } = answer.pending ? {} : answer;
  const doubts = value
    ? [value.refusal ?? [], value.questions, value.warnings].flat().map(({ message }) => message)
    : [];
  return (
    <>
      <div class="row">
        <FileButton label="Choose the test file" onFile={(next) => (testFile.value = next)} />
        {file && answer.pending && <p class="muted small">Reading {file.name}…</p>}
        {file && value && (
          <p class="small">
            <strong>{file.name}</strong>: {counted(value.rows, "patient")}, {counted(value.events, "event")}.{" "}
            {value.statement}
          </p>
        )}
      </div>
      {problem && (
        <Notice tone="error" title={`${file?.name} cannot be used`}>
          {problem}
        </Notice>
      )}
      {doubts.length > 0 && (
        <Notice tone="warning">
          <Sentences of={doubts} />
        </Notice>
      )}
    </>
  );
}
