import type { JSX } from "preact";
import {
  PAPER_COHORTS,
  type PaperStudyInput,
  paperProtocols,
  paperScenarios,
  paperStudyCsv,
  paperStudyMarkdown,
} from "../../../wasm/paper/index.ts";
import { Button, Card, download, Notice, NumberField, Page, Progress } from "../../ui/index.ts";
import { Controls } from "../controls.tsx";
import { list, mostSeed, schemaOf, seedSchema } from "../dial.ts";
import { LinkButtons, LinkProblems, useLinked } from "../linked.tsx";
import { StudyTable } from "./results.tsx";
import { failure, type Outcome, outcome, running, startStudy } from "./run.ts";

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

function Results({ input, study, complete, wanted }: Outcome & { wanted: PaperStudyInput }): JSX.Element {
  function save(text: string, extension: string): void {
    download(text, `paper study ${study.tables[0].id} ${study.effort}`, extension);
    outcome.value = { input, study, complete, saved: true };
  }
  const actions = (
    <>
      <Button compact onClick={() => save(paperStudyCsv(study), "csv")}>
        Save table as CSV
      </Button>
      <Button compact onClick={() => save(paperStudyMarkdown(study), "md")}>
        Save as Markdown
      </Button>
    </>
  );
  return (
    <>
      {!complete && !running.value && (
        <Notice tone="warning">The run was stopped. These methods had finished.</Notice>
      )}
      {JSON.stringify(input) !== JSON.stringify(wanted) && (
        <Notice tone="warning">These results come from other settings than those now chosen.</Notice>
      )}
      <StudyTable table={study.tables[0]} study={study} actions={actions} />
    </>
  );
}

export function Study(): JSX.Element {
  const link = useLinked(schema, opening);
  const { state, change } = link;
  const input = inputOf(state);
  const run = running.value;
  return (
    <Page
      title="The paper's study"
      lead="Sanz, Reverter and Valim (BMC Bioinformatics 21:193, 2020) compared SVMs for censored data with Cox regression. Run their comparison here. The paper leaves the size of the effects and several settings open, so those are our choices, and the figures need not equal theirs."
      actions={<LinkButtons link={link} />}
    >
      <LinkProblems link={link} />
      <Card>
        <div class="study-fields">
          <Controls<Choices> dials={dials} state={state} onChange={change} />
          <NumberField
            label="Seed"
            integer
            min={1}
            max={mostSeed}
            value={state.seed}
            onChange={(seed = 1) => change({ seed })}
          />
        </div>
        <p class="muted small prose">{protocolText(input)}</p>
        {run ? (
          <Progress
            label="Tuning and testing the methods"
            fraction={run.fraction}
            startedAt={run.startedAt}
            onCancel={run.cancel}
          />
        ) : (
          <div class="row">
            <Button variant="primary" onClick={() => startStudy(input)}>
              Run the study
            </Button>
          </div>
        )}
        {failure.value && <Notice tone="error">{failure.value}</Notice>}
      </Card>
      {outcome.value && <Results {...outcome.value} wanted={input} />}
    </Page>
  );
}
