import type { JSX } from "preact";
import { cohort } from "../reader.ts";
import { linkTo, type Section, section } from "../state/route.ts";
import { obstacle, recipe } from "../state/settings.ts";
import { isRunning, running, train } from "../state/training.ts";
import { Button, buttonClass, Progress } from "../ui/index.ts";
import { describePlan } from "./plan.ts";

export function TrainButton(): JSX.Element {
  const blocked = !cohort.value || obstacle.value !== undefined || isRunning.value;
  return (
    <Button variant="primary" disabled={blocked} onClick={train}>
      Train and compare
    </Button>
  );
}

export function TrainingProgress(): JSX.Element | null {
  if (!running.value) return null;
  const { cancel, ...progress } = running.value;
  return <Progress {...progress} onCancel={cancel} />;
}

const onward: Partial<Record<Section, [Section, string]>> = {
  data: ["explore", "Explore"],
  explore: ["models", "Choose models"],
};

/** Stays in view: the way on from the first three steps, and the progress of an analysis from any step. */
export function TrainBar(): JSX.Element | null {
  const current = section.value;
  if (isRunning.value) {
    return current === "results" ? null : (
      <div class="train-bar">
        <TrainingProgress />
      </div>
    );
  }
  const next = onward[current];
  if (!cohort.value || !(next || current === "models")) return null;
  return (
    <div class="train-bar row">
      {obstacle.value ? (
        <p class="small">{obstacle.value}</p>
      ) : (
        <p class="plan muted small">{describePlan(recipe.value, cohort.value)}</p>
      )}
      {next && (
        <a class={buttonClass({})} href={linkTo(next[0])}>
          {next[1]}
        </a>
      )}
      <TrainButton />
    </div>
  );
}
