import type { JSX } from "preact";
import {
  PAPER_COHORTS,
  type PaperStudyInput,
  paperProtocols,
  paperScenarios,
} from "../../../wasm/paper/index.ts";
import { linkTo } from "../../state/route.ts";
import { Button, Card, Notice, Progress } from "../../ui/index.ts";
import { Controls, SeedField } from "../controls.tsx";
import { list, schemaOf, seedSchema } from "../dial.ts";
import { useLinked } from "../linked.ts";
import { LinkedPage } from "../linked-page.tsx";
import { Results } from "./results.tsx";
import { failure, outcomes, running, startStudy } from "./run.ts";

const dials = {
  data: list<string>(
    "Data",
    Object.fromEntries([
      ...paperScenarios.map(({ id, name }) => [id, name]),
      ...PAPER_COHORTS.map((id) => [id, `Real cohort: ${id}`]),
    ]),
  ),
  effort: list("Protocol", { quick: "Quick, for a class", full: "Full, as in the paper" }),
};

type Choices = { data: string; effort: "quick" | "full" };
const opening: Choices & { seed: number } = { data: paperScenarios[0].id, effort: "quick", seed: 1 };
const schema = { ...schemaOf<Choices>(dials), seed: seedSchema };

function inputOf({ data, effort, seed }: typeof opening): PaperStudyInput {
  const cohorts = PAPER_COHORTS.filter((id) => id === data);
  return { scenarios: cohorts.length > 0 ? [] : [data], cohorts, effort, seed };
}

function protocolText(input: PaperStudyInput): string {
  const { trainingSets, testSets, repeats, folds, costs, sigmas } = paperProtocols[input.effort ?? "quick"];
  const design = input.cohorts?.length
    ? `Nested ${folds}-fold cross-validation, repeated ${repeats} times.`
    : `Each method is tuned on ${trainingSets} simulated training sets, then fitted to ${trainingSets} new ones, each tested on ${testSets} further sets.`;
  return `${design} Tuning is by accuracy, over costs of ${costs.join(", ")} and σ of ${sigmas.join(", ")}.`;
}

export function Study(): JSX.Element {
  const link = useLinked(schema, opening);
  const { state, change } = link;
  const input = inputOf(state);
  const run = running.value;
  return (
    <LinkedPage link={link} title="The paper's study">
      <p>
        Sanz, Reverter and Valim (BMC Bioinformatics 21:193, 2020) compared Cox regression with SVMs that{" "}
        <a href={linkTo("learn", "/horizon")}>weight the censored</a> or use{" "}
        <a href={linkTo("learn", "/invariance")}>local invariances</a>. They found that Kaplan-Meier weights
        beat proportional ones, and that inSVM does best with 50 rows. Neither holds in our full runs; see
        what yours show. The paper leaves the size of the effects and several settings open, so those are our
        choices.
      </p>
      <Card>
        <div class="study-fields">
          <Controls<Choices> dials={dials} state={state} onChange={change} />
          <SeedField value={state.seed} onChange={(seed) => change({ seed })} />
          <Button variant="primary" disabled={run !== undefined} onClick={() => startStudy(input)}>
            Run the study
          </Button>
        </div>
        <p class="muted small">{protocolText(input)}</p>
        {run && (
          <Progress
            label="Tuning and testing the methods"
            fraction={run.fraction}
            startedAt={run.startedAt}
            onCancel={run.cancel}
          />
        )}
        {failure.value && <Notice tone="error">{failure.value}</Notice>}
      </Card>
      {outcomes.value.map((outcome) => (
        <Results key={outcome.id} outcome={outcome} />
      ))}
    </LinkedPage>
  );
}
