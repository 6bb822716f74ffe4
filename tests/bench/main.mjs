// npm run bench -- [pattern] [--ours]: our WebAssembly beside the native peers, one thread each, as a table.
// The pattern picks jobs by their label, such as "wsvm.*3000". With --ours the peers are left out.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "vite";
import * as api from "../../dist/package/index.js";
import { findProgram } from "../../scripts/process.mjs";
import { environment, pythonPeers } from "../../scripts/toolchain.mjs";
import { packed } from "./data.mjs";
import { jobs } from "./jobs.mjs";
import { timeOurs } from "./ours.mjs";
import { inBrowser, printRow, shown } from "./support.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const { values: flags, positionals } = parseArgs({
  options: { ours: { type: "boolean" } },
  allowPositionals: true,
});
const folder = mkdtempSync(join(tmpdir(), "survsvm-bench-"));

function timePeer(job) {
  const [program, script] = ["coxph.fit", "concordance"].includes(job.peer)
    ? [
        findProgram(["Rscript"]) ?? join(environment("r", ["r-base", "r-survival"]), "bin", "Rscript"),
        "peers.R",
      ]
    : [pythonPeers(), "peers.py"];
  // These two would hold OpenBLAS to a slower kernel.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env;
  const env = {
    ...inherited,
    OMP_NUM_THREADS: "1",
    OPENBLAS_NUM_THREADS: "1",
    RAYON_NUM_THREADS: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const args = [
    join(here, script),
    job.peer,
    join(folder, "data.bin"),
    String(job.rows),
    JSON.stringify(job.spec),
  ];
  return JSON.parse(execFileSync(program, args, { env, encoding: "utf8" }));
}

/** Whether our answer is as good as the peer's, where the two solve the same problem. */
function equallyAccurate(job, ours, peer) {
  if (peer.value === null || job.task === "nested") return true;
  return job.task === "fit"
    ? ours.value <= peer.value * (1 + 1e-4)
    : Math.abs(ours.value - peer.value) < 1e-9;
}

await build({
  configFile: false,
  root: here,
  logLevel: "error",
  build: { outDir: folder, emptyOutDir: true },
});
// These headers give the page a finer clock; the product does not need them.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cache-Control": "no-store",
};
await inBrowser(folder, headers, async (browser, address) => {
  const page = await browser.newPage();
  await page.goto(address);
  console.log(
    "| Job | Peer | Peer, ms | Browser, ms | Node, ms | Ratio in browser | in Node | Target | Our objective | Peer's | Our MB | Peer's |",
  );
  console.log(`|---|---|${"--:|".repeat(10)}`);
  for (const { data: makeData, ...described } of jobs) {
    const data = makeData();
    const job = { ...described, rows: data.outcome.time.length };
    const label = `${job.name}, ${job.rows} x ${data.features.length}`;
    if (!new RegExp(positionals[0] ?? "").test(label)) continue;
    const bytes = packed(data);
    writeFileSync(join(folder, "data.bin"), bytes);
    const peer = flags.ours ? { value: null } : timePeer(job);
    const inPage = await page.evaluate((job) => globalThis.timeJob(job), job);
    const inNode = await timeOurs(api, job, new Uint8Array(bytes).buffer);
    const over = peer.unfinished ? "over " : "";
    const ratio = (ours) => {
      if (flags.ours) return "-";
      if (!equallyAccurate(job, ours, peer)) return "less accurate";
      return `${over}${shown(peer.seconds / ours.seconds, 2)}${peer.seconds / ours.seconds < job.target ? " (missed)" : ""}`;
    };
    const milliseconds = [peer, inPage, inNode].map(({ seconds }) => shown(seconds && 1000 * seconds));
    milliseconds[0] = over + milliseconds[0];
    const cells = [label, job.peer, ...milliseconds, ratio(inPage), ratio(inNode), job.target];
    cells.push(
      shown(inPage.value, 7),
      shown(peer.value, 7),
      shown(inPage.megabytes, 2),
      shown(peer.megabytes, 2),
    );
    printRow(cells);
  }
}).finally(() => rmSync(folder, { recursive: true }));
