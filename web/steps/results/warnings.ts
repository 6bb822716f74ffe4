import type { Analysis } from "../../../wasm/schema/analysis.ts";
import { counted, formatList } from "../../../wasm/words.ts";

/** Every doubt about an analysis, as sentences. One that several models share is said once. */
export function warningsOf({ warnings, failures, models }: Analysis): string[] {
  const sharers = new Map<string, string[]>();
  for (const { name, warnings: own } of models) {
    for (const { message } of own) sharers.set(message, [...(sharers.get(message) ?? []), name]);
  }
  return [
    ...failures.map(({ name, message }) => `${name} gave no result. ${message}`),
    ...warnings.map(({ message }) => message),
    ...[...sharers].map(
      ([message, names]) =>
        `${names.length > 3 ? counted(names.length, "model") : formatList(names)}: ${message}`,
    ),
  ];
}
