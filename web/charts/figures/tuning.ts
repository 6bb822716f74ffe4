import { formatFixed, formatNumber } from "../../ui/format.ts";
import { drawCells } from "../drawing/cells.ts";
import type { Plot } from "../plot.ts";

type Setting = number | string;

export interface Tuning {
  /** The names of the tuned settings. The first runs across; the others share the vertical axis. */
  settings: string[];
  /** `values` follows `settings`. A score that could not be had is null. */
  trials: { values: Setting[]; score: number | null; chosen?: boolean }[];
  /** By default, concordance. */
  metric?: string;
  title?: string;
}

const settingText = (values: Setting[]): string =>
  values.map((value) => (typeof value === "number" ? formatNumber(value) : value)).join(", ");

function compare(a: Setting[], b: Setting[]): number {
  const first = a.findIndex((value, i) => value !== b[i]);
  return first < 0 ? 0 : a[first] < b[first] ? -1 : 1;
}

export function tuningPlot({ settings, trials, metric = "Concordance", title = "Tuning" }: Tuning): Plot {
  const [across, up] = [[0, 1], [1]].map(([from, to]) => {
    const part = (values: Setting[]): Setting[] => values.slice(from, to);
    const labels = [
      ...new Set(
        trials
          .map(({ values }) => part(values))
          .sort(compare)
          .map(settingText),
      ),
    ];
    return {
      title: settings.slice(from, to).join(", "),
      labels,
      place: (values: Setting[]) => labels.indexOf(settingText(part(values))),
    };
  });
  const cells = trials.map(({ values, score, chosen = false }) => ({
    column: across.place(values),
    row: up.place(values),
    value: score ?? NaN,
    chosen,
  }));
  const winner = trials.find(({ chosen }) => chosen);
  const outcome = winner ? ` Chosen: ${settingText(winner.values)}, with ${formatFixed(winner.score)}.` : "";
  return {
    title,
    description: `${metric} for each ${settings.join(" and ")} tried.${outcome}`,
    note: `${metric} of each setting while tuning${winner ? "; the frame marks the one chosen" : ""}. The best of these flatters the model, so it is not reported as the result.`,
    draw: (look) => drawCells(look, { across, up, cells, valueName: metric }),
    columns: [...settings, metric, "chosen"],
    rows: () => trials.map(({ values, score, chosen }) => [...values, score, chosen ? "yes" : "no"]),
  };
}
