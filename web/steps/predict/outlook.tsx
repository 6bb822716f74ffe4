// Predictions as a reader sees them: survival, or with competing risks the incidence of each cause.
import type { ModelFile, PatientPrediction } from "../../../wasm/study/index.ts";
import { formatMoment, formatPercent, formatTime, type TableColumn } from "../../ui/index.ts";

export interface Named {
  label: string;
  prediction: PatientPrediction;
}

export const isCompeting = ({ outcome }: ModelFile): boolean => outcome.kind === "competing-risks";

/** No model earns a flat 0% or 100%. */
export function formatChance(probability: number | null): string {
  if (probability === null) return "beyond follow-up";
  return probability < 0.005 ? "< 1%" : probability >= 0.995 ? "> 99%" : formatPercent(probability);
}

interface Quantity {
  /** Followed by a time. */
  words: string;
  curve: (prediction: PatientPrediction) => (number | null)[];
}

/** The first is the headline. */
function quantitiesOf(model: ModelFile): Quantity[] {
  const survival = ({ survival }: PatientPrediction) => survival;
  if (!isCompeting(model)) return [{ words: "Survival at", curve: survival }];
  return [
    ...model.outcome.causes.map(
      (cause, index): Quantity => ({
        words: `Risk of ${cause} by`,
        curve: ({ incidence }) => incidence[index],
      }),
    ),
    { words: "Free of any event at", curve: survival },
  ];
}

export function outlookColumns(model: ModelFile, times: number[]): TableColumn<Named>[] {
  const { timeUnit } = model.outcome;
  const median: TableColumn<Named> = {
    heading: "Median survival",
    term: "median survival",
    numeric: true,
    cell: ({ prediction }) => formatTime(prediction.median, timeUnit),
  };
  return [
    { heading: "Patient", cell: ({ label }) => label },
    ...times.flatMap((time, index) =>
      quantitiesOf(model).map(({ words, curve }) => ({
        heading: `${words} ${formatMoment(time, timeUnit)}`,
        numeric: true,
        cell: ({ prediction }: Named) => formatChance(curve(prediction)[index]),
      })),
    ),
    ...(isCompeting(model) ? [] : [median]),
    {
      heading: "Risk percentile",
      term: "risk percentile",
      numeric: true,
      cell: ({ prediction }) => Math.round(prediction.percentile),
    },
  ];
}
