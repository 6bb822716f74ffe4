// The study's results as a file or as text.
import {
  PAPER_METRICS,
  type PaperMethodResult,
  type PaperStudy,
  type PaperTable,
} from "../schema/simulation.ts";
import { writeCsv } from "../table/csv.ts";
import { paperMetricNames } from "./design.ts";

function chosenText({ chosen }: PaperMethodResult): string {
  return Object.entries(chosen)
    .map(([name, value]) => `${name} ${value}`)
    .join(", ");
}

/** What a reader should know of a method's fits, such as "3 of 10 fits gave a constant score". Often empty. */
export function paperFitNotes({ fits }: PaperMethodResult): string {
  const troubles: [number, string][] = [
    [fits.failed, "failed"],
    [fits.unconverged, "did not converge"],
    [fits.constant, "gave a constant score"],
    [fits.ridged, "needed a ridge"],
  ];
  return troubles
    .filter(([count]) => count > 0)
    .map(([count, what]) => `${count} of ${fits.all} fits ${what}`)
    .join("; ");
}

/** A row per table and method, with the mean and SD of every metric. */
export function paperStudyCsv({ tables, effort, seed }: PaperStudy): string {
  const metricHeadings = PAPER_METRICS.flatMap((metric) => [metric, `${metric}Sd`]);
  const rows = tables.flatMap((table) =>
    table.methods.map((method) => [
      table.id,
      method.id,
      ...PAPER_METRICS.flatMap((metric) => [method.metrics?.[metric].mean, method.metrics?.[metric].sd]),
      chosenText(method),
      paperFitNotes(method),
      effort,
      seed,
    ]),
  );
  return writeCsv(["data", "method", ...metricHeadings, "chosen", "notes", "effort", "seed"], rows);
}

function tableMarkdown({ name, counts, methods }: PaperTable): string {
  const headings = ["Method", ...PAPER_METRICS.map((metric) => paperMetricNames[metric]), "Chosen", "Notes"];
  const rows = methods.map((method) => [
    method.name,
    ...PAPER_METRICS.map((metric) => {
      const { mean, sd } = method.metrics?.[metric] ?? {};
      return [mean?.toFixed(3), sd == null ? "" : `(${sd.toFixed(3)})`].join(" ").trim();
    }),
    chosenText(method),
    paperFitNotes(method),
  ]);
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column].length)),
  );
  const lines = [headings, widths.map((width) => "-".repeat(width)), ...rows].map(
    (row) => `| ${row.map((text, column) => text.padEnd(widths[column])).join(" | ")} |`,
  );
  const facts = counts
    ? `${counts.rows} rows. By day ${counts.horizon}: ${counts.events} events, ${counts.censoredEarly} censored, ` +
      `${counts.eventFree} event-free; survival ${counts.survival.toFixed(3)}.\n\n`
    : "";
  return `## ${name}\n\n${facts}${lines.join("\n")}\n`;
}

/** A table of mean (SD) for each scenario and cohort. */
export function paperStudyMarkdown({ tables }: PaperStudy): string {
  return tables.map(tableMarkdown).join("\n");
}
