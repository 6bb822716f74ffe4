// Moves a cohort's columns out of a worker in blocks that are handed over, not copied, so that the page does not
// stall. The blocks are small because a column that is later sent to another worker takes its whole block along.
import type { Cohort, Column } from "../../wasm/cohort.ts";

const BLOCK_CELLS = 1 << 17;

type Label = Omit<Column, "values">;

export interface PackedCohort extends Omit<Cohort, "predictors" | "others"> {
  predictors: Label[];
  others: Label[];
  blocks: Float64Array<ArrayBuffer>[];
}

const columnsPerBlock = (rows: number): number => Math.max(1, Math.floor(BLOCK_CELLS / rows));

export function packCohort(cohort: Cohort): PackedCohort {
  const rows = cohort.lines.length;
  const step = columnsPerBlock(rows);
  const columns = [...cohort.predictors, ...cohort.others];
  const blocks = Array.from({ length: Math.ceil(columns.length / step) }, (_, index) => {
    const members = columns.slice(index * step, (index + 1) * step);
    const block = new Float64Array(members.length * rows);
    for (const [at, { values }] of members.entries()) block.set(values, at * rows);
    return block;
  });
  const label = ({ name, levels }: Column): Label => ({ name, levels });
  return { ...cohort, predictors: cohort.predictors.map(label), others: cohort.others.map(label), blocks };
}

export function unpackCohort({ blocks, predictors, others, ...rest }: PackedCohort): Cohort {
  const rows = rest.lines.length;
  const step = columnsPerBlock(rows);
  const columns = [...predictors, ...others].map(({ name, levels }, at): Column => {
    const start = (at % step) * rows;
    return { name, levels, values: blocks[Math.floor(at / step)].subarray(start, start + rows) };
  });
  return {
    ...rest,
    predictors: columns.slice(0, predictors.length),
    others: columns.slice(predictors.length),
  };
}
