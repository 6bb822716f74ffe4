// Seeded cohorts for the benchmark.
import { readFileSync } from "node:fs";
import { seeded } from "../seeded.mjs";

/**
 * Unit-variance features with correlation 0.5 between neighbours, and Weibull times that depend on the first
 * five. `step` rounds times up, which ties them; `censoring` scales how soon follow-up ends; the last `binary`
 * columns are 0 or 1.
 */
export function simulated({ rows, columns, step = 0, censoring = 1, binary = 0, seed = 1 }) {
  const { uniform, normal } = seeded(seed * 7919 + rows + columns);
  const features = [];
  for (let j = 0; j < columns; j++) {
    const before = features[j - 1];
    features.push(
      Float64Array.from({ length: rows }, (_, i) =>
        before ? 0.5 * before[i] + Math.sqrt(0.75) * normal() : normal(),
      ),
    );
  }
  for (let j = columns - binary; j < columns; j++)
    features[j] = features[j].map((value) => Number(value > 0.5));
  const time = new Float64Array(rows);
  const event = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    const risk = [0.8, -0.6, 0.5, 0.4, -0.3].reduce((sum, weight, j) => sum + weight * features[j][i], 0);
    const death = 500 * (-Math.log(uniform()) / Math.exp(risk)) ** (1 / 1.5);
    const end = (-1100 * Math.log(uniform())) / censoring;
    time[i] = step > 0 ? step * Math.ceil(Math.min(death, end) / step) : Math.min(death, end);
    event[i] = Number(death <= end);
  }
  return { features, outcome: { time, event } };
}

export function pbc() {
  const [, ...lines] = readFileSync(new URL("../../web/examples/pbc.csv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const rows = lines.map((line) => line.split(",").map(Number));
  const [time, event, ...features] = rows[0].map((_, j) => Float64Array.from(rows, (row) => row[j]));
  return { features, outcome: { time, event } };
}

/** Times, events, then each feature, as doubles: the one form in which every contender gets the data. */
export function packed({ features, outcome }) {
  return Buffer.concat(
    [outcome.time, outcome.event, ...features].map((column) => new Uint8Array(column.buffer)),
  );
}
