// The unit of the outcome's times, and their conversion to another.

import type { Cohort } from "../../cohort.ts";
import { SurvsvmError } from "../../error.ts";
import type { Variable } from "../values/variable.ts";
import { readHeading } from "../words/headings.ts";
import { type TimeUnit, timeUnitNamed } from "../words/units.ts";
import type { OutcomeColumns } from "./proposal.ts";

export function unitOf({ kind, unit, heading, subheading }: Variable): TimeUnit | undefined {
  return kind === "date" ? timeUnitNamed("days") : (unit ?? heading.unit ?? readHeading(subheading).unit);
}

export function outcomeUnit({ time, censorTime, upper }: OutcomeColumns): string | null {
  const other = censorTime ?? upper;
  return (unitOf(time) ?? (other && unitOf(other)))?.name ?? null;
}

/** The cohort with its times in another unit. Throws unless both units are known. */
export function inUnit(cohort: Cohort, unit: string): Cohort {
  const { outcome, timeUnit } = cohort;
  const [from, to] = [timeUnit, unit].map((name) => timeUnitNamed(name ?? ""));
  if (!from || !to) {
    const message = `The times cannot be converted to ${unit}, since their own unit is not known. Name the unit of time first.`;
    throw new SurvsvmError("unknown_unit", message);
  }
  if (from === to) return cohort;
  const scale = (times: Float64Array) => times.map((time) => (time * from.days) / to.days);
  const scaled =
    "time" in outcome
      ? { ...outcome, time: scale(outcome.time) }
      : { lower: scale(outcome.lower), upper: scale(outcome.upper) };
  return { ...cohort, outcome: scaled, timeUnit: to.name };
}
