import type { JSX } from "preact";
import { Button, Segmented, Slider } from "../../ui/index.ts";
import { months } from "../dial.ts";
import { earliest, end, fewestPatients, mostPatients, type Status, statusNames } from "../lab/patients.ts";
import type { Editor } from "./editor.ts";

interface EditorBarProps {
  editor: Editor;
  /** Adds a slider for the time, for a picture that has no axis for it. */
  timed?: boolean;
  leftCensoring?: boolean;
}

/** The selected patient, and what can be done to them without dragging. */
export function EditorBar({ editor, timed, leftCensoring }: EditorBarProps): JSX.Element {
  const { patients, selected } = editor;
  const patient = patients[selected];
  const name = `Patient ${selected + 1}`;
  const statuses: Status[] = leftCensoring ? ["event", "right", "left"] : ["event", "right"];
  return (
    <div class="panel-editor stack tight">
      <div class="row editor-bar">
        <div class="editor-patient small">
          {timed ? (
            <Slider
              label={`${name}'s time`}
              min={earliest}
              max={end}
              step={0.1}
              value={patient.time}
              shown={months(patient.time)}
              onChange={(time) => editor.replace(selected, { ...patient, time })}
            />
          ) : (
            <strong>
              {name}, {months(patient.time)}
            </strong>
          )}
        </div>
        <Segmented
          label={`${name}'s status`}
          options={statuses.map((value) => ({ value, label: statusNames[value] }))}
          value={patient.status}
          onChange={(status) => editor.replace(selected, { ...patient, status })}
        />
        <Button compact disabled={patients.length <= fewestPatients} onClick={editor.remove}>
          Remove
        </Button>
        <Button
          compact
          disabled={patients.length >= mostPatients}
          onClick={() => editor.add({ x: patient.x.map(() => 0), time: end / 2, status: "event" })}
        >
          Add patient
        </Button>
      </div>
      <p id={editor.help} class="field-hint">
        Drag a patient, press them again to censor, or press an empty spot to add one.
        <span class="with-keyboard"> Keys: arrows, N (next), P (previous), Space, Delete.</span>
      </p>
    </div>
  );
}
