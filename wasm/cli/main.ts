#!/usr/bin/env node
// The survsvm command. Exit status: 0 done, 2 input refused or a question unanswered, 1 a fault of ours.
import { Command, CommanderError } from "commander";
import { SurvsvmError } from "../error.ts";
import { version } from "../version.ts";
import { addAnalyse } from "./analyse.ts";
import { addInspect } from "./inspect.ts";
import { addPredict } from "./predict.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";

const OUR_FAULTS = ["internal", "worker_crashed"];

function reportFailure(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const refused = error instanceof SurvsvmError && !OUR_FAULTS.includes(error.code);
  // A file or a port that the system refuses is the user's to change.
  if (refused || (error instanceof Error && "syscall" in error)) {
    console.error(`survsvm: ${error.message}`);
    return 2;
  }
  console.error("survsvm: this is a fault of ours. Please report it.\n", error);
  return 1;
}

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? 0 : reportFailure(error));
});
// Messages that nobody reads are no reason to stop the work.
process.stderr.on("error", () => {});

const program = new Command("survsvm")
  .description("Survival analysis with support vector machines")
  .version(version)
  .exitOverride();
addServe(program);
addInspect(program);
addAnalyse(program);
addPredict(program);
addSimulate(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
