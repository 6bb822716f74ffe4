// The handful of patients that a learner edits, and their form in a link.
import * as z from "zod";
import type { IntervalCensored } from "../../../wasm/cohort.ts";

/** As in core/simulate/toy.hpp: features lie within this of 0, and times below that. */
export const reach = 2;
export const end = 24;
/** Times are kept to a tenth of a month, and none is 0. */
export const earliest = 0.1;
export const fewestPatients = 2;
export const mostPatients = 80;

const letters = { event: "e", right: "r", left: "l" } as const;
export type Status = keyof typeof letters;

export const statusNames: Record<Status, string> = {
  event: "Event",
  right: "Censored",
  left: "Left-censored",
};

export interface Patient {
  /** One feature or two. */
  x: number[];
  time: number;
  status: Status;
}

const within = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Inside the picture, and no more exact than a link holds. */
export function tidy({ x, time, status }: Patient): Patient {
  return {
    x: x.map((value) => Math.round(100 * within(value, -reach, reach)) / 100 + 0),
    time: Math.round(10 * within(time, earliest, end)) / 10,
    status,
  };
}

/** Such as "-1.2_6.5e*0.4_12r": each patient's features, time and status. */
export const writePatients = (patients: Patient[]): string =>
  patients
    .map(tidy)
    .map(({ x, time, status }) => [...x, time].join("_") + letters[status])
    .join("*");

function readPatient(word: string): Patient {
  const numbers = word.slice(0, -1).split("_").map(Number);
  const status = (Object.keys(letters) as Status[]).find((name) => word.endsWith(letters[name])) ?? "event";
  return { x: numbers.slice(0, -1), time: numbers[numbers.length - 1], status };
}

export const readPatients = (text: string): Patient[] =>
  text === "" ? [] : text.split("*").map(readPatient).map(tidy);

const decimal = String.raw`-?(\d+(\.\d+)?|\.\d+)`;
const patientPattern = new RegExp(`^(${decimal}_){1,2}${decimal}[erl]$`);

/** No patients, or a cohort that fits in the picture. A link may be typed, so 1.50 is as good as 1.5. */
export const patientsSchema = z.string().refine((text) => {
  if (text === "") return true;
  const words = text.split("*");
  if (words.length < fewestPatients || words.length > mostPatients) return false;
  if (!words.every((word) => patientPattern.test(word))) return false;
  const patients = words.map(readPatient);
  return patients.every(
    ({ x, time }) =>
      x.length === patients[0].x.length &&
      x.every((value) => Math.abs(value) <= reach) &&
      time > 0 &&
      time <= end,
  );
});

export const featuresOf = (patients: Patient[]): Float64Array[] =>
  patients[0].x.map((_, feature) => Float64Array.from(patients, ({ x }) => x[feature]));

export const outcomeOf = (patients: Patient[]): IntervalCensored => ({
  lower: Float64Array.from(patients, ({ time, status }) => (status === "left" ? -Infinity : time)),
  upper: Float64Array.from(patients, ({ time, status }) => (status === "right" ? Infinity : time)),
});

export const uncensored = (patients: Patient[]): Patient[] =>
  patients.map((patient) => ({ ...patient, status: "event" }));
