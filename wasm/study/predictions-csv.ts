import type { ModelFile } from "../schema/model-file.ts";
import type { Predictions } from "../schema/predictions.ts";
import { writeCsv } from "../table/csv.ts";
import type { NewPatients } from "../table/interpretation.ts";

/** Rows written between two turns of the event loop. */
const BATCH = 10_000;

/** A row per patient, named by the file's identifier or else by its row in the file. */
export async function predictionsCsv(
  { outcome }: ModelFile,
  { times, patients }: Predictions,
  { id, lines }: Partial<Pick<NewPatients, "id" | "lines">> = {},
): Promise<string> {
  const competing = outcome.kind === "competing-risks";
  const atTimes = (name: string) => times.map((time) => `${name}_${time}`);
  const headings = [
    id?.name ?? "row",
    "risk",
    "percentile",
    "median",
    ...atTimes(competing ? "event_free" : "survival"),
    ...(competing ? outcome.causes.flatMap((cause) => atTimes(`incidence_${cause}`)) : []),
    "flags",
  ];
  const head = writeCsv(headings, []);
  const pieces = [head];
  for (let first = 0; first < patients.length; first += BATCH) {
    if (first > 0) await new Promise((resume) => setTimeout(resume));
    const rows = patients
      .slice(first, first + BATCH)
      .map((patient, offset) => [
        id?.values[first + offset] ?? lines?.[first + offset] ?? first + offset + 1,
        patient.risk,
        patient.percentile,
        patient.median,
        ...patient.survival,
        ...(competing ? patient.incidence.flat() : []),
        patient.flags.map(({ message }) => message).join(" "),
      ]);
    pieces.push(writeCsv(headings, rows).slice(head.length));
  }
  return pieces.join("");
}
