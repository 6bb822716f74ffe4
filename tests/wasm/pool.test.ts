import { getEventListeners } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { WorkerRequest } from "../../wasm/engine/messages.ts";
import { type PoolWorker, workerPool } from "../../wasm/engine/pool.ts";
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
        const reply = (data: object) => worker.onmessage?.({ data });
        setTimeout(() => {
          seen.running--;
          if (
            operation === "crash" ||
            (operation === "crashOnce" && number === 1) ||
            (operation === "firstOnly" && number > 1)
          ) {
            worker.onerror?.({ message: "out of memory" });
          } else if (operation === "refuse") reply({ error: { code: "no_events", message: "No events." } });
          else if (operation !== "hang") reply({ value: input, heap: input.heap ?? 0 });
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
    await pool.run("echo", { heap: 2e9 });
    await pool.run("echo", {});
    expect(seen).toMatchObject({ started: 2, ended: 1 });
  });

  test("leaves to the workers that run what those that cannot start were given", async () => {
    const { pool, seen } = scriptedPool(4);
    const inputs = Array.from({ length: 12 }, (_, number) => ({ number }));
    expect(await Promise.all(inputs.map((input) => pool.run("firstOnly", input)))).toEqual(inputs);
    expect(seen.started).toBe(4);
  });

  test("fails every call that no worker survives, and then has room for all its workers again", async () => {
    const { pool, seen } = scriptedPool(3);
    const outcomes = await Promise.allSettled(Array.from({ length: 5 }, () => pool.run("crash", {})));
    expect(outcomes.map(({ reason }) => reason.code)).toEqual(Array(5).fill("worker_crashed"));
    await Promise.all([0, 1, 2].map(() => pool.run("echo", {})));
    expect(seen.started - seen.ended).toBe(3);
  });

  test("gives back a large heap once it has rested, and keeps a small one", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { pool, seen } = scriptedPool(2);
    pool.run("echo", { heap: 3e8 });
    pool.run("echo", { heap: 2e7 });
    await vi.advanceTimersByTimeAsync(1000);
    expect(seen.ended).toBe(0);
    await vi.runAllTimersAsync();
    expect(seen.ended).toBe(1);
  });

  test("has one listener on a signal while any of its calls is unfinished", async () => {
    const { pool } = scriptedPool(1);
    const { signal } = new AbortController();
    const calls = Array.from({ length: 20 }, () => pool.run("echo", {}, { signal }));
    await calls[0];
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    await Promise.all(calls);
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
  });

  test.each([0, -1, Number.NaN])("of size %d is refused, as it would never answer", (size) => {
    expect(() => scriptedPool(size)).toThrow(/at least 1/);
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
