import type { ComponentType } from "preact";
import type { Section } from "../state/route.ts";
import { DataStep } from "../steps/data/data.tsx";
import { lazily } from "../ui/index.ts";

/** Each section's screen. One that is wrapped in `lazily` is fetched when it is first opened. */
export const screens: Partial<Record<Section, ComponentType>> = {
  data: DataStep,
  explore: lazily(async () => (await import("../steps/explore/explore.tsx")).Explore),
  models: lazily(async () => (await import("../steps/models/models.tsx")).Models),
  results: lazily(async () => (await import("../steps/results/results.tsx")).Results),
  predict: lazily(async () => (await import("../steps/predict/predict.tsx")).Predict),
  report: lazily(async () => (await import("../steps/report/report.tsx")).Report),
  learn: lazily(async () => (await import("../learn/learn.tsx")).Learn),
};
