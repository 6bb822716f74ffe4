// survsvm inspect: how a file is read.
import type { Command } from "commander";
import type { Outcome } from "../cohort.ts";
import { localPool } from "../index.ts";
import type { GroupCurves, GroupCurvesInput } from "../schema/estimates.ts";
import { type Interpretation, quote } from "../table/index.ts";
import { counted, formatCount, listed } from "../words.ts";
import { interpretFile, questionText } from "./reading.ts";
import { addReadingOptions, flagsFor, readingFromOptions } from "./reading-flags.ts";

/** Columns and rows that the text lists; --json lists them all. */
const MOST_LISTED = 60;

/** The median of Kaplan-Meier's curve, in which a competing event counts as censoring, or of Turnbull's. */
async function medianOf(given: Outcome): Promise<number | null> {
  const input: GroupCurvesInput = {
    outcome: "time" in given ? { time: given.time, event: given.event } : given,
  };
  return (await localPool().run<GroupCurves>("groupCurves", input)).groups[0].median.estimate;
}

function section(title: string, lines: string[]): string[] {
  const more = lines.length > MOST_LISTED ? [`and ${formatCount(lines.length - MOST_LISTED)} more`] : [];
  return lines.length === 0
    ? []
    : ["", title, ...[...lines.slice(0, MOST_LISTED), ...more].map((line) => `  ${line}`)];
}

function formatText({ format }: Interpretation): string {
  const { sheet, encoding, separator, headerRow, dataRow, transpose, stack, decimal } = format;
  const source =
    sheet === undefined ? `${encoding}, separated by ${JSON.stringify(separator)}` : `Sheet ${quote(sheet)}`;
  const rows = transpose
    ? "patients in columns"
    : `${headerRow ? `headings in row ${headerRow}` : "no headings"}, data from row ${dataRow}`;
  return `${source}; ${rows}${stack ? "; a status column for each group" : ""}; decimal ${decimal === "," ? "comma" : "point"}.`;
}

function reportText(read: Interpretation, median: number | null): string {
  const { cohort, columns, refusal } = read;
  const levels = new Map(cohort?.predictors.map(({ name, levels }) => [name, levels]));
  const middle =
    median === null ? "not reached" : `${Number(median.toPrecision(6))} ${cohort?.timeUnit ?? ""}`.trim();
  const competing = cohort && cohort.causes.length > 1 ? ", with competing events as censored" : "";
  const predictors = columns
    .filter(({ role }) => role === "predictor")
    .map(({ name, type, missing }) => {
      const kind = type === "category" ? `categories ${listed(levels.get(name) ?? [], quote)}` : type;
      return `${name}: ${kind}${missing > 0 ? `; ${formatCount(missing)} missing` : ""}`;
    });
  return [
    formatText(read),
    read.statement,
    cohort
      ? `${counted(read.rows, "row")}, ${counted(read.events, "event")}; median ${middle}${competing}.`
      : `${counted(read.rows, "row")}.`,
    ...section("Predictors", predictors),
    ...section(
      "Left out",
      columns.filter(({ role }) => role === "unused").map(({ name, reason }) => `${name}: ${reason}`),
    ),
    ...section(
      "Rows set aside",
      read.setAside.map(({ row, id, reason }) => `row ${row}${id ? ` (${id})` : ""}: ${reason}`),
    ),
    ...section(
      "Other endpoints",
      read.endpoints.map(({ label }) => label),
    ),
    ...section(
      "Warnings",
      read.warnings.filter(({ code }) => code !== "rows_set_aside").map(({ message }) => message),
    ),
    ...(refusal ? ["", refusal.message] : []),
    ...read.questions.flatMap((question) => ["", questionText(question)]),
  ].join("\n");
}

function reportJson(read: Interpretation, median: number | null): object {
  const { cohort, rows, events, questions, warnings, refusal, columns, endpoints, ...rest } = read;
  const withFlags = (choices: Interpretation["endpoints"]) =>
    choices.map((choice) => ({ ...choice, flags: flagsFor(choice.change) }));
  return {
    rows,
    events,
    median,
    predictors: columns.filter(({ role }) => role === "predictor").map(({ name }) => name),
    questions: questions.map((question) => ({ ...question, choices: withFlags(question.choices) })),
    warnings: refusal ? [refusal, ...warnings] : warnings,
    refusal,
    ...rest,
    endpoints: withFlags(endpoints),
    columns,
  };
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("show how a file is read, and ask about what is ambiguous")
    .argument("<file>", "a CSV or other delimited text file, or an .xlsx workbook")
    .option("--json", "print the result as JSON");
  addReadingOptions(command).action(async (file: string, options: { json?: boolean }) => {
    const read = await interpretFile(file, readingFromOptions(options));
    const median = read.cohort && (await medianOf(read.cohort.outcome));
    console.log(options.json ? JSON.stringify(reportJson(read, median), null, 2) : reportText(read, median));
  });
}
