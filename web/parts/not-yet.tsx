import type { ComponentChildren, JSX } from "preact";
import { cohort, loaded } from "../reader.ts";
import { linkTo, section } from "../state/route.ts";
import { obstacle } from "../state/settings.ts";
import { isRunning, restoreShelved, shelved } from "../state/training.ts";
import { Button, buttonClass } from "../ui/index.ts";
import { TrainButton } from "./train-bar.tsx";

function nextMove(): [string, JSX.Element?] {
  if (isRunning.value) return ["It will appear here when the first model is ready."];
  if (cohort.value) return [obstacle.value ?? "The data is ready.", <TrainButton key="train" />];
  return [
    loaded.value ? "The file needs your attention first." : "Start with a file of your own, or an example.",
    <a key="data" class={buttonClass({ variant: "primary" })} href={linkTo("data")}>
      Go to Data
    </a>,
  ];
}

/** Stands in a step that has nothing to show yet, and offers the next move. The children are other ways on. */
export function NotYet({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  const [advice, action] = nextMove();
  const earlier =
    !isRunning.value && ["results", "predict", "report"].includes(section.value) && shelved.value?.result;
  return (
    <section class="card not-yet">
      <h2>{title}</h2>
      <p class="muted">{advice}</p>
      <div class="row">
        {action}
        {children}
        {earlier && <Button onClick={restoreShelved}>Bring back the result for {earlier.source.name}</Button>}
      </div>
    </section>
  );
}
