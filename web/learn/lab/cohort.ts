import type { Pool } from "../../../wasm/engine/pool.ts";
import { type Patient, readPatients, tidy } from "./patients.ts";
import { isClassifier, patternOf, type Settings, takesLeftCensoring } from "./settings.ts";

const testRows = 500;

interface ToyCohort {
  features: Float64Array[];
  lower: Float64Array;
  upper: Float64Array;
}

export interface Sample {
  patients: Patient[];
  /** New patients from the same population, none censored. */
  test: Patient[];
}

function patientsOf({ features, lower, upper }: ToyCohort): Patient[] {
  return Array.from(lower, (from, row) => {
    const status = from === upper[row] ? "event" : from === -Infinity ? "left" : "right";
    return { x: features.map((column) => column[row]), time: status === "left" ? upper[row] : from, status };
  });
}

/** The learner's patients, if they have the number of features that the model is drawn with. */
export function editedPatients(settings: Settings): Patient[] | undefined {
  const patients = readPatients(settings.points);
  return patients[0]?.x.length === (isClassifier(settings) ? 2 : 1) ? patients : undefined;
}

export async function drawSample(pool: Pool, settings: Settings): Promise<Sample> {
  const { rows, noise, censoring, seed } = settings;
  const population = { pattern: patternOf(settings), noise };
  const leftCensoring = takesLeftCensoring(settings) ? settings.leftCensoring : 0;
  const [training, test] = await Promise.all([
    pool.run<ToyCohort>("toyCohort", { ...population, rows, censoring, leftCensoring, seed }),
    pool.run<ToyCohort>("toyCohort", { ...population, rows: testRows, seed: 0 }),
  ]);
  const patients = editedPatients(settings) ?? patientsOf(training).map(tidy);
  return { patients, test: patientsOf(test) };
}
