import type { JSX } from "preact";
import { Figure, predictedPlot } from "../../charts/index.ts";
import { quickPool } from "../../state/pool.ts";
import { Facts, formatFixed, useAsync } from "../../ui/index.ts";
import { editedPatients } from "../lab/cohort.ts";
import { DataControls } from "../lab/lab-controls.tsx";
import type { Patient } from "../lab/patients.ts";
import type { Settings } from "../lab/settings.ts";
import type { Linked } from "../linked.ts";
import { Panel } from "../panel.tsx";
import { useEditor } from "../views/editor.ts";
import { EditorBar } from "../views/editor-bar.tsx";
import { Handles } from "../views/handles.tsx";
import { Key, Mark, statusKey, timeRange } from "../views/marks.tsx";
import { Plane, segments } from "../views/plane.tsx";
import { compareShortcuts } from "./demonstrations.ts";

function FollowUp({
  patients,
  onChange,
}: {
  patients: Patient[];
  onChange(points: string): void;
}): JSX.Element {
  const editor = useEditor(patients, onChange);
  return (
    <>
      <div class="panel-main stack tight">
        <h3 class="picture-heading">Each patient's follow-up</h3>
        <Plane
          description={`A line for each of ${patients.length} patients, from the start to their event or censoring.`}
          x={timeRange()}
          y={{ title: "Patient", from: patients.length, to: 1, whole: true }}
          overlay={({ x, y }) => (
            <Handles
              editor={editor}
              locate={({ time }, row) => [x(time), y(row + 1)]}
              place={(patient, [across]) => ({ ...patient, time: x.invert(across) })}
            />
          )}
        >
          {({ x, y }) => (
            <>
              <path
                class="lane"
                d={segments(patients.map(({ time }, row) => [x(0), y(row + 1), x(time), y(row + 1)]))}
              />
              {patients.map(({ time, status }, row) => (
                <Mark key={row} shape={status} x={x(time)} y={y(row + 1)} sideways />
              ))}
            </>
          )}
        </Plane>
        <Key sideways entries={statusKey(patients)} />
      </div>
      <EditorBar editor={editor} />
    </>
  );
}

async function shortcuts(settings: Settings) {
  const { patients, curves } = await compareShortcuts(quickPool, settings);
  // Each estimate keeps its pen when another has no patients left.
  const lines = curves.flatMap(({ label, curve }, pen) =>
    curve ? { label, time: curve.time, estimate: curve.survival, pen, reference: label === "Truth" } : [],
  );
  const medians = curves.map(({ label, curve }) =>
    curve?.median === null
      ? { label, value: "Not reached", note: "median" }
      : {
          label,
          value: formatFixed(curve?.median, 1),
          note: curve ? "median, months" : "no patient is left",
        },
  );
  return { patients, medians, plot: predictedPlot(lines, { title: "Three estimates", timeUnit: "months" }) };
}

export function CensoringFigure({ link }: { link: Linked<Settings> }): JSX.Element {
  const { state } = link;
  const answer = useAsync(() => shortcuts(state), Object.values(state));
  return (
    <Panel
      answer={answer}
      layout="even"
      controls={<DataControls link={link} names={["censoring", "rows"]} />}
    >
      {({ patients, medians, plot }) => (
        <>
          <FollowUp
            patients={editedPatients(state) ?? patients}
            onChange={(points) => link.change({ points })}
          />
          <div class="panel-detail">
            <Figure plot={plot} />
          </div>
          <div class="panel-scores">
            <Facts facts={medians} />
          </div>
        </>
      )}
    </Panel>
  );
}
