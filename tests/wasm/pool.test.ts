import { describe, expect, test } from "vitest";
import { type PoolWorker, type WorkerRequest, workerPool } from "../../wasm/engine/pool.ts";
import { ProgressMeter } from "../../wasm/study/progress.ts";
import { runTasks, type TaskProgress } from "../../wasm/study/schedule.ts";

/** Workers that echo their input, or do what its operation says. */
function scriptedPool(size: number, memory?: number) {
  const seen = { requests: [] as WorkerRequest[], started: 0, ended: 0, running: 0, mostRunning: 0 };
  const spawn = (): PoolWorker => {
    const number = ++seen.started;
    const worker: PoolWorker = {
      onmessage: null,
      onerror: null,
      terminate: () => seen.ended++,
      postMessage(request) {
        seen.requests.push(request);
        seen.mostRunning = Math.max(seen.mostRunning, ++seen.running);
        const { operation, input } = request;
        const reply = (data: object) => worker.onmessage?.({ data } as MessageEvent);
        setTimeout(() => {
          seen.running--;
          if (operation === "crash" || (operation === "crashOnce" && number === 1)) {
            worker.onerror?.({ message: "out of memory" } as ErrorEvent);
          } else if (operation === "refuse") reply({ error: { code: "no_events", message: "No events." } });
          else if (operation !== "hang") reply({ value: input, spent: operation === "grow" });
        });
      },
    };
    return worker;
  };
  return { pool: workerPool(spawn, { size, memory }), seen };
}

describe("the pool", () => {
  test("starts no more workers than it needs or may, and sends each the shared input once", async () => {
    const { pool, seen } = scriptedPool(2);
    const shared = { table: [1, 2, 3] };
    await pool.run("echo", {}, { shared });
    expect(seen.started).toBe(1);
    const inputs = [1, 2, 3, 4, 5].map((number) => ({ number }));
    expect(await Promise.all(inputs.map((input) => pool.run("echo", input, { shared })))).toEqual(inputs);
    expect(seen.started).toBe(2);
    expect(seen.requests.filter((request) => request.shared)).toHaveLength(2);
  });

  test("runs a call again on a new worker after a crash, but only once", async () => {
    const { pool, seen } = scriptedPool(1);
    const shared = {};
    expect(await pool.run("crashOnce", { a: 1 }, { shared })).toEqual({ a: 1 });
    expect(seen.requests[1].shared).toBe(shared);
    await expect(pool.run("crash", {})).rejects.toMatchObject({ code: "worker_crashed" });
    expect(await pool.run("echo", { b: 2 })).toEqual({ b: 2 });
  });

  test("passes on a refusal with its code, and replaces a worker that has grown large", async () => {
    const { pool, seen } = scriptedPool(1);
    await expect(pool.run("refuse", {})).rejects.toMatchObject({ code: "no_events" });
    await pool.run("grow", {});
    await pool.run("echo", {});
    expect(seen).toMatchObject({ started: 2, ended: 1 });
  });

  test("an abort ends its own calls, running or waiting, and no others", async () => {
    const { pool, seen } = scriptedPool(1);
    const control = new AbortController();
    const calls = [0, 1].map(() =>
      pool.run("hang", {}, { signal: control.signal }).catch((error) => error.name),
    );
    const other = pool.run("echo", { a: 1 });
    control.abort();
    expect(await Promise.all([...calls, other])).toEqual(["AbortError", "AbortError", { a: 1 }]);
    expect(seen.requests.map(({ operation }) => operation)).toEqual(["hang", "echo"]);
  });
});

describe("running tasks", () => {
  const tasksOf = (operations: string[]) =>
    operations.map((operation) => ({ operation, input: {}, done() {} }));

  test("keeps within the memory, and reports progress that rises to 1", async () => {
    const { pool, seen } = scriptedPool(8, 300);
    const reports: TaskProgress[] = [];
    await runTasks(tasksOf(Array(9).fill("echo")), {
      pool,
      bytes: 100,
      onProgress: (report) => reports.push(report),
    });
    expect(seen.mostRunning).toBe(3);
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted());
    expect(reports.at(-1)).toEqual({ done: 9, total: 9, fraction: 1, secondsLeft: 0 });
  });

  test("a failure that no task takes stops the others", async () => {
    const { pool, seen } = scriptedPool(2);
    await expect(runTasks(tasksOf(["hang", "refuse", "echo"]), { pool })).rejects.toMatchObject({
      code: "no_events",
    });
    expect(seen.requests).toHaveLength(2);
    expect(seen.ended).toBe(1);
  });
});

test("progress does not take a slow kind of task for a quick one that has finished", () => {
  let clock = 0;
  const tasks = [1, 1, 10, 10].map((weight) => ({ kind: String(weight), weight }));
  const meter = new ProgressMeter(tasks, 1, () => clock);
  for (const task of tasks.slice(0, 2)) {
    const ended = meter.start(task);
    clock++;
    ended();
  }
  expect(meter.read()).toMatchObject({ fraction: 2 / 22, secondsLeft: 20 });
  // Forty seconds on, the first slow task has shown that the second will take as long.
  meter.start(tasks[2]);
  clock += 40;
  expect(meter.read()).toMatchObject({ fraction: 42 / 86, secondsLeft: 44 });
});
