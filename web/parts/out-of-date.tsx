import type { JSX } from "preact";
import { cohort } from "../reader.ts";
import { isRunning, outdatedBy, result } from "../state/training.ts";
import { Notice } from "../ui/index.ts";
import { TrainButton } from "./train-bar.tsx";

/** Says so when the result no longer answers to the data and settings. */
export function OutOfDate(): JSX.Element | null {
  if (!outdatedBy.value || !result.value) return null;
  return (
    <Notice tone="warning" title="Out of date" actions={cohort.value && !isRunning.value && <TrainButton />}>
      {outdatedBy.value === "data"
        ? `The data or its reading has changed. This still comes from ${result.value.source.name}, as it was read then.`
        : "The settings have changed since these models were trained."}
    </Notice>
  );
}
