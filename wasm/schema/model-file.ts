// A fitted pipeline as it is saved: all that a prediction needs.
import * as z from "zod";
import { intervalSchema, outcomeKindSchema } from "./analysis.ts";
import { readingSchema } from "./reading.ts";

export const MODEL_FORMAT = "survsvm-model";
export const MODEL_VERSION = 2;

const modelColumnSchema = z.strictObject({
  name: z.string(),
  /** The categories seen in training; empty for a number. */
  levels: z.array(z.string()),
  /** What a missing cell becomes: the training median, or the position of the commonest level. */
  typical: z.number(),
  /** The range in training. */
  minimum: z.number(),
  maximum: z.number(),
});

export const modelFileSchema = z.strictObject({
  format: z.literal(MODEL_FORMAT),
  version: z.literal([1, MODEL_VERSION]),
  /** The version of the package that wrote it. */
  writtenBy: z.string(),
  id: z.string(),
  name: z.string(),
  /** Whether `pipeline` holds training rows, as the centres of a kernel. Say so before exporting it. */
  holdsRows: z.boolean(),
  outcome: z.strictObject({
    kind: outcomeKindSchema,
    causes: z.array(z.string()).min(1),
    timeUnit: z.string().nullable(),
    horizon: z.number().positive(),
    /** Curves stop here. */
    lastTime: z.number().nonnegative(),
  }),
  training: z.strictObject({ rows: z.int(), events: z.int(), concordance: intervalSchema }),
  /** How the training file was read, so that new patients' cells are read alike. */
  reading: readingSchema,
  /** The columns that a new patient needs. */
  columns: z.array(modelColumnSchema),
  /** Preparation, model and calibration. The core checks it; docs/formats.md describes it. */
  pipeline: z.looseObject({}),
  /** Of every part from `holdsRows` on; in version 1, of `columns` and `pipeline` alone. */
  checksum: z.string(),
});

export type ModelColumn = z.infer<typeof modelColumnSchema>;
export type ModelFile = z.infer<typeof modelFileSchema>;
