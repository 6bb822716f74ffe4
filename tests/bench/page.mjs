// The browser's side of the benchmark.
import { load } from "../../wasm/engine/engine.ts";
import { localPool } from "../../wasm/engine/pool-local.ts";
import { analyse } from "../../wasm/study/index.ts";
import { timeOurs } from "./ours.mjs";

globalThis.timeJob = async (job) =>
  timeOurs({ load, localPool, analyse }, job, await (await fetch("data.bin")).arrayBuffer());
