// An analysis that is cancelled, or whose heap cannot grow.
import { expect, onTestFinished, test, vi } from "vitest";
import { analyse, load, localPool, type Pool, simulate } from "../../wasm/index.ts";
import { cohortFrom, QUICK } from "./cohorts.ts";

test.each(["abort", "failure"])(
  "after its %s at any call, an analysis is not heard from again",
  async (kind) => {
    const cohort = await cohortFrom("tests/fixtures/inputs/01_plain.csv");
    const local = localPool();
    for (let last = 1, finished = false; !finished; last++) {
      const control = new AbortController();
      const calls: Promise<unknown>[] = [];
      let heard = 0;
      const pool: Pool = {
        ...local,
        size: 3,
        run(operation, input, options) {
          if (calls.length + 1 === last && kind === "abort") control.abort();
          const fails = calls.length + 1 === last && kind === "failure";
          const call = fails ? Promise.reject(new Error("stop")) : local.run(operation, input, options);
          calls.push(call);
          return call;
        },
      };
      const listen = () => heard++;
      finished = await analyse(cohort, QUICK, {
        pool,
        signal: control.signal,
        onResult: listen,
        onProgress: listen,
      }).then(
        () => true,
        () => false,
      );
      expect(finished).toBe(calls.length < last);
      const before = heard;
      await Promise.allSettled(calls);
      await new Promise(setImmediate);
      expect(heard).toBe(before);
    }
  },
);

test("a heap that cannot grow gives a refusal, whether on the way in or in the work, and is usable after", async () => {
  const engine = await load();
  const dataOf = async (rows: number) => {
    const { outcome, predictors } = (await simulate({ rows })).cohort;
    return { outcome, features: predictors.map(({ values }) => values) };
  };
  const [small, medium] = [await dataOf(100), await dataOf(3000)];
  const large = { ...small, features: [new Float64Array(5e6)] };
  const spec = { model: "rank-squared", kernel: { type: "gaussian" } } as const;
  const before = await engine.fit(small, spec);

  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("Unable to grow instance memory");
  });
  onTestFinished(() => grow.mockRestore());
  for (const data of [large, medium])
    await expect(engine.fit(data, spec)).rejects.toMatchObject({ code: "out_of_memory" });
  expect(await engine.fit(small, spec)).toEqual(before);
});
