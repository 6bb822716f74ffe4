import type { JSX } from "preact";
import type { Analysis } from "../../../wasm/study/index.ts";
import { figureSvg, forestPlot, groupCurvesPlot, type Plot } from "../../charts/index.ts";
import { nextTurn } from "../../ui/turn.ts";
import { allEntries } from "../results/metrics.tsx";
import {
  accuracyPlots,
  concordancePlot,
  curvesPlot,
  importanceOf,
  leadingModels,
  present,
  riskGroupsOf,
} from "../results/plots.ts";

interface Picture {
  plot: Plot;
  /** The drawing, as the address of an image. An image can run nothing, whatever its labels say. */
  address: string;
}

export type Pictures = Record<"cohort" | "performance" | "models" | "cox", Picture[]>;

async function draw(plots: Plot[]): Promise<Picture[]> {
  const pictures: Picture[] = [];
  for (const plot of plots) {
    await nextTurn();
    pictures.push({ plot, address: `data:image/svg+xml,${encodeURIComponent(await figureSvg(plot))}` });
  }
  return pictures;
}

export async function drawPictures(analysis: Analysis): Promise<Pictures> {
  const leading = leadingModels(analysis);
  const entries = allEntries(analysis).filter(
    (entry) => entry.reference || leading.some(({ id }) => id === entry.id),
  );
  return {
    cohort: await draw([
      groupCurvesPlot(analysis.cohort.curves, analysis.cohort),
      ...analysis.groups.map(({ column, curves }) =>
        groupCurvesPlot(curves, { ...analysis.cohort, by: column }),
      ),
    ]),
    performance: await draw([concordancePlot(analysis), ...accuracyPlots(analysis, entries)]),
    models: await draw(
      present(
        leading.flatMap((model) => [
          curvesPlot(analysis, model),
          riskGroupsOf(analysis, model),
          importanceOf(model),
        ]),
      ),
    ),
    cox: await draw(present([analysis.cox && forestPlot(analysis.cox.hazardRatios)])),
  };
}

export function Plates({ of }: { of: Picture[] }): JSX.Element {
  return (
    <>
      {of.map(({ plot, address }, index) => (
        <figure key={index} class="plate">
          <img src={address} alt={plot.description} />
          <figcaption>
            <strong>{plot.title}.</strong> {plot.note}
          </figcaption>
        </figure>
      ))}
    </>
  );
}
