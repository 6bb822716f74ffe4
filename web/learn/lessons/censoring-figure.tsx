import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Figure, predictedPlot } from "../../charts/index.ts";
import { quickPool } from "../../state/pool.ts";
import { Facts, formatFixed, Notice, useAsync } from "../../ui/index.ts";
import { editedPatients } from "../lab/cohort.ts";
import { DataControls } from "../lab/lab.tsx";
import type { Patient } from "../lab/patients.ts";
import type { Settings } from "../lab/settings.ts";
import type { Linked } from "../linked.tsx";
import { EditorBar, Handles, useEditor } from "../views/editor.tsx";
import { Key, Mark, timeRange } from "../views/marks.tsx";
import { Plane, segments } from "../views/plane.tsx";
import { compareShortcuts } from "./demonstrations.ts";

function FollowUp({
  patients,
  onChange,
}: {
  patients: Patient[];
  onChange(points: string): void;
}): JSX.Element {
  const editor = useEditor(patients, ["event", "right"], onChange);
  return (
    <>
      <div class="lab-main stack tight">
        <h3>Each patient's follow-up</h3>
        <Plane
          description={`A line for each of ${patients.length} patients, from the start to their event or censoring.`}
          x={timeRange()}
          y={{ title: "Patient", from: patients.length, to: 1 }}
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
        <Key
          sideways
          entries={[
            ["event", "Event"],
            ["right", "Censored: event later"],
          ]}
        />
      </div>
      <EditorBar editor={editor} />
    </>
  );
}

export function CensoringFigure({ link }: { link: Linked<Settings> }): JSX.Element {
  const { state } = link;
  const { value, problem } = useAsync(() => compareShortcuts(quickPool, state), [JSON.stringify(state)]);
  const plot = useMemo(() => {
    const curves = value?.curves.map(({ label, time, survival }) => ({
      label,
      time,
      estimate: survival,
      reference: label === "Truth",
    }));
    return curves && predictedPlot(curves, { title: "Three estimates", timeUnit: "months" });
  }, [value]);
  const medians = value?.curves.map(({ label, median }) => ({
    label,
    value: median === null ? "Not reached" : formatFixed(median, 1),
    note: "median, months",
  }));
  return (
    <section class="card lab even" aria-busy={!value && !problem}>
      <h2 class="visually-hidden">Live figure</h2>
      <div class="lab-controls">
        <fieldset aria-label="The patients">
          <DataControls link={link} names={["censoring", "rows"]} />
        </fieldset>
      </div>
      {value && (
        <FollowUp
          patients={editedPatients(state) ?? value.patients}
          onChange={(points) => link.change({ points })}
        />
      )}
      <div class="lab-detail">
        {plot && <Figure plot={plot} />}
        {problem && <Notice tone="error">{problem}</Notice>}
      </div>
      <div class="lab-scores">{medians && <Facts facts={medians} />}</div>
    </section>
  );
}
