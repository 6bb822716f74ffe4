import type * as z from "zod";
import { SurvsvmError } from "../error.ts";
import { complaint } from "../schema/complaints.ts";

/** Checks settings and fills in their defaults. */
export function parseSettings<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input, { error: complaint });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const subject =
    path.length > 0 ? `The setting "${String(path[0])}" has a wrong value` : "The settings are wrong";
  throw new SurvsvmError("bad_parameter", `${subject}. ${message}.`);
}
