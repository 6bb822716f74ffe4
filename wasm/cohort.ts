/** A predictor as the user's table has it, before any preparation. */
export interface Column {
  name: string;
  /** Numbers, or positions in `levels`. NaN is a missing cell. */
  values: Float64Array;
  /** The categories, the reference first; empty for a numeric column. */
  levels: string[];
}

export interface RightCensored<Numbers = Float64Array> {
  time: Numbers;
  /** 1 for the event of interest, otherwise 0. */
  event: Numbers;
  /** 0, or the number (from 1) of the competing cause that ended the row. */
  competing?: Numbers;
}

/** The event lies between the bounds; an open end is infinite. */
export interface IntervalCensored<Numbers = Float64Array> {
  lower: Numbers;
  upper: Numbers;
}

export type Outcome<Numbers = Float64Array> = RightCensored<Numbers> | IntervalCensored<Numbers>;

/** A table that has been read: one row per patient, ready for analysis. */
export interface Cohort {
  outcome: Outcome;
  predictors: Column[];
  /** Columns that are no predictors but can group curves or give folds. */
  others: Column[];
  /** "days", "months" and so on; null when the file does not say. */
  timeUnit: string | null;
  /** The user's words for the event of interest, then for each competing cause. */
  causes: string[];
  /** Each row's line in the file, from 1, for messages. */
  lines: Float64Array;
}
