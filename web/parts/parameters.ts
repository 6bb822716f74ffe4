// A model's parameters and their values, in words.
import type { Kernel } from "../../wasm/schema/spec.ts";
import type { FinalFit } from "../../wasm/study/index.ts";
import { nameOf, offerOf } from "../state/offer.ts";
import { formatCount, formatNumber, sentences } from "../ui/index.ts";

export const SIGMA_LABEL = "Width of the kernel (sigma)";

export function parameterLabel(model: string, name: string): string {
  if (name === "sigma") return SIGMA_LABEL;
  return offerOf(model)?.parameters.find((one) => one.name === name)?.label ?? name;
}

const choiceWords = new Map([
  ["km", "Kaplan-Meier"],
  ["unknown", "Those of unknown outcome"],
]);

export const choiceLabel = (choice: string): string =>
  choiceWords.get(choice) ?? choice[0].toUpperCase() + choice.slice(1);

function describeValue(value: FinalFit["spec"][string]): string {
  if (value === null) return "infinite";
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return choiceLabel(value);
  const { type, ...settings }: Kernel = value;
  return [type, ...Object.entries(settings).map(([name, number]) => `${name} ${formatNumber(number)}`)].join(
    ", ",
  );
}

/** The settings that a model ended with, as sentences. */
export function describeFit(
  { spec: { model, ...parameters }, approximationRank }: FinalFit,
  shownAs: string,
): string {
  const id = String(model);
  return sentences(
    nameOf(id) !== shownAs && `Fitted as “${nameOf(id)}”.`,
    ...Object.entries(parameters).map(
      ([name, value]) =>
        `${name === "kernel" ? "Kernel" : parameterLabel(id, name)}: ${describeValue(value)}.`,
    ),
    approximationRank !== null &&
      `The kernel was approximated by a factor of rank ${formatCount(approximationRank)}.`,
  );
}
