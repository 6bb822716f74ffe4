// Times one job through the public API. The same code runs in Node and in the browser.

const tasks = {
  async fit({ engine, data, spec }) {
    return (await engine.fit(data, spec)).summary.objective;
  },
  async concordance({ engine, data }) {
    return (await engine.concordance(data.outcome, data.features[0])).estimate;
  },
  async nested({ api, pool, data, spec }) {
    const predictors = data.features.map((values, j) => ({ name: `x${j}`, values, levels: [] }));
    const lines = data.outcome.time.map((_, row) => row + 2);
    const cohort = {
      outcome: data.outcome,
      predictors,
      others: [],
      timeUnit: null,
      causes: ["death"],
      lines,
    };
    const recipe = {
      models: [{ ...spec, kernel: { type: "gaussian" } }],
      validation: { method: "cross-validation", folds: 5, repeats: 1 },
      explain: false,
      refit: false,
    };
    const { analysis } = await api.analyse(cohort, recipe, { pool });
    return analysis.models.find(({ id }) => id === spec.model).concordance.estimate;
  },
};

/** The best of at least three runs, repeated for a second: the first runs are in the baseline compiler. */
export async function timeOurs(api, { task, spec, rows }, bytes) {
  const numbers = new Float64Array(bytes);
  const [time, event, ...features] = Array.from({ length: numbers.length / rows }, (_, j) =>
    numbers.subarray(j * rows, (j + 1) * rows),
  );
  const engine = await api.load();
  const context = { api, engine, pool: api.localPool(), data: { features, outcome: { time, event } }, spec };
  const times = [];
  let value;
  for (
    const begun = performance.now();
    times.length < 3 || (performance.now() - begun < 1000 && times.length < 200);
  ) {
    const start = performance.now();
    value = await tasks[task](context);
    times.push((performance.now() - start) / 1000);
  }
  return {
    seconds: Math.min(...times),
    value,
    megabytes: task === "nested" ? null : engine.heap().peak / 1e6,
  };
}
