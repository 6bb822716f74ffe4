import type { Tuning } from "../../../wasm/schema/analysis.ts";
import { formatFixed, formatNumber, sentences } from "../../ui/format.ts";
import { drawCells } from "../drawing/cells.ts";
import type { Plot } from "../plot.ts";

/** The recommended model chooses between straight lines and curves on an axis of its own. */
const shapeAxis = "curves";

/** The first axis runs across, and the others share the vertical. `labelOf` gives a parameter's plain name. */
export function tuningPlot({ axes, trials, chosen }: Tuning, labelOf = (name: string): string => name): Plot {
  const names = axes.map(({ name }) => (name === shapeAxis ? "Effects" : labelOf(name)));
  const textOf = (value: number, axis: number): string =>
    axes[axis].name === shapeAxis ? ["straight", "curved"][value] : formatNumber(value);
  const valuesOf = (position: number[]): number[] => position.map((place, axis) => axes[axis].values[place]);
  const rowOf = (position: number[]): number =>
    position.reduce((row, place, axis) => (axis === 0 ? 0 : row * axes[axis].values.length + place), 0);
  const labelled = new Map(
    trials.map(({ position }) => [rowOf(position), valuesOf(position).map(textOf).slice(1).join("; ")]),
  );
  const rows = [...labelled.keys()].sort((a, b) => a - b);
  const cells = trials.map(({ position, concordance }, trial) => ({
    column: position[0],
    row: rows.indexOf(rowOf(position)),
    value: concordance ?? NaN,
    chosen: trial === chosen,
  }));
  const winner = valuesOf(trials[chosen].position).map(
    (value, axis) => `${names[axis]} ${textOf(value, axis)}`,
  );
  return {
    title: "Tuning",
    description: `Chosen: ${winner.join(", ")}, with a concordance of ${formatFixed(trials[chosen].concordance)}.`,
    note: sentences(
      "Concordance of each setting in the inner folds; the frame marks the one chosen.",
      cells.some(({ value }) => value > cells[chosen].value) &&
        "A higher one was passed over, as its gain could be luck.",
      "The best of these flatters the model, so it is not reported as the result.",
    ),
    draw: (look) =>
      drawCells(look, {
        across: { title: names[0], labels: axes[0].values.map((value) => textOf(value, 0)) },
        up: { title: names.slice(1).join("; "), labels: rows.map((row) => labelled.get(row) ?? "") },
        cells,
        valueName: "Concordance",
      }),
    columns: [...names, "concordance", "chosen"],
    rows: () =>
      trials.map(({ position, concordance }, trial) => [
        ...valuesOf(position),
        concordance,
        trial === chosen ? "yes" : "no",
      ]),
  };
}
