// Opens saved recipes and models. Both are JSON; JSON.stringify writes them.
import type * as z from "zod";
import { SurvsvmError } from "../error.ts";
import { MODEL_FORMAT, MODEL_VERSION, type ModelFile, modelFileSchema } from "../schema/model-file.ts";
import {
  RECIPE_FORMAT,
  RECIPE_VERSION,
  type Recipe,
  type RecipeInput,
  recipeSchema,
} from "../schema/recipe.ts";
import { modelChecksum } from "./checksum.ts";

const RECIPE = { noun: "recipe", format: RECIPE_FORMAT, version: RECIPE_VERSION, schema: recipeSchema };
const MODEL = { noun: "model", format: MODEL_FORMAT, version: MODEL_VERSION, schema: modelFileSchema };

interface Kind<Value> {
  noun: string;
  format: string;
  version: number;
  schema: z.ZodType<Value>;
}

function parseJson(text: string, noun: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw new SurvsvmError(
      `bad_${noun}`,
      `This is not a survsvm ${noun}, or it is damaged: it is not complete JSON.`,
    );
  }
}

function open<Value>(source: unknown, { noun, format, version, schema }: Kind<Value>): Value {
  const value = typeof source === "string" ? parseJson(source, noun) : source;
  const head: { format?: unknown; version?: unknown } = Object(value);
  if (head.format === format && typeof head.version === "number" && head.version > version) {
    const message = `This ${noun} has format version ${head.version}, and this survsvm reads up to ${version}. Update survsvm to open it.`;
    throw new SurvsvmError("newer_file", message);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const other = [RECIPE, MODEL].find((kind) => kind.format === head.format && kind.format !== format);
  if (other) throw new SurvsvmError(`bad_${noun}`, `This is a ${other.noun}, not a ${noun}.`);
  const [{ path, message, code }] = parsed.error.issues;
  if (path[0] === "format" || (path.length === 0 && code === "invalid_type"))
    throw new SurvsvmError(`bad_${noun}`, `This is not a survsvm ${noun}.`);
  const place = path.length > 0 ? ` at "${path.join(".")}"` : "";
  throw new SurvsvmError(`bad_${noun}`, `This ${noun} is damaged or mistyped${place}. ${message}.`);
}

/** Checks a recipe, or its JSON text, and fills in its defaults. */
export function parseRecipe(source: string | RecipeInput = {}): Recipe {
  return open(source, RECIPE);
}

/** Checks a saved model, or its JSON text. */
export function parseModel(source: unknown): ModelFile {
  const model = open(source, MODEL);
  if (model.checksum === modelChecksum(model)) return model;
  throw new SurvsvmError(
    "bad_model",
    "This model is damaged: its numbers have changed since it was saved. Export it again.",
  );
}
