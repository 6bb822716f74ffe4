import type { Cohort, Outcome } from "../cohort.ts";
import type { Pool } from "../engine/pool.ts";
import { type SimulationInput, simulationSchema } from "../schema/simulation.ts";
import { parseSettings } from "./settings.ts";

/** What no model sees. */
export interface Truth {
  /** The log hazard ratio of each feature, apart from any U-shaped effect. */
  coefficients: Float64Array;
  /** The log hazard of each row. */
  risk: Float64Array;
  /** When each row's event would come if nothing came first. */
  eventTime: Float64Array;
  /** Each row's probability of the event by each of `truthAt`. */
  incidence: Float64Array[];
}

export interface Simulated {
  cohort: Cohort;
  truth: Truth;
}

export interface SimulateOptions {
  pool: Pool;
  signal?: AbortSignal;
}

interface Drawn {
  features: Float64Array[];
  names: string[];
  outcome: Outcome;
  truth: Truth;
}

/** Draws one cohort. The same settings and seed always give the same one. */
export async function simulate(
  settings: SimulationInput,
  { pool, signal }: SimulateOptions,
): Promise<Simulated> {
  const simulation = parseSettings(simulationSchema, settings);
  const { features, names, outcome, truth } = await pool.run<Drawn>("simulate", simulation, { signal });
  const cohort: Cohort = {
    outcome,
    predictors: features.map((values, column) => ({ name: names[column], values, levels: [] })),
    others: [],
    timeUnit: "months",
    causes: simulation.competing > 0 ? ["event", "competing"] : ["event"],
    lines: truth.risk.map((_, row) => row + 2),
  };
  return { cohort, truth };
}

const CELLS_PER_PIECE = 50_000;

/** Seven digits; an open bound is an empty cell. */
function cell(value: number): number | string {
  return Number.isFinite(value) ? Number(value.toPrecision(7)) : "";
}

function outcomeCells(outcome: Outcome): { headings: string[]; at(row: number): (number | string)[] } {
  if ("lower" in outcome) {
    return {
      headings: ["lower", "upper"],
      at: (row) => [cell(outcome.lower[row]), cell(outcome.upper[row])],
    };
  }
  const { time, event, competing } = outcome;
  if (!competing) return { headings: ["time", "event"], at: (row) => [cell(time[row]), event[row]] };
  const status = (row: number) => (event[row] ? "event" : competing[row] ? "competing" : "censored");
  return { headings: ["time", "status"], at: (row) => [cell(time[row]), status(row)] };
}

/** A simulated cohort as CSV, in pieces: a large one is longer than a string can be. */
export function* simulatedCsv({ cohort: { outcome, predictors, lines } }: Simulated): Generator<string> {
  const { headings, at } = outcomeCells(outcome);
  let piece = `${[...headings, ...predictors.map(({ name }) => name)].join()}\n`;
  const rowsPerPiece = Math.ceil(CELLS_PER_PIECE / predictors.length);
  for (let row = 0; row < lines.length; row++) {
    piece += `${at(row).join()},${predictors.map(({ values }) => cell(values[row])).join()}\n`;
    if ((row + 1) % rowsPerPiece > 0 && row + 1 < lines.length) continue;
    yield piece;
    piece = "";
  }
}
