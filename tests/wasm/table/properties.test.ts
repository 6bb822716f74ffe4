import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SurvsvmError } from "../../../wasm/error.ts";
import { readingSchema } from "../../../wasm/schema/reading.ts";
import { Cells } from "../../../wasm/table/values/cells.ts";
import { column, read, sample } from "./support.ts";

const seed = 20;
const LEVELS = ["red", "dark, blue", 'say "hi"', "a;b", "two words", "größer", "x|y"];

const patient = fc.record({
  time: fc.integer({ min: 1, max: 5_000_000 }).map((hundredths) => hundredths / 100),
  status: fc.integer({ min: 0, max: 1 }),
  x: fc.option(
    fc.integer({ min: -2_000_000, max: 2_000_000 }).map((tenths) => tenths / 10),
    { nil: null },
  ),
  group: fc.option(fc.constantFrom(...LEVELS), { nil: null }),
});

const dialect = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "|", "  "),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  decimal: fc.constantFrom(".", ","),
  thousands: fc.constantFrom("", " ", "'", "other"),
  quoteAll: fc.boolean(),
  missing: fc.constantFrom("", "NA", "#N/A", ".", "NULL"),
  above: fc.subarray(["A study", "", "# exported, by hand"]),
  order: fc.shuffledSubarray(["time", "status", "x", "group"], { minLength: 4 }),
  encoding: fc.constantFrom("utf8", "utf16le"),
  finalNewline: fc.boolean(),
});

function write(
  rows,
  { separator, newline, decimal, thousands, quoteAll, missing, above, order, encoding, finalNewline },
) {
  const group = thousands === "other" ? { ".": ",", ",": "." }[decimal] : thousands;
  const number = (value) =>
    value
      .toFixed(2)
      .replace(".", "#")
      .replace(/\B(?=(\d{3})+#)/g, group)
      .replace("#", decimal);
  const cell = (value) => {
    const text = typeof value === "number" ? number(value) : (value ?? missing);
    const plain =
      !quoteAll && !text.includes(separator[0]) && !text.includes('"') && (text !== "" || separator !== "  ");
    return plain ? text : `"${text.replaceAll('"', '""')}"`;
  };
  const lines = [order, ...rows.map((row) => order.map((name) => row[name]))].map((row) =>
    row.map(cell).join(separator),
  );
  return Buffer.from(`\ufeff${[...above, ...lines].join(newline)}${finalNewline ? newline : ""}`, encoding);
}

test("any table in any dialect is read back", async () => {
  const reading = {
    keepCodes: true,
    columns: [
      { name: "x", type: "number" },
      { name: "group", type: "category" },
    ],
  };
  const property = fc.asyncProperty(
    fc.array(patient, { minLength: 1, maxLength: 30 }),
    dialect,
    async (rows, style) => {
      const result = await read(write(rows, style), reading);
      const { values, levels } = column(result, "group");
      const { time, event } = result.cohort.outcome;
      const x = column(result, "x").values;
      expect(result.questions).toEqual([]);
      expect(
        [...time].map((_, at) => ({
          time: time[at],
          status: event[at],
          x: Number.isNaN(x[at]) ? null : x[at],
          group: levels[values[at]] ?? null,
        })),
      ).toEqual(rows);
    },
  );
  await fc.assert(property, { seed, numRuns: 200 });
});

test("a stored cell keeps its value and its text", () => {
  const decimal = fc
    .stringMatching(/^-?(0|[1-9]\d{0,8})(\.\d{1,6})?$/)
    .filter((text) => !/^-[0.]+$/.test(text));
  const property = fc.property(
    decimal,
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    (text, value) => {
      const cells = new Cells(0);
      for (const cell of [text, text.replace(".", ","), value.toExponential()]) cells.push(cell);
      expect([...cells.numbers.subarray(0, 3)]).toEqual([Number(text), Number(text), value + 0 || 0]);
      expect([cells.text(0), cells.text(1)]).toEqual([text, text.replace(".", ",")]);
    },
  );
  fc.assert(property, { seed, numRuns: 500 });
});

test("a damaged file gives a sound cohort or a coded error", async () => {
  const files = readdirSync(new URL("../../fixtures/inputs", import.meta.url))
    .map(sample)
    .filter(({ length }) => length < 6000);
  const patch = fc.oneof(
    fc.constantFrom(...'",;\t\n\r -.#+<\0'),
    fc.string({ maxLength: 6, unit: "binary" }),
  );
  const damage = fc.record({ at: fc.nat(3000), cut: fc.oneof(fc.nat(3), fc.nat(3000)), patch });
  const property = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.array(damage, { minLength: 1, maxLength: 6 }),
    async (file, edits) => {
      const damaged = edits.reduce((bytes, { at, cut, patch }) => {
        const start = at % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, start), Buffer.from(patch), bytes.subarray(start + cut)]);
      }, file);
      const result = await read(damaged).catch((error) => error);
      if (result instanceof Error) return void expect(result, result.stack).toBeInstanceOf(SurvsvmError);
      expect(readingSchema.parse(result.reading)).toEqual(result.reading);
      if (!result.cohort) return void expect(result.refusal).not.toBeNull();
      const { outcome, predictors } = result.cohort;
      expect((outcome.time ?? outcome.upper).every((time) => time >= 0)).toBe(true);
      expect(
        predictors.every(
          ({ values }) =>
            values.length === result.rows &&
            values.every((value) => Math.abs(value) !== Number.POSITIVE_INFINITY),
        ),
      ).toBe(true);
    },
  );
  await fc.assert(property, { seed, numRuns: 400 });
});
