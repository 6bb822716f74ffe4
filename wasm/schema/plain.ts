// Results are made of values that survive JSON, whereas the core returns typed arrays and NaN.
import * as z from "zod";

/** `Value` with each typed array as an ordinary one, in which null stands for NaN. */
export type Plain<Value> = Value extends Float64Array
  ? (number | null)[]
  : Value extends object
    ? { [Key in keyof Value]: Plain<Value[Key]> }
    : Value;

function plainNumber(value: number): number | null {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Number.isNaN(value) ? null : Math.max(-Number.MAX_VALUE, Math.min(value, Number.MAX_VALUE)) + 0;
}

export function toPlain<Value>(value: Value): Plain<Value>;
export function toPlain(value: unknown): unknown {
  if (typeof value === "number") return plainNumber(value);
  if (value instanceof Float64Array) return Array.from(value, plainNumber);
  if (Array.isArray(value)) return value.map(toPlain);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, toPlain(field)]));
}

/** The schema of what `toPlain` makes of a value of `schema`. */
export function plainSchema<Value>(schema: z.ZodType<Value>): z.ZodType<Plain<Value>>;
export function plainSchema(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape);
    return z.strictObject(Object.fromEntries(fields.map(([key, field]) => [key, plainSchema(field)])));
  }
  if (schema instanceof z.ZodArray) return z.array(plainSchema(schema.element as z.ZodType));
  if (schema instanceof z.ZodNullable) return plainSchema(schema.unwrap() as z.ZodType).nullable();
  return schema instanceof z.ZodCustom ? z.array(z.number().nullable()) : schema;
}
