// A setting is described once, which gives both its control and the check on it in a link.
import * as z from "zod";
import { formatNumber } from "../ui/format.ts";
import type { Linkable, LinkSchema } from "./link.ts";

export interface Dial<Value> {
  label: string;
  hint?: string;
  /** Every value that it can take, in order. Numbers get a slider, and words a list. */
  values: readonly Value[];
  show(value: Value): string;
}

export type Dials<State> = { [Name in keyof State]: Dial<State[Name]> };

export function slider(
  label: string,
  values: number[],
  show: (value: number) => string = formatNumber,
  hint?: string,
): Dial<number> {
  return { label, values, show, hint };
}

export function list<Value extends string>(
  label: string,
  names: Record<Value, string>,
  hint?: string,
): Dial<Value> {
  return { label, values: Object.keys(names) as Value[], show: (value) => names[value], hint };
}

/** From `first` to `last`, both included. */
export const steps = (first: number, last: number, step: number): number[] =>
  Array.from({ length: Math.round((last - first) / step) + 1 }, (_, i) =>
    Number((first + i * step).toFixed(6)),
  );

export function schemaOf<State extends Linkable>(dials: Dials<State>): LinkSchema<State> {
  const checks = Object.entries(dials).map(([name, { values }]) => [name, z.literal([...values])]);
  return Object.fromEntries(checks);
}

export const mostSeed = 1e9;
export const seedSchema = z.int().min(1).max(mostSeed);
export const nextSeed = (seed: number): number => (seed % mostSeed) + 1;
export const months = (time: number): string => `${formatNumber(time)} ${time === 1 ? "month" : "months"}`;
export const orNone = (value: number): string => (value === 0 ? "none" : formatNumber(value));
