import type { JSX } from "preact";
import { quickPool } from "../../state/pool.ts";
import { Checkbox, Notice, useAsync } from "../../ui/index.ts";
import type { Linked } from "../linked.ts";
import { Panel } from "../panel.tsx";
import { Constraints } from "../views/constraints.tsx";
import { useEditor } from "../views/editor.ts";
import { EditorBar } from "../views/editor-bar.tsx";
import { SurfaceView } from "../views/surface-view.tsx";
import { TimeView } from "../views/time-view.tsx";
import { editedPatients } from "./cohort.ts";
import { type Experiment, runExperiment } from "./experiment.ts";
import { LabControls, type LabControlsProps } from "./lab-controls.tsx";
import { Scores } from "./scores.tsx";
import { isClassifier, type Settings, takesLeftCensoring } from "./settings.ts";

function Pictures({ link, experiment }: { link: Linked<Settings>; experiment: Experiment }): JSX.Element {
  const { settings, fit, refusal } = experiment;
  // The patients follow the pointer at once; the fit follows as soon as the core has answered.
  const patients = editedPatients({ ...settings, points: link.state.points }) ?? experiment.patients;
  const editor = useEditor(patients, (points) => link.change({ points }));
  const View = isClassifier(settings) ? SurfaceView : TimeView;
  return (
    <>
      <div class="panel-main stack tight">
        <div class="row spread picture-heading">
          <h3>The patients and the fit</h3>
          <Checkbox
            label="Show test patients"
            value={link.state.showTest}
            onChange={(showTest) => link.change({ showTest })}
          />
        </div>
        <View experiment={experiment} editor={editor} />
      </div>
      <EditorBar
        editor={editor}
        timed={isClassifier(settings)}
        leftCensoring={takesLeftCensoring(settings)}
      />
      <div class="panel-detail stack tight">
        {fit && <Constraints experiment={experiment} fit={fit} selected={editor.selected} />}
        <div role="status" class="stack tight">
          {fit?.diagnostics.map(({ code, message }) => (
            <Notice key={code} tone="warning">
              {message}
            </Notice>
          ))}
        </div>
      </div>
      <div class="panel-scores">
        {fit && <Scores fit={fit} />}
        <div role="status">{refusal && <Notice tone="warning">{refusal}</Notice>}</div>
      </div>
    </>
  );
}

/** One model, fitted to patients whom the learner can edit. */
export function Lab(props: LabControlsProps): JSX.Element {
  const { link } = props;
  const answer = useAsync(() => runExperiment(quickPool, link.state), Object.values(link.state));
  return (
    <Panel answer={answer} controls={<LabControls {...props} />}>
      {(experiment) => <Pictures link={link} experiment={experiment} />}
    </Panel>
  );
}
