// What reading a table gives. All of it is plain data, so it can leave a worker.

import type { Cohort, Column } from "../cohort.ts";
import { type Diagnostic, SurvsvmError } from "../error.ts";
import type { ColumnType, Layout, Reading } from "../schema/reading.ts";

export interface Choice {
  label: string;
  /** To be laid over the reading with `amendReading`. */
  change: Reading;
}

/** A point on which the file is ambiguous. No analysis may run until it is answered. */
export interface Question extends Diagnostic {
  /** The command-line flag that answers it. */
  flag: string;
  /** Likely answers, the proposed one first. */
  choices: Choice[];
}

export interface RowSetAside {
  /** From 1, as a spreadsheet counts. */
  row: number;
  /** The patient's identifier, if the file has one. */
  id: string | null;
  reason: string;
}

export interface ColumnReport {
  name: string;
  type: ColumnType;
  role: "predictor" | "outcome" | "unused";
  /** Why it is no predictor; null if it is one. */
  reason: string | null;
  /** Missing cells among the rows used. */
  missing: number;
}

export interface StatusValue {
  value: string;
  count: number;
  meaning: "event" | "competing" | "left" | "censored";
}

export interface Interpretation {
  /** What was given, completed by the proposed outcome. Save this in a recipe. */
  reading: Reading;
  /** How the file is written. What was found here stays out of `reading`, so a recipe suits any saved copy. */
  format: Layout & Pick<Reading, "decimal" | "dateOrder">;
  /** The outcome in one sentence. */
  statement: string;
  /** Rows used, and those among them with the event of interest. */
  rows: number;
  events: number;
  /** The cohort under `reading`, open questions or not; null if no row has an outcome. See `requireCohort`. */
  cohort: Cohort | null;
  /** Why no model can be trained on this reading; null if one can. */
  refusal: Diagnostic | null;
  questions: Question[];
  warnings: Diagnostic[];
  setAside: RowSetAside[];
  columns: ColumnReport[];
  statusValues: StatusValue[];
  /** Other outcomes that the file holds. */
  endpoints: Choice[];
  /** The sheets of a workbook; empty for text. */
  sheets: string[];
}

/** A predictor as a model knows it. */
export type KnownColumn = Pick<Column, "name" | "levels">;

/** Patients to predict for. */
export interface NewPatients {
  /**
   * The known columns, in their order. A category that was never seen is added after the known levels, so
   * its code is at least their number.
   */
  columns: Column[];
  /** The heading and cells of the identifier column, if there is one. */
  id: { name: string; values: string[] } | null;
  /** Each patient's row in the file, from 1. */
  lines: Float64Array;
  warnings: Diagnostic[];
}

export function unanswered(questions: Question[]): SurvsvmError {
  const text = questions.map(({ message, flag }) => `${message} Answer with ${flag}.`).join("\n");
  return new SurvsvmError("open_question", text);
}

/** The cohort, if it may be analysed. Otherwise throws the refusal or the open questions. */
export function requireCohort({ cohort, refusal, questions }: Interpretation): Cohort {
  if (refusal) throw new SurvsvmError(refusal.code, refusal.message);
  if (questions.length > 0) throw unanswered(questions);
  if (!cohort) throw new SurvsvmError("internal", "A reading without a cohort must give a reason.");
  return cohort;
}
