import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ModelFile, predictionsCsv, predictPatients } from "../../../wasm/study/index.ts";
import { counted } from "../../../wasm/words.ts";
import { Sentences } from "../../parts/sentences.tsx";
import { readNewPatients } from "../../reader.ts";
import { quickPool } from "../../state/pool.ts";
import {
  Button,
  Card,
  download,
  FileDrop,
  Notice,
  Progress,
  stemOf,
  Table,
  useAsync,
} from "../../ui/index.ts";
import { type Named, outlookColumns } from "./outlook.tsx";

const chosenFile = signal<File>();

async function score(
  file: File,
  model: ModelFile,
  wanted: number[],
  signal: AbortSignal,
  show: (fraction: number) => void,
) {
  const read = await readNewPatients(file, model.columns, model.reading, signal);
  const { id, lines } = read;
  const { times, patients } = await predictPatients(model, read, {
    pool: quickPool,
    times: wanted,
    signal,
    onProgress: ({ fraction }) => show(fraction),
  });
  return {
    name: file.name,
    warnings: read.warnings.map(({ message }) => message),
    flagged: patients.filter(({ flags }) => flags.length > 0).length,
    columns: outlookColumns(model, times),
    rows: patients.map(
      (prediction, row): Named => ({ label: id?.values[row] ?? `Row ${lines[row]}`, prediction }),
    ),
    csv: () => predictionsCsv(model, { times, patients }, read),
  };
}

export function ScoredFile({ model, times }: { model: ModelFile; times: number[] }): JSX.Element {
  const file = chosenFile.value;
  const [fraction, setFraction] = useState(0);
  const { value, problem, pending } = useAsync(
    async (signal) => {
      setFraction(0);
      return file && score(file, model, times, signal, setFraction);
    },
    [file, model, times],
  );
  const flags = {
    heading: "Flags",
    cell: ({ prediction }: Named) => prediction.flags.map(({ message }) => message).join(" "),
  };
  return (
    <>
      <FileDrop label="Choose a file of patients" onFile={(next) => (chosenFile.value = next)}>
        <p class="muted">
          Drop a table with a row for each patient. Columns are matched by name; no outcome is needed.
        </p>
      </FileDrop>
      {pending && file && (
        <Progress
          label={`Scoring ${file.name}`}
          fraction={fraction}
          onCancel={() => (chosenFile.value = undefined)}
        />
      )}
      {!pending && problem && (
        <Notice tone="error" title={`${file?.name} was not scored`}>
          {problem}
        </Notice>
      )}
      {!pending && value && (
        <Card
          title={value.name}
          lead={`${counted(value.rows.length, "patient")}, ${value.flagged > 0 ? counted(value.flagged, "is flagged", "are flagged") : "none flagged"}.`}
          actions={
            <Button
              variant="primary"
              onClick={async () => download(await value.csv(), `${stemOf(value.name)} predictions`, "csv")}
            >
              Save the predictions
            </Button>
          }
        >
          {value.warnings.length > 0 && (
            <Notice tone="warning">
              <Sentences of={value.warnings} />
            </Notice>
          )}
          <Table
            caption="Predictions"
            columns={[...value.columns, ...(value.flagged > 0 ? [flags] : [])]}
            rows={value.rows}
            pageSize={25}
          />
        </Card>
      )}
    </>
  );
}
