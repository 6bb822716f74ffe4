// Reads and edits the numbers of a model's choice. None means the default, one is fixed, and several are a grid.
import type { ModelChoice } from "../../wasm/study/index.ts";
import { offerOf } from "./offer.ts";

type Value = NonNullable<ModelChoice["parameters"]>[string];

/** Without what is undefined or empty, so that a choice that was changed and changed back is as it began. */
function tidy<Fields extends object>(fields: Fields): Fields {
  const isSet = (value: unknown): boolean => value !== undefined && JSON.stringify(value) !== "{}";
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isSet(value))) as Fields;
}

export const amend = (choice: ModelChoice, change: Partial<ModelChoice>): ModelChoice =>
  tidy({ ...choice, ...change });

/** Sets a parameter to one value or, with `undefined`, to a grid or the default. */
export function withValue(
  choice: ModelChoice,
  name: string,
  value: Value | undefined,
  grid?: number[],
): ModelChoice {
  return amend(choice, {
    parameters: tidy({ ...choice.parameters, [name]: value }) as ModelChoice["parameters"],
    grid: tidy({ ...choice.grid, [name]: grid }) as ModelChoice["grid"],
  });
}

export function numbersOf({ grid, parameters, kernel }: ModelChoice, name: string): number[] {
  const fixed = name === "sigma" && kernel?.type === "gaussian" ? kernel.sigma : parameters?.[name];
  return grid?.[name] ?? (typeof fixed === "number" ? [fixed] : []);
}

export function withNumbers(choice: ModelChoice, name: string, numbers: number[]): ModelChoice {
  const [fixed, grid] = numbers.length > 1 ? [undefined, numbers] : [numbers.at(0), undefined];
  if (name !== "sigma") return withValue(choice, name, fixed, grid);
  return amend(withValue(choice, name, undefined, grid), {
    kernel: tidy({ type: "gaussian" as const, sigma: fixed }),
  });
}

/** A width belongs to the kernel that it was set for. */
export const withKernel = (choice: ModelChoice, kernel: ModelChoice["kernel"]): ModelChoice =>
  amend(withValue(choice, "sigma", undefined), { kernel });

/** Without the numbers that were given in the cohort's unit of time. */
export function withoutTimes(choice: ModelChoice): ModelChoice {
  if (choice.units === "relative") return choice;
  return (offerOf(choice.model)?.parameters ?? [])
    .filter(({ followsTime }) => followsTime)
    .reduce((rest, { name }) => withValue(rest, name, undefined), choice);
}
