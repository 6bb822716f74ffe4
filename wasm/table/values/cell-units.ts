// Units that are written in the cells, as in "70 years" and "25 mm".

import { plainLetters } from "../text.ts";
import { type Heading, says } from "../words/headings.ts";
import { type TimeUnit, timeUnitNamed, timeUnitOfLetter } from "../words/units.ts";
import type { WrittenNumber } from "./numbers.ts";

/** Units of length and of mass, in the smallest of their kind. */
const METRIC = [
  new Map([
    ["mm", 1],
    ["cm", 10],
    ["m", 1000],
  ]),
  new Map([
    ["mg", 1],
    ["g", 1e3],
    ["kg", 1e6],
  ]),
];

interface CellUnits {
  /** What brings a number to the column's unit; NaN if its ending is no such unit. */
  factor(number: WrittenNumber): number;
  /** The column's unit, if the cells name one of time. */
  time: TimeUnit | undefined;
}

/**
 * The commonest ending is the column's unit, and others of its kind are converted to it. Most numbers must carry
 * it, or "3a" would be 3. `counts` holds the rows of each of `numbers`; `plain` rows have no ending.
 */
export function cellUnits(
  numbers: (WrittenNumber | null)[],
  counts: Uint32Array,
  plain: number,
  heading: Heading,
): CellUnits {
  // A letter is a unit of time where the heading or another cell speaks of one. Among ages, "45M" is a man.
  const aged = says(heading, "age");
  const showsTime = (unit = "") => timeUnitNamed(unit) || (aged && unit === "y");
  const timed =
    says(heading, "time", "unit", "survival", "followUp", "endpoint") ||
    numbers.some((number) => showsTime(number?.unit.toLowerCase()));
  const keyOf = ({ unit }: WrittenNumber) => {
    const word = unit && plainLetters(unit).replace(/\.$/, "");
    return (timeUnitNamed(word) ?? (timed ? timeUnitOfLetter(word) : undefined))?.name ?? word;
  };
  const tally = new Map([["", plain]]);
  numbers.forEach((number, code) => {
    if (number) tally.set(keyOf(number), (tally.get(keyOf(number)) ?? 0) + counts[code]);
  });
  const [[commonest]] = [...tally].sort((a, b) => b[1] - a[1]);
  const time = timeUnitNamed(commonest);
  // Grades such as 1a, 2a and 2b have several endings, and none is a unit.
  const graded = !time && commonest.length === 1 && tally.size > 2;
  const common = graded ? "" : commonest || heading.unit?.name || "";
  const sizes = METRIC.find((kind) => kind.has(common));
  const size = (key: string) => (sizes ? sizes.get(key) : timeUnitNamed(key)?.days) ?? Number.NaN;
  return {
    factor(number) {
      const key = keyOf(number);
      return key === "" || key === common ? 1 : size(key) / size(common);
    },
    time,
  };
}
