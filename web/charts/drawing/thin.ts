/** Cells across a figure: finer than the pixels of any plot we draw. */
const resolution = 700;

/**
 * The positions of the points worth drawing: the first, and the last of each run that stays within one cell
 * of a fine grid. The drawn line is then never more than a cell from the whole one, and a monotone curve
 * keeps at most two points for each cell across, however many it had.
 */
export function thin(x: ArrayLike<number>, y: ArrayLike<number>, width: number, height: number): number[] {
  const column = (i: number): number => Math.floor((x[i] / width) * resolution);
  const row = (i: number): number => Math.floor((y[i] / height) * resolution);
  const kept: number[] = [];
  for (let i = 0; i < x.length; i++) {
    const atEnd = i === 0 || i === x.length - 1;
    if (atEnd || column(i) !== column(i + 1) || row(i) !== row(i + 1)) kept.push(i);
  }
  return kept;
}
