import fc from "fast-check";
import { expect, test } from "vitest";
import { readPatients, tidy, writePatients } from "../../web/learn/lab/patients.ts";
import { defaults, dials, settingsSchema } from "../../web/learn/lab/settings.ts";
import { lessons } from "../../web/learn/lessons/index.ts";
import { readQuery, writeQuery } from "../../web/learn/link.ts";

const read = (query) => readQuery(query, settingsSchema, defaults);
const number = fc.double({ min: -30, max: 30, noNaN: true });
const patients = fc.integer({ min: 1, max: 2 }).chain((length) => {
  const x = fc.array(number, { minLength: length, maxLength: length });
  const status = fc.constantFrom("event", "right", "left");
  return fc.array(fc.record({ x, time: number, status }), { minLength: 2, maxLength: 80, size: "max" });
});

test("any state of the playground comes back from its link", () => {
  const dialled = fc.record(
    Object.fromEntries(Object.entries(dials).map(([name, { values }]) => [name, fc.constantFrom(...values)])),
  );
  fc.assert(
    fc.property(dialled, patients, fc.boolean(), (chosen, rows, showTest) => {
      const state = { ...defaults, ...chosen, showTest, points: writePatients(rows) };
      expect(read(writeQuery(state, defaults))).toEqual({ state, ignored: [] });
      expect(readPatients(state.points)).toEqual(rows.map(tidy));
    }),
    { seed: 1 },
  );
});

test.each([
  "cost=1e99",
  "cost=",
  "noise=",
  "rows=100000",
  "model=cox",
  "seed=1.5",
  "showTest=yes",
  "__proto__=1",
  "constructor=1",
  "points=1_5e",
  "points=1_5e*1_1_5e",
  "points=1_5e*9_5e",
  "points=1_5e*NaN_5e",
  "points=1_5e*1_-5e",
  "points=e*e",
  "points=1_5e*1_9",
  "points=1_5e*1_0e",
  "points=1_5e*1_25e",
  "points=1_5e*_9e",
  "points=1_1_1_5e*1_1_1_9e",
  `points=${Array(81).fill("1_5e").join("*")}`,
])("%.30s is left out of a link, and the rest applies", (part) => {
  expect(read(`?${part}&sigma=2`)).toEqual({
    state: { ...defaults, sigma: 2 },
    ignored: [part.split("=")[0]],
  });
});

test("patients may be typed with spare zeros and decimals", () => {
  const { state, ignored } = read("?points=1.50_6.0e*-.5_10.26r");
  expect(ignored).toEqual([]);
  expect(readPatients(state.points)).toEqual([
    { x: [1.5], time: 6, status: "event" },
    { x: [-0.5], time: 10.3, status: "right" },
  ]);
});

test("every setting that a lesson applies can be shown on its control and kept in a link", () => {
  for (const { opening, tries } of lessons) {
    for (const { settings } of [{ settings: {} }, ...tries]) {
      expect(read(writeQuery({ ...defaults, ...opening, ...settings }, defaults)).ignored).toEqual([]);
    }
  }
});
