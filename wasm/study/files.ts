// Opens saved recipes and models. Both are JSON; JSON.stringify writes them.
import type * as z from "zod";
import { SurvsvmError } from "../error.ts";
import { complaint } from "../schema/complaints.ts";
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

/** About the longest text that JavaScript can hold, and so more than any file that survsvm has written. */
const MOST_MEGABYTES = 536;

/** Refuses a model or a recipe by its size alone, so that a caller can do so before loading it. */
export function checkSavedSize(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 1e6) return;
  throw new SurvsvmError("too_large", `This is no survsvm model or recipe: it is over ${MOST_MEGABYTES} MB.`);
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

/** Of a field that may take several forms, the issue with the form that it came nearest to. */
function nearest(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== "invalid_union") return issue;
  const depth = ({ path, code }: z.core.$ZodIssue) => 2 * path.length + Number(code === "unrecognized_keys");
  const [inner] = issue.errors
    .flat()
    .map(nearest)
    .sort((a, b) => depth(b) - depth(a));
  return inner && depth(inner) > 0 ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

/** Says what a value is, given the issues that keep it from being of this kind. */
function refusal(value: object, issues: z.core.$ZodIssue[], { noun, format }: Kind<unknown>): string {
  const stated = "format" in value ? value.format : undefined;
  const other = [RECIPE, MODEL].find((kind) => kind.format === stated && kind.format !== format);
  if (other) return `This is a ${other.noun}, not a ${noun}.`;
  if ("verdict" in value) return `This is the result of an analysis, not a ${noun}.`;
  // A recipe need not state its format, so one unknown field is taken for a slip, and more for another program's file.
  const foreign = issues.some((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.path.length === 0 && issue.keys.length > 1
      : issue.path.length === 0 || issue.path[0] === "format",
  );
  if (foreign && stated !== format) return `This is not a survsvm ${noun}.`;
  const { path, message } = nearest(issues[0]);
  return `This ${noun} is damaged or mistyped${path.length > 0 ? ` at "${path.join(".")}"` : ""}. ${message}.`;
}

function open<Value>(source: unknown, kind: Kind<Value>): Value {
  const { noun, format, version, schema } = kind;
  const value = typeof source === "string" ? parseJson(source, noun) : source;
  const head: { format?: unknown; version?: unknown } = Object(value);
  if (head.format === format && typeof head.version === "number" && head.version > version) {
    const message = `This ${noun} has format version ${head.version}, and this survsvm reads up to ${version}. Update survsvm to open it.`;
    throw new SurvsvmError("newer_file", message);
  }
  const parsed = schema.safeParse(value, { error: complaint });
  if (parsed.success) return parsed.data;
  throw new SurvsvmError(`bad_${noun}`, refusal(head, parsed.error.issues, kind));
}

/** Checks a recipe, or its JSON text, and fills in its defaults. */
export function parseRecipe(source: string | RecipeInput = {}): Recipe {
  return open(source, RECIPE);
}

/** Checks a saved model, or its JSON text. */
export function parseModel(source: unknown): ModelFile {
  const model = open(source, MODEL);
  // The checksum of version 1 leaves out the causes, which name the columns of a prediction.
  const { scorers } = model.pipeline;
  const named = Array.isArray(scorers) && scorers.length === model.outcome.causes.length;
  if (named && model.checksum === modelChecksum(model)) return model;
  throw new SurvsvmError(
    "bad_model",
    "This model is damaged: it has changed since it was saved. Export it again.",
  );
}
