import Papa from "papaparse";
import type { RightCensored } from "../cohort.ts";
import type { PaperCohort } from "../schema/simulation.ts";

/** The rows that the paper kept, from R's survival package. Every column is a number. */
const FILES: Record<PaperCohort, () => Promise<{ default: string }>> = {
  lung: () => import("../../web/examples/lung.csv?raw"),
  stanford2: () => import("../../web/examples/stanford2.csv?raw"),
  pbc: () => import("../../web/examples/pbc.csv?raw"),
};

export async function loadPaperCohort(
  id: PaperCohort,
): Promise<{ features: Float64Array[]; outcome: RightCensored }> {
  const [headings, ...rows] = Papa.parse<string[]>((await FILES[id]()).default.trim()).data;
  const [time, event, ...features] = headings.map((_, column) =>
    Float64Array.from(rows, (row) => Number(row[column])),
  );
  return { features, outcome: { time, event } };
}
