// What the author writes into the report: its title, and what no software can know.
import { signal } from "@preact/signals";
import { type Result, savedResult } from "../../state/training.ts";

export const blanks = {
  data: "the source and dates of the data, the setting, who was eligible, and treatments received",
  predictors: "how and when each predictor was measured, and why this sample size is enough",
  ethics: "how fairness between groups was addressed, ethical approval and consent",
  openness: "funding, conflicts of interest, protocol, registration, data sharing, and patient involvement",
  subgroups: "performance in key subgroups",
  discussion: "the interpretation, and the limitations of the study",
};

export type BlankName = keyof typeof blanks;
export type Authored = Partial<Record<BlankName | "title", string>>;

/** By the name of the data file, so that it outlasts another training and stays out of another study's report. */
const written = signal(new Map<string, Authored>());

export const authoredFor = ({ source }: Result): Authored => written.value.get(source.name) ?? {};

export function write(result: Result, change: Authored): void {
  written.value = new Map(written.value).set(result.source.name, { ...authoredFor(result), ...change });
  savedResult.value = null;
}
