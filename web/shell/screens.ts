import type { ComponentType } from "preact";
import type { Section } from "../state/route.ts";

/** Each section's screen. One that is wrapped in `lazily` is fetched when it is first opened. */
export const screens: Partial<Record<Section, ComponentType>> = {};
