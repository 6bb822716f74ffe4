import { seeded } from "../../seeded.mjs";

export const transposed = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));

/** Exponential times in whole days, about a third censored; the hazard rises with the first two columns. */
export function cohort(rows, columns, seed = 1, daysPerUnit = 1) {
  const { uniform, normal } = seeded(seed);
  const features = Array.from({ length: columns }, () => Array.from({ length: rows }, normal));
  const time = [];
  const event = [];
  for (let i = 0; i < rows; i++) {
    const death = (-300 * Math.log(uniform())) / Math.exp(features[0][i] + 0.7 * (features[1]?.[i] ?? 0));
    const censoring = -800 * Math.log(uniform());
    time.push(Math.ceil(Math.min(death, censoring) / daysPerUnit));
    event.push(death <= censoring ? 1 : 0);
  }
  return { features, outcome: { time, event } };
}

export function picked({ features, outcome }, rows) {
  const pick = (column) => rows.map((row) => column[row]);
  return { features: features.map(pick), outcome: { time: pick(outcome.time), event: pick(outcome.event) } };
}

/** The largest difference, divided by max(1, largest expected value). */
export function distance(actual, expected) {
  const scale = Math.max(1, ...Array.from(expected, Math.abs));
  return Math.max(...Array.from(expected, (value, i) => Math.abs(value - actual[i]))) / scale;
}
