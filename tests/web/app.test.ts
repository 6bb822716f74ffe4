import { describe, expect, test } from "vitest";
import { numbersOf, withKernel, withNumbers, withoutTimes } from "../../web/state/choice.ts";
import { choicesOf, offersFor, whyUnsuitable } from "../../web/state/offer.ts";
import { aboutCause } from "../../web/steps/explore/cause.ts";
import { curveAt, timesEvery, usualLandmarks } from "../../web/steps/explore/times.ts";
import { formatChance } from "../../web/steps/predict/outlook.tsx";
import { PrintedRecipe } from "../../web/steps/report/printed-recipe.tsx";
import { describeCox, namedRatios } from "../../web/steps/results/cox.tsx";
import { safeFileName } from "../../web/ui/download.ts";
import {
  formatFigures,
  formatFixed,
  formatMoment,
  formatNumber,
  formatP,
  formatTime,
  ratioFormat,
} from "../../web/ui/format.ts";
import { parseTypedList, parseTypedNumber } from "../../web/ui/typed-numbers.ts";

describe("typed numbers", () => {
  test.each([
    [" 1.5 ", 1.5],
    ["1,5", 1.5],
    ["0,125", 0.125],
    ["−2", -2],
    ["1e3", 1000],
    ["", undefined],
  ])("%j is %s", (text, value) => expect(parseTypedNumber(text)).toEqual({ value }));

  test("a comma that could mark thousands is a question", () => {
    expect(parseTypedNumber("1,500")).toEqual({ problem: "Write 1500 or 1.500." });
  });

  test.each(["1,000,000", "1.000,5", "12 mg", "Infinity"])("%j is refused", (text) => {
    expect(parseTypedNumber(text)).toHaveProperty("problem");
  });

  test("a list takes spaces, semicolons and commas with a space, but no bare comma", () => {
    expect(parseTypedList("1 2, 0.5;4,", 8)).toEqual({ value: [1, 2, 0.5, 4] });
    expect(parseTypedList("0,5", 8)).toHaveProperty("problem");
    expect(parseTypedList("1 0", 8, { above: 0 })).toHaveProperty("problem");
    expect(parseTypedList("1 2 3", 2)).toHaveProperty("problem");
  });
});

test("numbers as text never show a negative zero, a NaN or a certainty", () => {
  expect([-0.0001, -0.25, Number.NaN, null].map((value) => formatFixed(value))).toEqual([
    "0.000",
    "−0.250",
    "–",
    "–",
  ]);
  expect([3395.4, 0.012345, -2e-7].map(formatNumber)).toEqual(["3,395", "0.0123", "−2.00e−7"]);
  expect(formatP(0.0009)).toBe("< 0.001");
  expect(formatTime(null, "days")).toBe("not reached");
  expect([0, 0.641, 1, null].map(formatChance)).toEqual(["< 1%", "64%", "> 99%", "beyond follow-up"]);
});

test("a file's name keeps only letters and digits", () => {
  expect(safeFileName("../Überleben: <b>.exe", "csv")).toBe("Überleben-b-exe.csv");
  expect(safeFileName("///", "svg")).toBe("survsvm.svg");
  expect(safeFileName("x".repeat(500), "png")).toHaveLength(64);
});

describe("a model's settings", () => {
  const plain = { model: "wsvm" };

  test("one number is fixed, several are a grid, and none is the default again", () => {
    const fixed = withNumbers(plain, "cost", [2]);
    expect(fixed).toStrictEqual({ model: "wsvm", parameters: { cost: 2 } });
    const tuned = withNumbers(fixed, "cost", [1, 10]);
    expect(tuned).toStrictEqual({ model: "wsvm", grid: { cost: [1, 10] } });
    expect(withNumbers(tuned, "cost", [])).toStrictEqual(plain);
  });

  test("a width goes with its kernel", () => {
    expect(numbersOf(withNumbers(plain, "sigma", [2]), "sigma")).toEqual([2]);
    const linear = withKernel(withNumbers(plain, "sigma", [1, 2]), { type: "linear" });
    expect(linear).toStrictEqual({ model: "wsvm", kernel: { type: "linear" } });
  });

  test("models that cannot take intervals are left out, with a reason", () => {
    const cohort = { outcome: { lower: [], upper: [] } };
    expect(choicesOf("default", cohort)).toEqual([{ model: "recommended" }, { model: "aft" }]);
    const suitable = choicesOf("all", cohort).map(({ model }) => model);
    expect(suitable).toContain("time-svm");
    expect(suitable).not.toContain("cox");
    for (const { id } of offersFor(cohort))
      expect(whyUnsuitable(id, cohort) === undefined).toBe(suitable.includes(id));
  });
});

test("a competing cause changes places with the event, and the other causes stay", () => {
  const outcome = { time: [1, 2, 3, 4], event: [1, 0, 0, 0], competing: [0, 1, 2, 0] };
  expect(aboutCause({ outcome, causes: ["relapse", "death", "transplant"] }, 2)).toEqual({
    outcome: { time: [1, 2, 3, 4], event: [0, 0, 1, 0], competing: [2, 1, 0, 0] },
    causes: ["transplant", "death", "relapse"],
  });
});

test("numbers that stand together show one precision", () => {
  expect([0.79, 1.5, -0.04689, 1234.5].map(formatFigures)).toEqual(["0.790", "1.50", "−0.0469", "1,235"]);
  expect([0.0584, 0.12, 0.24].map(ratioFormat({ lower: 0.0584, upper: 0.24 }))).toEqual([
    "0.058",
    "0.12",
    "0.24",
  ]);
});

test("a moment reads as a time with or without its unit", () => {
  expect([formatMoment(790, null), formatMoment(1, "years"), formatMoment(5, "years")]).toEqual([
    "time 790",
    "1 year",
    "5 years",
  ]);
});

test("a model's times are dropped with their unit, and its other numbers are kept", () => {
  const classifier = { model: "wsvm", parameters: { horizon: 12, cost: 3 } };
  expect(withoutTimes(classifier)).toEqual({ model: "wsvm", parameters: { cost: 3 } });
  const regression = { model: "svr", parameters: { epsilon: 2 }, grid: { cost: [1, 10] } };
  expect(withoutTimes(regression)).toEqual({ model: "svr" });
  const relative = { ...regression, units: "relative" as const };
  expect(withoutTimes(relative)).toEqual(relative);
});

test("a step between ticks is used unless it would crowd the axis", () => {
  expect(timesEvery(0.2, 0.6)).toEqual([0, 0.2, 0.4, 0.6]);
  expect(timesEvery(1e-9, 4556)).toEqual([]);
});

test("survival is tabulated at the customary years, or else at ticks", () => {
  expect(usualLandmarks([0, 24, 48, 72], "months")).toEqual([12, 36, 60]);
  expect(usualLandmarks([0, 0.5, 1, 1.5, 2], "years")).toEqual([0.5, 1, 1.5, 2]);
  expect(usualLandmarks([0, 100, 200, 300, 400, 500, 600], "days")).toEqual([200, 400, 600]);
  expect(usualLandmarks([0], null)).toEqual([]);
});

test("a curve is read at a time as R's summary() reads it, and not beyond a censored end", () => {
  const curve = { time: [2, 5], estimate: [0.75, 0.375], lower: [0.4, 0.1], upper: [1, 1] };
  const at = (time, censoredTime) => curveAt({ curve, competing: [], censoredTime }, time, 1)?.estimate;
  expect([1, 2, 4.9, 5, 7, 7.1].map((time) => at(time, [2, 7]))).toEqual([
    1,
    0.75,
    0.75,
    0.375,
    0.375,
    undefined,
  ]);
  // Nobody is left after the event at 5, so the curve is known from then on.
  expect(at(100, [2])).toBe(0.375);
});

describe("the Cox table", () => {
  const column = (name, values, missing = 0) => ({ name, missing, per: 1, numeric: { values } });
  const cohort = {
    columns: [
      column("rx", [1, 2]),
      column("dose", [0, 10], 3),
      column("stage", [1, 2, 3]),
      column("age", []),
    ],
  };

  test("names the two values of a code whose ratio per unit is one against the other", () => {
    const names = namedRatios({ hazardRatios: cohort.columns }, cohort).map(({ name }) => name);
    expect(names).toEqual(["rx: 2 vs 1", "dose", "stage", "age"]);
  });

  test("shows a ratio for the units that the core chose, and names them", () => {
    const scaled = { estimate: 1.05, lower: 1.01, upper: 1.09 };
    const hazardRatios = [1000, 1e-5].map((per) => ({ name: "chol", estimate: 1.0005, per, scaled }));
    expect(namedRatios({ hazardRatios }, cohort)).toMatchObject([
      { name: "chol, per 1,000", ...scaled },
      { name: "chol, per 0.00001", ...scaled },
    ]);
  });

  const fit = { rows: 26, events: 12, terms: cohort.columns };

  test("claims no adjustment when there is one predictor", () => {
    expect(describeCox(fit, cohort)).toContain("adjusted");
    expect(describeCox({ ...fit, terms: [{}] }, cohort)).not.toContain("adjusted");
  });

  test("says which values were filled in", () => {
    expect(describeCox(fit, cohort)).toContain("Missing values of dose (3) were replaced");
    expect(describeCox(fit, { columns: [] })).not.toContain("Missing");
  });
});

test("the report's recipe names its predictors, unless they would fill pages", () => {
  const printed = (length) => {
    const predictors = Array.from({ length }, (_, i) => `gene${i}`);
    const [text] = PrintedRecipe({ of: { reading: { time: "days", predictors, categories: [] } } }).props
      .children;
    return JSON.parse(text.props.children).reading;
  };
  expect(printed(200).predictors).toHaveLength(200);
  expect(printed(201)).toEqual({ time: "days" });
});
