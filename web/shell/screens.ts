import type { ComponentType } from "preact";
import type { Section } from "../state/route.ts";
import { DataStep } from "../steps/data/data.tsx";
import { Explore } from "../steps/explore/explore.tsx";
import { Models } from "../steps/models/models.tsx";
import { Predict } from "../steps/predict/predict.tsx";
import { Results } from "../steps/results/results.tsx";
import { lazily } from "../ui/index.ts";

/** Each section's screen. One that is wrapped in `lazily` is fetched when it is first opened. */
export const screens: Partial<Record<Section, ComponentType>> = {
  data: DataStep,
  explore: Explore,
  models: Models,
  results: Results,
  predict: Predict,
  report: lazily(async () => (await import("../steps/report/report.tsx")).Report),
  learn: lazily(async () => (await import("../learn/learn.tsx")).Learn),
};
