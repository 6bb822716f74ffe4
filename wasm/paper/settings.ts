import type * as z from "zod";
import { SurvsvmError } from "../error.ts";

/** Checks settings and fills in their defaults. */
export function parseSettings<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new SurvsvmError(
    "bad_parameter",
    `${path.length > 0 ? `Setting "${path.join(".")}"` : "Settings"}: ${message}.`,
  );
}
