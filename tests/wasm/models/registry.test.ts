// What must hold for every model and every kernel that it takes.
import { describe, expect, test } from "vitest";
import { load } from "../../../wasm/engine/engine.ts";
import { catalogue } from "../../../wasm/schema/catalogue.ts";
import { cohort, picked } from "./support.ts";

const engine = await load();
const specs = catalogue.models.flatMap(({ id, kernels }) =>
  kernels.length === 0 ? [{ model: id }] : kernels.map((type) => ({ model: id, kernel: { type } })),
);
specs.push({ model: "insvm", invariance: "gradient" });
const named = specs.map((spec) => [`${spec.model} ${spec.kernel?.type ?? spec.invariance ?? ""}`, spec]);
const range = (count) => Array.from({ length: count }, (_, i) => i);
const base = cohort(100, 5, 1, 10);
const fresh = cohort(300, 5, 2);
const riskOf = async (model, features = fresh.features) => (await engine.predict(model, features)).risk;

describe.each(named)("%s", (_name, spec) => {
  test("gives a higher risk to earlier events, with no setting given", async () => {
    const model = await engine.fit(base, spec);
    expect(model.summary.converged).toBe(true);
    expect(model.diagnostics).toEqual([]);
    const { estimate } = await engine.concordance(fresh.outcome, await riskOf(model));
    expect(estimate).toBeGreaterThan(spec.model === "rank-neighbour" ? 0.5 : 0.6);
  });

  test("gives the same output again, and for any order of the rows", async () => {
    const risk = await riskOf(await engine.fit(base, spec));
    expect(await riskOf(await engine.fit(base, spec))).toEqual(risk);
    const shuffled = picked(
      base,
      range(100).map((i) => (i * 37) % 100),
    );
    expect(await riskOf(await engine.fit(shuffled, spec))).toEqual(risk);
  });

  test("scores a row alone as it does among others, and after saving", async () => {
    const model = await engine.fit(base, spec);
    const all = await engine.predict(model, fresh.features);
    for (const row of [0, 7, 299]) {
      const alone = await engine.predict(model, picked(fresh, [row]).features);
      expect([alone.risk[0], alone.time?.[0]]).toEqual([all.risk[row], all.time?.[row]]);
    }
    expect(await engine.predict(JSON.parse(JSON.stringify(model)), fresh.features)).toEqual(all);
  });

  test("leaves the heap level, also when it refuses", async () => {
    const round = async () => {
      await riskOf(await engine.fit(base, spec));
      await expect(engine.fit(base, { ...spec, unknown: 1 })).rejects.toMatchObject({
        code: "bad_parameter",
      });
      return engine.heap().used;
    };
    const first = await round();
    await round();
    // The allocator rounds a reused block up by a few bytes.
    expect((await round()) - first).toBeLessThan(64);
  });
});

const { time, event } = base.outcome;
const withOutcome = (change) => ({ ...base, outcome: { time, event, ...change } });
const withColumns = (change) => ({ ...base, features: base.features.map(change) });
const RANKING = ["rank-squared", "rank-hinge", "rank-neighbour", "mixed-squared", "hybrid"];
const codes = (models, code) => Object.fromEntries(models.map((model) => [model, code]));
const ids = catalogue.models.map(({ id }) => id);
const early = time.indexOf([...time].sort((a, b) => a - b)[30]);

// Each case lists the models that must refuse it, and why. Every other must converge.
const stress = {
  "all times tied": [withOutcome({ time: time.map(() => 5) }), { ...codes(RANKING, "no_pairs"), aft: /./ }],
  "time 0": [withOutcome({ time: time.with(3, 0) }), { "mixed-squared": "zero_time" }],
  "a negative time": [withOutcome({ time: time.with(3, -1) }), codes(ids, "negative_time")],
  "no events": [
    withOutcome({ event: event.map(() => 0) }),
    codes(
      ids.filter((id) => id !== "svr"),
      "no_events",
    ),
  ],
  "one event": [
    withOutcome({ event: event.map((_, i) => Number(i === early)) }),
    codes(["cox", "aft"], /singular_hessian|diverging_coefficient/),
  ],
  "a constant column": [
    withColumns((x, j) => (j === 2 ? x.map(() => 3) : x)),
    codes(["cox", "aft"], "singular_hessian"),
  ],
  "duplicate rows": [picked(base, [...range(100), ...range(50)]), {}],
  "more columns than rows": [cohort(40, 70, 3), codes(["cox", "aft"], "singular_hessian")],
  "separable data": [
    withOutcome({ time: base.features[0].map((x) => Math.exp(-x)), event: event.map(() => 1) }),
    codes(["cox", "aft"], /diverging_coefficient|singular_hessian/),
  ],
  NaN: [withColumns((x, j) => (j === 1 ? x.with(4, Number.NaN) : x)), codes(ids, "missing_value")],
  "columns on wild scales": [withColumns((x, j) => x.map((value) => value * 10 ** (2 * j - 3))), {}],
};

describe.each(Object.entries(stress))("%s", (_case, [data, refusals]) => {
  test.each(named)("%s", async (_name, spec) => {
    const refusal = refusals[spec.model];
    if (refusal) {
      await expect(engine.fit(data, spec)).rejects.toMatchObject({ code: expect.stringMatching(refusal) });
      return;
    }
    const model = await engine.fit(data, spec);
    expect(model.summary).toMatchObject({ converged: true });
    expect((await riskOf(model, data.features)).every(Number.isFinite)).toBe(true);
  });
});

test.each(named.filter(([, spec]) => !["cox", "aft"].includes(spec.model)))(
  "cost 1e8: %s",
  async (_name, spec) => {
    const { parameters } = catalogue.models.find(({ id }) => id === spec.model);
    const costs = parameters.filter(({ name }) => /cost/i.test(name)).map(({ name }) => [name, 1e8]);
    const model = await engine.fit(base, {
      ...spec,
      ...(costs.length > 0 ? Object.fromEntries(costs) : { penalty: 1e-8 }),
    });
    expect(model.summary).toMatchObject({ converged: true });
    expect((await riskOf(model)).every(Number.isFinite)).toBe(true);
  },
);
