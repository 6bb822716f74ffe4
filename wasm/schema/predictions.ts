import * as z from "zod";

/** A doubt about one cell. The patient is still scored: as the message says, with a typical value or as given. */
const flagSchema = z.strictObject({
  column: z.string(),
  code: z.enum(["missing", "unseen_category", "out_of_range"]),
  message: z.string(),
});

/** At each of the predictions' `times`; null beyond the end of follow-up. */
const curve = z.array(z.number().nullable());

const patientPredictionSchema = z.strictObject({
  /** Larger means an earlier event. In standard deviations of the training rows' scores. */
  risk: z.number(),
  /** The share of training rows with a lower risk, from 0 to 100. */
  percentile: z.number(),
  /** When the probability of the event of interest reaches 1/2; null if not within follow-up. */
  median: z.number().nullable(),
  /** The probability of no event of any cause. */
  survival: curve,
  /** Per cause, the probability of that event by then. They sum with `survival` to 1. */
  incidence: z.array(curve),
  flags: z.array(flagSchema),
});

export const predictionsSchema = z.strictObject({
  times: z.array(z.number()),
  patients: z.array(patientPredictionSchema),
});

export type Flag = z.infer<typeof flagSchema>;
export type PatientPrediction = z.infer<typeof patientPredictionSchema>;
export type Predictions = z.infer<typeof predictionsSchema>;
