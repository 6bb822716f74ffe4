import type { Cohort } from "../../../wasm/cohort.ts";

/** The outcome with this competing cause (from 1) and the event of interest in each other's places. */
export function aboutCause({ outcome, causes }: Cohort, cause: number): Pick<Cohort, "outcome" | "causes"> {
  if (cause === 0 || !("time" in outcome) || !outcome.competing) return { outcome, causes };
  const { time, event, competing } = outcome;
  return {
    outcome: {
      time,
      event: competing.map((code) => Number(code === cause)),
      competing: competing.map((code, row) => (event[row] ? cause : code === cause ? 0 : code)),
    },
    causes: causes.with(0, causes[cause]).with(cause, causes[0]),
  };
}
