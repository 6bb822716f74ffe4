import { once } from "node:events";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { SurvsvmError } from "../error.ts";
import { wholeNumber } from "./numbers.ts";

/** Relative to the command's bundle. */
const SITE = "../site/";
const USUAL_PORT = 4173;

async function serve({ port }: { port?: number }): Promise<void> {
  const folder = fileURLToPath(new URL(SITE, import.meta.url));
  if (!existsSync(folder))
    throw new SurvsvmError("no_site", "The app has not been built. Run npm run build.");
  const [{ createServer }, { default: sirv }] = await Promise.all([import("node:http"), import("sirv")]);
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  const listen = (number: number) => once(server.listen(number, "127.0.0.1"), "listening");
  try {
    await listen(port ?? USUAL_PORT);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port !== undefined)
      throw new SurvsvmError("port_in_use", `Port ${port} is in use. Choose another with --port.`);
    await listen(0);
  }
  console.log(`survsvm is at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the app, to this machine only")
    .option("--port <number>", `the port (default: ${USUAL_PORT}, or any free one)`, wholeNumber(0, 65_535))
    .action(serve);
}
