import type { JSX } from "preact";
import { quickPool } from "../../state/pool.ts";
import { Button, Checkbox, Notice, useAsync } from "../../ui/index.ts";
import { Controls } from "../controls.tsx";
import type { Linked } from "../linked.tsx";
import { Constraints } from "../views/constraints.tsx";
import { EditorBar, useEditor } from "../views/editor.tsx";
import { SurfaceView } from "../views/surface-view.tsx";
import { TimeView } from "../views/time-view.tsx";
import { editedPatients } from "./cohort.ts";
import { type Experiment, runExperiment } from "./experiment.ts";
import type { Status } from "./patients.ts";
import { Scores } from "./scores.tsx";
import {
  type Dialled,
  type DialName,
  dials,
  dialsInUse,
  isClassifier,
  type ModelName,
  nextSeed,
  type Settings,
  takesLeftCensoring,
} from "./settings.ts";
import "./lab.css";

type Link = Pick<Linked<Settings>, "state" | "change">;

interface LabProps {
  link: Link;
  /** A lesson offers only some of the models and controls. By default, all. */
  models?: ModelName[];
  controls?: DialName[];
}

/** A change to the simulation replaces the learner's own patients. */
export function DataControls({
  link: { state, change },
  names,
}: {
  link: Link;
  names: DialName[];
}): JSX.Element {
  return (
    <>
      <Controls<Dialled> {...{ dials, names, state }} onChange={(part) => change({ ...part, points: "" })} />
      <div class="row">
        <Button compact onClick={() => change(nextSeed(state))}>
          New sample
        </Button>
        {state.points !== "" && (
          <Button compact onClick={() => change({ points: "" })}>
            Undo edits
          </Button>
        )}
      </div>
    </>
  );
}

function LabControls({ link, models, controls }: LabProps): JSX.Element {
  const { state, change } = link;
  const offered = (name: DialName): boolean =>
    name === "model" ? models?.length !== 1 : (controls?.includes(name) ?? true);
  const inUse = dialsInUse(state);
  const model = models ? { ...dials.model, values: [...new Set([...models, state.model])] } : dials.model;
  return (
    <div class="lab-controls">
      <fieldset aria-label="The model">
        <Controls<Dialled>
          dials={{ ...dials, model }}
          names={inUse.model.filter(offered)}
          state={state}
          onChange={change}
        />
      </fieldset>
      <fieldset aria-label="The patients">
        <DataControls link={link} names={inUse.data.filter(offered)} />
        <Checkbox
          label="Show test patients"
          value={state.showTest}
          onChange={(showTest) => change({ showTest })}
        />
      </fieldset>
    </div>
  );
}

function Pictures({ link, experiment }: { link: Link; experiment: Experiment }): JSX.Element {
  const { settings, fit, refusal } = experiment;
  // The patients follow the pointer at once; the fit follows as soon as the core has answered.
  const patients = editedPatients({ ...settings, points: link.state.points }) ?? experiment.patients;
  const statuses: Status[] = takesLeftCensoring(settings) ? ["event", "right", "left"] : ["event", "right"];
  const editor = useEditor(patients, statuses, (points) => link.change({ points }));
  const View = isClassifier(settings) ? SurfaceView : TimeView;
  return (
    <>
      <div class="lab-main stack tight">
        <h3>The patients and the fit</h3>
        <View experiment={experiment} editor={editor} />
      </div>
      <EditorBar editor={editor} timed={isClassifier(settings)} />
      <div class="lab-detail stack tight">
        {fit && <Constraints experiment={experiment} fit={fit} selected={editor.selected} />}
        <div role="status" class="stack tight">
          {refusal && (
            <Notice tone="warning" title="This cannot be fitted">
              {refusal}
            </Notice>
          )}
          {fit?.diagnostics.map(({ code, message }) => (
            <Notice key={code} tone="warning">
              {message}
            </Notice>
          ))}
        </div>
      </div>
      <div class="lab-scores">{fit && <Scores fit={fit} />}</div>
    </>
  );
}

export function Lab(props: LabProps): JSX.Element {
  const { state } = props.link;
  const { value, problem } = useAsync(() => runExperiment(quickPool, state), [JSON.stringify(state)]);
  return (
    <section
      class="card lab"
      aria-busy={!problem && JSON.stringify(value?.settings) !== JSON.stringify(state)}
    >
      <h2 class="visually-hidden">Live figure</h2>
      <LabControls {...props} />
      {value ? (
        <Pictures link={props.link} experiment={value} />
      ) : (
        <div class="lab-main lab-waiting">{problem && <Notice tone="error">{problem}</Notice>}</div>
      )}
    </section>
  );
}
