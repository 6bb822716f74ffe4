import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Simulated, type SimulationInput, simulate, simulatedCsv } from "../../wasm/paper/index.ts";
import type { GroupCurves, GroupCurvesInput } from "../../wasm/schema/estimates.ts";
import { Figure, groupCurvesPlot } from "../charts/index.ts";
import { loaded, openFile } from "../reader.ts";
import { quickPool } from "../state/pool.ts";
import { navigate } from "../state/route.ts";
import {
  Button,
  download,
  type Fact,
  Facts,
  formatCount,
  formatPercent,
  messageOf,
  Notice,
  useAsync,
} from "../ui/index.ts";
import { nextTurn } from "../ui/turn.ts";
import { Controls, SeedField } from "./controls.tsx";
import { list, nextSeed, orNone, schemaOf, seedSchema, slider, steps } from "./dial.ts";
import { useLinked } from "./linked.ts";
import { LinkedPage } from "./linked-page.tsx";
import { Panel } from "./panel.tsx";

const correlations = { none: [0], paper: [0, 0.2, 0.5, 0.8], moderate: [0.5], strong: [0.8] };

const initial = {
  rows: 300,
  features: 30,
  correlation: "paper" as keyof typeof correlations,
  effect: 1.75,
  nonlinear: 0,
  frailty: 0,
  survival: 0.6,
  censoring: 0.1,
  skew: "zero" as NonNullable<SimulationInput["skew"]>,
  outcome: "plain" as "plain" | "competing" | "visits",
};

const dials = {
  rows: slider(
    "Patients",
    [50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000],
    formatCount,
  ),
  features: slider("Features", [1, 2, 4, 8, 15, 30, 50, 100]),
  correlation: list("Correlation", {
    none: "None",
    paper: "Four blocks: 0, 0.2, 0.5, 0.8",
    moderate: "One block: 0.5",
    strong: "One block: 0.8",
  }),
  effect: slider("Effect", steps(0, 3, 0.25), orNone, "Log hazard ratio of each block's first feature."),
  nonlinear: slider("U-shaped effect of x1", steps(0, 3, 0.25), orNone, "Cox regression cannot follow it."),
  frailty: slider("Frailty", steps(0, 3, 0.25), orNone, "Differences in risk that no feature records."),
  survival: slider("Event-free at 18 months", steps(0.1, 0.9, 0.1), formatPercent),
  censoring: slider("Censored before then", steps(0, 0.6, 0.05), formatPercent),
  skew: list("Censoring falls", {
    zero: "Evenly (zero skew)",
    positive: "Early (positive skew)",
    negative: "Late (negative skew)",
  }),
  outcome: list("Outcome", {
    plain: "Right-censored",
    competing: "With a competing risk",
    visits: "Seen at six visits",
  }),
};

type State = typeof initial & { seed: number };
const opening: State = { ...initial, seed: 1 };
const schema = { ...schemaOf<typeof initial>(dials), seed: seedSchema };

function draw({ correlation, outcome, ...rest }: State): Promise<Simulated> {
  const kind = { competing: outcome === "competing" ? 0.3 : 0, visits: outcome === "visits" ? 6 : 0 };
  return simulate({ ...rest, ...kind, correlations: correlations[correlation] }, { pool: quickPool });
}

/** What an analysis ought to find. */
function truthFact({ cohort, truth }: Simulated, { nonlinear }: State): Fact {
  const acting = cohort.predictors.filter(
    (_, column) => truth.coefficients[column] !== 0 || (column === 0 && nonlinear !== 0),
  );
  return {
    label: "Features that affect the event",
    value: acting.map(({ name }) => name).join(", ") || "None",
  };
}

const thirds = ["Lowest third", "Middle third", "Highest third"];

async function preview(state: State) {
  const simulated = await draw(state);
  const { cohort } = simulated;
  const input: GroupCurvesInput = { outcome: cohort.outcome, by: cohort.predictors[0] };
  const curves = await quickPool.run<GroupCurves>("groupCurves", input);
  const events = curves.groups.reduce((sum, group) => sum + group.events, 0);
  const groups = curves.groups.map((group, third) => ({ ...group, label: thirds[third] }));
  return {
    facts: [{ label: "Events", value: formatCount(events) }, truthFact(simulated, state)],
    plot: groupCurvesPlot({ ...curves, groups }, { ...cohort, by: "x1", counts: "none" }),
  };
}

async function fileOf(state: State): Promise<File> {
  const pieces: Blob[] = [];
  for (const piece of simulatedCsv(await draw(state))) {
    pieces.push(new Blob([piece]));
    await nextTurn();
  }
  return new File(pieces, `simulated-${state.seed}.csv`);
}

async function analyse(file: File, { outcome }: State): Promise<void> {
  const causes = outcome === "competing" && { eventValues: ["event"], competingValues: ["competing"] };
  navigate("data");
  await openFile(file, { timeUnit: "months", ...causes });
}

function Uses({ state }: { state: State }): JSX.Element {
  const [writing, setWriting] = useState(false);
  const [failure, setFailure] = useState<string>();
  async function write(use: (file: File) => void | Promise<void>): Promise<void> {
    setWriting(true);
    setFailure(undefined);
    try {
      await use(await fileOf(state));
    } catch (error) {
      setFailure(messageOf(error));
    }
    setWriting(false);
  }
  return (
    <div class="stack tight">
      <div class="row">
        <Button variant="primary" disabled={writing} onClick={() => write((file) => analyse(file, state))}>
          Analyse this cohort
        </Button>
        <Button
          disabled={writing}
          onClick={() => write((file) => download(file, `simulated ${state.seed}`, "csv"))}
        >
          Download CSV
        </Button>
      </div>
      <p role="status" class="field-hint">
        {writing
          ? "Writing the file…"
          : loaded.value && `Analysing it takes the place of ${loaded.value.name}.`}
      </p>
      {failure && <Notice tone="error">{failure}</Notice>}
    </div>
  );
}

export function Simulator(): JSX.Element {
  const link = useLinked(schema, opening);
  const { state, change } = link;
  const answer = useAsync(() => preview(state), Object.values(state));
  const controls = (
    <fieldset aria-label="The cohort">
      <Controls<typeof initial> dials={dials} state={state} onChange={change} />
      <div class="row seed">
        <SeedField value={state.seed} onChange={(seed) => change({ seed })} />
        <Button compact onClick={() => change({ seed: nextSeed(state.seed) })}>
          New sample
        </Button>
      </div>
    </fieldset>
  );
  return (
    <LinkedPage
      link={link}
      title="Simulator"
      lead="Make a cohort whose truth you know, then see whether an analysis finds it."
    >
      <Panel answer={answer} layout="single wide" controls={controls}>
        {({ facts, plot }) => (
          <>
            <div class="panel-scores row simulated">
              <Facts facts={facts} />
              <Uses state={state} />
            </div>
            <div class="panel-main">
              <Figure plot={plot} />
            </div>
          </>
        )}
      </Panel>
      <p class="prose">
        It opens on the design of the paper's study. The same link always gives the same patients.
      </p>
    </LinkedPage>
  );
}
