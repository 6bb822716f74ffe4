import { describe, expect, test } from "vitest";
import { aboutCause } from "../../web/steps/explore/cause.ts";
import { numbersOf, withKernel, withNumbers } from "../../web/steps/models/choice.ts";
import { choicesOf, offersFor, whyUnsuitable } from "../../web/steps/models/offer.ts";
import { formatChance } from "../../web/steps/predict/outlook.tsx";
import { safeFileName } from "../../web/ui/download.ts";
import { formatFixed, formatNumber, formatP, formatTime } from "../../web/ui/format.ts";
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
