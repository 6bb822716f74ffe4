import type { Column } from "../cohort.ts";
import type { Pool } from "../engine/pool.ts";
import { SurvsvmError } from "../error.ts";
import type { ModelColumn, ModelFile } from "../schema/model-file.ts";
import type { Flag, PatientPrediction, Predictions } from "../schema/predictions.ts";
import { alignColumns } from "../table/align.ts";
import { packTable } from "./dataset.ts";
import { runTasks, type TaskProgress } from "./schedule.ts";

/** One patient's cells by column. Null, undefined, NaN and "" are missing. */
export type Patient = Record<string, string | number | boolean | null | undefined>;

/** Every cell becomes a category; `alignColumns` turns those of a numeric column back into numbers. */
function columnsOfPatients(patients: Patient[]): Column[] {
  const names = new Set(patients.flatMap((patient) => Object.keys(patient)));
  return [...names].map((name) => {
    const codes = new Map<string, number>();
    const values = Float64Array.from(patients, (patient) => {
      const cell = Object.hasOwn(patient, name) ? patient[name] : null;
      const text = Number.isNaN(cell) ? "" : String(cell ?? "").trim();
      if (text === "") return Number.NaN;
      if (!codes.has(text)) codes.set(text, codes.size);
      return codes.get(text) as number;
    });
    return { name, values, levels: [...codes.keys()] };
  });
}

export interface PredictOptions {
  pool: Pool;
  /** By default the model's horizon. "curve" gives every step of the curves. Returned in ascending order. */
  times?: number[] | "curve";
  signal?: AbortSignal;
  onProgress?(progress: TaskProgress): void;
}

/** Matrices have an array per time. */
interface Scored {
  times: Float64Array;
  risk: Float64Array;
  percentile: Float64Array;
  median: Float64Array;
  survival: Float64Array[];
  incidence: Float64Array[][];
}

/** A number is far outside the training range when it is beyond it by this share of its width. */
const FAR = 0.1;

/** Patients are scored in batches of about this many cells, so that no step holds up a page for long. */
const BATCH_CELLS = 200_000;

const shown = (value: number) => Number(value.toPrecision(6));
const orNull = (value: number) => (Number.isNaN(value) ? null : value);

function flagCell(known: ModelColumn, value: number, levels: string[]): Flag | undefined {
  const { name: column, minimum, maximum } = known;
  const filled = () =>
    `so ${known.levels.length > 0 ? `"${known.levels[known.typical]}"` : shown(known.typical)} was used in its place.`;
  if (Number.isNaN(value)) return { column, code: "missing", message: `${column} is missing, ${filled()}` };
  if (known.levels.length > 0) {
    if (value < known.levels.length) return undefined;
    const message = `${column} "${levels[value]}" was never seen in training, ${filled()}`;
    return { column, code: "unseen_category", message };
  }
  const margin = FAR * (maximum - minimum);
  if (value >= minimum - margin && value <= maximum + margin) return undefined;
  const message = `${column} ${shown(value)} is far outside the training range, ${shown(minimum)} to ${shown(maximum)}. Check its unit.`;
  return { column, code: "out_of_range", message };
}

function checkedTimes(times: number[]): Float64Array {
  const bad = times.find((time) => !(time >= 0 && Number.isFinite(time)));
  if (bad !== undefined) throw new SurvsvmError("bad_time", `Cannot predict at time ${bad}.`);
  return Float64Array.from(new Set(times)).sort();
}

function patientsOf(scored: Scored, known: ModelColumn[], columns: Column[]): PatientPrediction[] {
  const curveOf = (row: number, matrix: Float64Array[]) => matrix.map((atTime) => orNull(atTime[row]));
  return Array.from(scored.risk, (risk, row) => ({
    risk,
    percentile: scored.percentile[row],
    median: orNull(scored.median[row]),
    survival: curveOf(row, scored.survival),
    incidence: scored.incidence.map((cause) => curveOf(row, cause)),
    flags: columns
      .map(({ values, levels }, j) => flagCell(known[j], values[row], levels))
      .filter((flag) => flag !== undefined),
  }));
}

/** Applies a model to patients: an array of them, or the columns of a table as `readPatients` gives them. */
export async function predictPatients(
  model: ModelFile,
  patients: Patient[] | { columns: Column[] },
  { pool, signal, onProgress, times = [model.outcome.horizon] }: PredictOptions,
): Promise<Predictions> {
  const given = Array.isArray(patients) ? columnsOfPatients(patients) : patients.columns;
  const rows = Array.isArray(patients) ? patients.length : (given[0]?.values.length ?? 0);
  if (rows === 0) throw new SurvsvmError("no_rows", "There is no patient to predict for.");
  const columns = alignColumns(model.columns, given);
  const wanted = times === "curve" ? null : checkedTimes(times);
  const size = Math.ceil(BATCH_CELLS / (columns.length + (wanted?.length ?? 500)));
  const batches = Array.from({ length: Math.ceil(rows / size) }, (_, batch) =>
    columns.map((column) => ({
      ...column,
      values: column.values.subarray(batch * size, (batch + 1) * size),
    })),
  );
  const results: PatientPrediction[][] = [];
  let used: number[] = [];
  const tasks = batches.map((batch, position) => ({
    operation: "applyPipeline",
    get input() {
      return { table: packTable(batch, Math.min(size, rows - position * size)), times: wanted };
    },
    done(scored: Scored) {
      used = Array.from(scored.times);
      results[position] = patientsOf(scored, model.columns, batch);
    },
  }));
  await runTasks(tasks, { pool, signal, onProgress, shared: model.pipeline });
  return { times: used, patients: results.flat() };
}
