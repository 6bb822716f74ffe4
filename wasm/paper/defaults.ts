// The simulator and the study with their pool made optional. Without one, they work on the calling thread.
import { localPool } from "../engine/pool-local.ts";
import * as paper from "./index.ts";

export function simulate(
  settings: paper.SimulationInput = {},
  options: Partial<paper.SimulateOptions> = {},
): Promise<paper.Simulated> {
  return paper.simulate(settings, { ...options, pool: options.pool ?? localPool() });
}

export function runPaperStudy(
  settings: paper.PaperStudyInput,
  options: Partial<paper.PaperStudyOptions> = {},
): Promise<paper.PaperStudy> {
  return paper.runPaperStudy(settings, { ...options, pool: options.pool ?? localPool() });
}
