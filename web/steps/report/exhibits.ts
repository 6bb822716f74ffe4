// The parts of a report that take time to make: its pictures, and the comparisons chosen on the Explore step.
import type { Analysis } from "../../../wasm/study/index.ts";
import { figureSvg, forestPlot, groupCurvesPlot, type Plot } from "../../charts/index.ts";
import { cohort } from "../../reader.ts";
import { outdatedBy, type Result } from "../../state/training.ts";
import { present } from "../../ui/index.ts";
import { nextTurn } from "../../ui/turn.ts";
import {
  type Comparison,
  columnNamed,
  type Described,
  describePatients,
  estimate,
  named,
  styled,
} from "../explore/comparison.ts";
import { splitOf, view } from "../explore/view.ts";
import { namedRatios } from "../results/cox.tsx";
import {
  accuracyPlots,
  concordancePlot,
  curvesPlot,
  importanceOf,
  leadingModels,
  riskGroupsOf,
} from "../results/plots.ts";

export interface Picture {
  plot: Plot;
  /** The drawing, as the address of an image. An image can run nothing, whatever its labels say. */
  address: string;
}

/** Curves by a column. One that comes from a recipe's `groupBy` has no tables but that of its outcomes. */
export interface Grouped {
  by: string;
  curves: Comparison["curves"] | Analysis["groups"][number]["curves"];
  pictures: Picture[];
  explored?: { comparison: Comparison; patients: Described };
}

export interface Exhibits
  extends Record<"cohort" | "cox" | "ranking" | "accuracy" | "curves" | "importance", Picture[]> {
  grouped: Grouped[];
}

/** Pictures that stand in pairs are drawn this wide, so that their letters are of the others' size on the page. */
const PAIRED_WIDTH = 470;
export const MOST_DESCRIBED = 50;

async function draw(plots: (Plot | null | false)[], width?: number): Promise<Picture[]> {
  const pictures: Picture[] = [];
  for (const plot of present(plots)) {
    await nextTurn();
    pictures.push({
      plot,
      address: `data:image/svg+xml,${encodeURIComponent(await figureSvg(plot, width))}`,
    });
  }
  return pictures;
}

/** None once the data has changed: they would then be of other patients than the rest of the report. */
async function explored(signal: AbortSignal): Promise<Grouped[]> {
  const [data, now] = [cohort.value, view.value];
  if (!data || outdatedBy.value === "data") return [];
  const grouped: Grouped[] = [];
  for (const [by, split] of now.splits) {
    const column = columnNamed(data, by);
    if (!column || !split.inReport) continue;
    const comparison = styled(await estimate(data, { ...now, by }), now);
    const columns = data.predictors.slice(0, MOST_DESCRIBED);
    const described = await describePatients(columns, column, split, signal);
    const patients = { ...described, ...named(described, split) };
    grouped.push({
      by: comparison.by ?? by,
      curves: comparison.curves,
      pictures: await draw([comparison.plot]),
      explored: { comparison, patients },
    });
  }
  return grouped;
}

export async function makeExhibits({ analysis }: Result, signal: AbortSignal): Promise<Exhibits> {
  const leading = leadingModels(analysis);
  const grouped = await explored(signal);
  for (const { column: by, curves } of analysis.groups) {
    if (grouped.length > 0 && splitOf(view.value, by).inReport) continue;
    grouped.push({ by, curves, pictures: await draw([groupCurvesPlot(curves, { ...analysis.cohort, by })]) });
  }
  const curves = [curvesPlot, riskGroupsOf].flatMap((plot) => leading.map((model) => plot(analysis, model)));
  return {
    grouped,
    cohort: await draw([groupCurvesPlot(analysis.cohort.curves, analysis.cohort)]),
    cox: await draw([analysis.cox && forestPlot(namedRatios(analysis.cox, analysis.cohort))]),
    ranking: await draw([concordancePlot(analysis)]),
    accuracy: await draw(accuracyPlots(analysis, leading), PAIRED_WIDTH),
    curves: await draw(curves, PAIRED_WIDTH),
    importance: await draw(leading.map(importanceOf), PAIRED_WIDTH),
  };
}
