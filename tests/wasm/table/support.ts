import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { amendReading, interpretTable, readTable } from "../../../wasm/table/index.ts";

export const sample = (name) => readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url));

export async function read(file, reading = {}) {
  return interpretTable(await readTable(file, reading), reading);
}

/** Reads a file, taking the first choice of every question. */
export async function readAccepting(file, reading = {}) {
  const result = await read(file, reading);
  const change = result.questions[0]?.choices[0]?.change;
  return change ? readAccepting(file, amendReading(reading, change)) : result;
}

export const flags = ({ questions }) => questions.map(({ flag }) => flag);
export const predictorNames = ({ cohort }) => cohort.predictors.map(({ name }) => name);
export const column = ({ cohort }, name) => cohort.predictors.find((found) => found.name === name);
export const warning = ({ warnings }, code) => warnings.find((found) => found.code === code)?.message;

/** The 32 patients of the plain sample, of whom 22 died. */
export const patients = String(sample("01_plain.csv"))
  .trim()
  .split("\n")
  .slice(1)
  .map((line, index) => {
    const [id, days, death, age, sex, stage, marker] = line.split(",");
    return { index, id, days: Number(days), dead: death === "1", age: Number(age), sex, stage, marker };
  });

/** Those patients under other headings. Each column is a function of the patient. */
export function table(columns, separator = ",", cohort = patients) {
  const rows = cohort.map((patient) => Object.values(columns).map((cell) => cell(patient)));
  return [Object.keys(columns), ...rows].map((row) => `${row.join(separator)}\n`).join("");
}

/** A patient's date, `offset` days after entry, as year, month and day. */
export function dateOf({ index }, offset = 0) {
  return new Date(Date.UTC(2015, 0, 3 + 23 * index + offset)).toISOString().slice(0, 10).split("-");
}

export const days = (patient) => patient.days;
export const coded = (dead, alive) => (patient) => (patient.dead ? dead : alive);
export const dead = coded(1, 0);

/** Expects those patients' outcomes, and no question. */
export function expectCohort(result) {
  expect(flags(result)).toEqual([]);
  expect([...result.cohort.outcome.time]).toEqual(patients.map(days));
  expect([...result.cohort.outcome.event]).toEqual(patients.map(dead));
}
