// Each figure is a function from a result to a Plot. <Figure> draws a Plot, and figureSvg() prints one.
export { penByRisk } from "./drawing/look.ts";
export { Figure, figureSvg } from "./figure.tsx";
export * from "./figures/estimates.ts";
export * from "./figures/observed.ts";
export * from "./figures/performance.ts";
export * from "./figures/predicted.ts";
export * from "./figures/tuning.ts";
export type { Plot } from "./plot.ts";
