// Taking a reading apart and amending it. Kept from the schema so that the reading worker need not load Zod.
import type { Cohort } from "../cohort.ts";
import type { ColumnSetting, Layout, OutcomeReading, Reading } from "./reading.ts";

/** The parts of a reading that turn bytes into headings and rows. Every part is present, if only as undefined. */
export function layoutOf({
  encoding,
  sheet,
  separator,
  headerRow,
  dataRow,
  transpose,
  stack,
}: Reading): Layout {
  return { encoding, sheet, separator, headerRow, dataRow, transpose, stack } satisfies Record<
    keyof Layout,
    unknown
  >;
}

/** The parts that state the outcome. Every part is present, if only as undefined. */
export function outcomeOf(reading: Reading): OutcomeReading {
  const { time, censorTime, start, event, lower, upper } = reading;
  const { eventValues, competingValues, leftValues, censoredValues, emptyStatus } = reading;
  return {
    time,
    censorTime,
    start,
    event,
    lower,
    upper,
    eventValues,
    competingValues,
    leftValues,
    censoredValues,
    emptyStatus,
  } satisfies Record<keyof OutcomeReading, unknown>;
}

/** `reading` with `change` laid over it. Column settings merge by name; an undefined part is proposed again. */
export function amendReading(reading: Reading, change: Reading): Reading {
  const settings = new Map<string, ColumnSetting>();
  for (const setting of [...(reading.columns ?? []), ...(change.columns ?? [])]) {
    settings.set(setting.name, { ...settings.get(setting.name), ...setting });
  }
  const amended = { ...reading, ...change, columns: settings.size > 0 ? [...settings.values()] : undefined };
  return Object.fromEntries(Object.entries(amended).filter(([, value]) => value !== undefined));
}

/** The reading with a cohort's predictors and their types stated, so that nothing about them is proposed again. */
export function withPredictorsOf({ predictors }: Cohort, reading: Reading): Reading {
  const categories = predictors.filter(({ levels }) => levels.length > 0);
  return {
    ...reading,
    predictors: predictors.map(({ name }) => name),
    categories: categories.map(({ name }) => name),
  };
}
