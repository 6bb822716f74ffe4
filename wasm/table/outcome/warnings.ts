// What a user should know about the outcome, and why no model can be trained on it if none can.
import type { Cohort } from "../../cohort.ts";
import type { Diagnostic } from "../../error.ts";
import { counted, listed } from "../../words.ts";
import type { Context } from "../context.ts";
import { asClause, quote } from "../text.ts";
import { cellKind } from "../values/variable.ts";
import type { OutcomeColumns } from "./proposal.ts";
import type { Coding } from "./status.ts";
import { hasPlusMarks } from "./times.ts";

/** The usual least number of events for developing or validating a prediction model. */
const ENOUGH_EVENTS = 100;

const ENOUGH_COMPETING_EVENTS = 10;

/** Why no model can be trained on this cohort, or null. */
export function refusalOf(
  cohort: Cohort,
  events: number,
  columns: OutcomeColumns,
  coding: Coding | null,
): Diagnostic | null {
  const holds =
    columns.status && coding
      ? ` ${quote(columns.status.name)} holds ${listed(coding.values, ({ value }) => quote(value))}.`
      : "";
  if (events === 0)
    return { code: "no_events", message: `No events: check which value marks the event.${holds}` };
  const { competingValues = [], leftValues = [] } = coding?.lists ?? {};
  const absent = [...competingValues, ...leftValues].filter(
    (value) => !coding?.values.some((found) => found.value === value),
  );
  if (absent.length > 0)
    return { code: "unknown_status", message: `No row has the status ${listed(absent, quote)}.${holds}` };
  if (cohort.predictors.length > 0) return null;
  return {
    code: "no_predictors",
    message: "No column is left as a predictor, so there is a survival curve but no model.",
  };
}

export function outcomeWarnings(
  cohort: Cohort,
  events: number,
  columns: OutcomeColumns,
  coding: Coding | null,
  rows: Int32Array,
): Diagnostic[] {
  const { outcome, predictors, causes, lines } = cohort;
  const warnings: Diagnostic[] = [];
  const marked =
    hasPlusMarks(columns.time) && !columns.upper
      ? rows.filter((row) => cellKind(columns.time, row) === "above").length
      : 0;
  if (marked > 0)
    warnings.push({
      code: "plus_marks",
      message: `${counted(marked, "time")} ending in + ${marked > 1 ? "were" : "was"} read as censored.`,
    });
  const zeros = lines.filter((_, at) => ("time" in outcome ? outcome.time : outcome.upper)[at] === 0);
  if (zeros.length > 0) {
    const message = `The time is 0 in row ${listed([...zeros], String)}. Such rows are kept; a model of log time takes half the shortest positive time for them.`;
    warnings.push({ code: "zero_time", message });
  }
  const { time, censorTime, status } = columns;
  const disputed =
    censorTime && status && "time" in outcome
      ? lines.filter((_, at) => !outcome.event[at] && !outcome.competing?.[at] && time.values[rows[at]] > 0)
      : [];
  if (status && disputed.length > 0) {
    const message = `Row ${listed([...disputed], String)}: ${quote(time.name)} is given, but ${quote(status.name)} shows no event. The status was believed.`;
    warnings.push({ code: "disputed_status", message });
  }
  if (events === rows.length)
    warnings.push({
      code: "no_censoring",
      message: "Every row has the event. Check that no censored patient was left out or miscoded.",
    });
  if (events > 0 && events < ENOUGH_EVENTS) {
    const message = `${counted(events, "event")} ${events > 1 ? "are" : "is"} few for a prediction model, which usually needs ${ENOUGH_EVENTS} or more. Expect wide intervals.`;
    warnings.push({ code: "few_events", message });
  }
  if (events > 0 && predictors.length > events) {
    const message = `There are ${counted(predictors.length, "predictor")} for ${counted(events, "event")}. An unpenalised Cox model cannot be fitted, and any model can look good by chance: trust only a cross-validated interval.`;
    warnings.push({ code: "wide_table", message });
  }
  for (const cause of causes.slice(1)) {
    const count = coding?.values.find(({ value }) => value === cause)?.count ?? 0;
    if (count >= ENOUGH_COMPETING_EVENTS) continue;
    warnings.push({
      code: "rare_cause",
      message: `The competing event ${quote(cause)} has only ${counted(count, "row")}, too few for a reliable model of its own.`,
    });
  }
  return warnings;
}

export function whyNoCohort({ setAside }: Context, hasOutcome: boolean): Diagnostic {
  if (!hasOutcome) {
    const advice = "Name its column, or use the file as new patients for a trained model.";
    return {
      code: "no_outcome",
      message: `No follow-up time was found, so no model can be trained on this file. ${advice}`,
    };
  }
  const [{ row, reason }] = setAside;
  return { code: "no_rows", message: `No row has a usable outcome. Take row ${row}: ${asClause(reason)}.` };
}
