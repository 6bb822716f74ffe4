// Holds one file and reads it. The table stays here, so only a change of layout parses the file again.
import { expose, transfer } from "comlink";
import type { Reading } from "../../wasm/schema/reading.ts";
import { layoutOf } from "../../wasm/schema/reading-parts.ts";
import {
  checkFileSize,
  type Interpretation,
  interpretTable,
  type KnownColumn,
  matchPatients,
  type NewPatients,
  type Question,
  readTable,
  readTestCohort,
  type Table,
} from "../../wasm/table/index.ts";
import { type PackedCohort, packCohort } from "./packing.ts";

export type PackedInterpretation = Omit<Interpretation, "cohort"> & { cohort: PackedCohort | null };

const SAMPLE_CELLS = 4;

let source: Blob | string = "";
let last: { layout: string; table: Table } | undefined;

async function tableFor(reading: Reading): Promise<Table> {
  const layout = JSON.stringify(layoutOf(reading));
  if (last?.layout === layout) return last.table;
  if (typeof source !== "string") checkFileSize(source.size);
  const file = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  last = { layout, table: await readTable(file, reading) };
  return last.table;
}

function packed(read: Interpretation): PackedInterpretation {
  const cohort = read.cohort && packCohort(read.cohort);
  return transfer({ ...read, cohort }, cohort?.blocks.map(({ buffer }) => buffer) ?? []);
}

const reader = {
  hold(file: Blob | string): void {
    source = file;
  },
  async interpret(reading: Reading): Promise<PackedInterpretation> {
    return packed(interpretTable(await tableFor(reading), reading));
  },
  async testCohort(known: KnownColumn[], training: Reading, given: Reading): Promise<PackedInterpretation> {
    return packed(readTestCohort(await tableFor(given), known, training, given));
  },
  async patients(known: KnownColumn[], training: Reading, given: Reading): Promise<NewPatients | Question[]> {
    return matchPatients(await tableFor(given), known, training, given);
  },
  /** The first few cells of a column that are not empty, as the file has them. */
  sampleCells(name: string): string[] {
    const cells = last?.table.columns.find((column) => column.name === name)?.cells;
    const texts: string[] = [];
    for (let row = 0; cells && row < cells.length && texts.length < SAMPLE_CELLS; row++) {
      if (cells.text(row) !== "") texts.push(cells.text(row).slice(0, 40));
    }
    return texts;
  },
};

export type Reader = typeof reader;

expose(reader);
