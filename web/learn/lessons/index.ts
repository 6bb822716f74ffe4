import { horizon, invariance } from "./classifiers.ts";
import { censoring, competing } from "./outcomes.ts";
import { hybrid, ranking, regression, survivalTime, validation } from "./times.ts";

export const lessons = [
  censoring,
  regression,
  survivalTime,
  ranking,
  hybrid,
  horizon,
  invariance,
  validation,
  competing,
];
