import { readdirSync } from "node:fs";
import { Command } from "commander";
import { expect, test } from "vitest";
import { questionText } from "../../../wasm/cli/reading.ts";
import { addReadingOptions, flagsFor, readingFromOptions } from "../../../wasm/cli/reading-flags.ts";
import { readingSchema } from "../../../wasm/schema/reading.ts";
import { read, sample } from "./support.ts";

function parse(args) {
  return readingFromOptions(
    addReadingOptions(new Command().exitOverride()).parse(args, { from: "user" }).opts(),
  );
}

test("no flag, no setting", () => {
  expect(parse([])).toEqual({});
});

test("every part of a reading has a flag", () => {
  const reading = {
    encoding: "utf-8",
    sheet: "a",
    separator: ";",
    headerRow: 0,
    dataRow: 2,
    transpose: false,
    stack: false,
    convertTo: "years",
    time: "t",
    censorTime: null,
    start: "s",
    event: null,
    lower: "l",
    upper: "u",
    timeUnit: "days",
    eventValues: ["1", "2"],
    competingValues: ["3"],
    leftValues: ["4"],
    censoredValues: ["-1"],
    emptyStatus: "censored",
    dropImpossible: true,
    decimal: ",",
    dateOrder: "mdy",
    missing: ["x"],
    keepCodes: true,
    belowLimit: "half",
    id: null,
    repeats: "first",
    where: { column: "a=b", value: "c" },
    predictors: ["p"],
    columns: [{ name: "m", type: "category", reference: "r", missing: ["9", "99"] }],
  };
  // --category states its columns one by one, and only a saved recipe lists them.
  expect([...Object.keys(reading), "categories"].sort()).toEqual(readingSchema.keyof().options.toSorted());
  expect(parse([...flagsFor(reading), "--missing", "x", "--reference", "m=r"])).toEqual(reading);
});

test("the flags that a question offers answer it", async () => {
  for (const name of readdirSync(new URL("../../fixtures/inputs", import.meta.url))) {
    for (const { code, flag, choices } of (await read(sample(name))).questions) {
      if (choices.length > 0) expect(flagsFor(choices[0].change)).toContain(flag);
      for (const { change } of choices) {
        const { questions } = await read(sample(name), parse(flagsFor(change)));
        expect(
          questions.map((question) => question.code),
          name,
        ).not.toContain(code);
      }
    }
  }
});

test("a heading in a suggested flag is quoted for the shell", () => {
  const choices = [{ label: "", change: { time: "$(rm x) 'y'" } }];
  expect(questionText({ message: "", flag: "--time", choices })).toContain(`--time '$(rm x) '\\''y'\\'''`);
});
