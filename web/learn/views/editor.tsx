// Moving, adding, censoring and removing patients, by mouse, touch and keyboard.
import type { JSX, TargetedKeyboardEvent, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, formatFixed, Slider } from "../../ui/index.ts";
import { months } from "../dial.ts";
import {
  end,
  fewestPatients,
  mostPatients,
  type Patient,
  type Status,
  statusNames,
  writePatients,
} from "../lab/patients.ts";

export interface Editor {
  patients: Patient[];
  selected: number;
  /** The status that the selected patient would get next. */
  next: Status;
  help: string;
  select(row: number): void;
  replace(row: number, patient: Patient): void;
  toggle(): void;
  add(patient: Patient): void;
  remove(): void;
}

export function useEditor(
  patients: Patient[],
  statuses: Status[],
  onChange: (points: string) => void,
): Editor {
  const [wanted, select] = useState(0);
  const selected = Math.min(wanted, patients.length - 1);
  const next = statuses[(statuses.indexOf(patients[selected].status) + 1) % statuses.length];
  const replace = (row: number, patient: Patient): void =>
    onChange(writePatients(patients.with(row, patient)));
  return {
    patients,
    selected,
    next,
    help: useId(),
    select,
    replace,
    toggle: () => replace(selected, { ...patients[selected], status: next }),
    add(patient) {
      if (patients.length >= mostPatients) return;
      onChange(writePatients([...patients, patient]));
      select(patients.length);
    },
    remove() {
      if (patients.length > fewestPatients) onChange(writePatients(patients.toSpliced(selected, 1)));
    },
  };
}

type Point = [x: number, y: number];

interface HandlesProps {
  editor: Editor;
  /** Where a patient is drawn, and the patient moved to a place, in pixels. */
  locate(patient: Patient, row: number): Point;
  place(patient: Patient, at: Point): Patient;
}

const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const turns: Record<string, number> = { n: 1, PageDown: 1, p: -1, PageUp: -1 };
/** A press that moves less than this many pixels is a click. */
const wobble = 4;

function describe({ x, time, status }: Patient, row: number): string {
  const features = x.map((value) => formatFixed(value, 2)).join(" and ");
  return `Patient ${row + 1}: ${statusNames[status]} at ${months(time)}, feature ${features}`;
}

/** An unseen button over each patient. Together they are one stop for the Tab key. */
export function Handles({ editor, locate, place }: HandlesProps): JSX.Element {
  const { patients, selected } = editor;
  const layer = useRef<HTMLFieldSetElement>(null);
  const press = useRef<{ row: number; start: Point; origin: Point; toggles: boolean; moved: boolean }>(
    undefined,
  );
  const keepFocus = useRef(false);
  useLayoutEffect(() => {
    if (keepFocus.current)
      layer.current?.querySelectorAll("button")[selected]?.focus({ preventScroll: true });
    keepFocus.current = false;
  });

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = layer.current?.getBoundingClientRect() ?? { left: 0, top: 0 };
    return [clientX - left, clientY - top];
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    press.current = undefined;
    if (event.target === layer.current || event.button !== 0) return;
    // Handles are larger than their marks and overlap, so the nearest mark is meant, not the uppermost handle.
    const start = pointOf(event);
    const places = patients.map(locate);
    const distances = places.map(([x, y]) => Math.hypot(x - start[0], y - start[1]));
    const row = distances.indexOf(Math.min(...distances));
    press.current = { row, start, origin: places[row], toggles: row === selected, moved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
    editor.select(row);
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLElement>): void {
    const held = press.current;
    if (!held || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [dx, dy] = pointOf(event).map((pixel, axis) => pixel - held.start[axis]);
    held.moved ||= Math.hypot(dx, dy) > wobble;
    if (held.moved)
      editor.replace(held.row, place(patients[held.row], [held.origin[0] + dx, held.origin[1] + dy]));
  }

  function onClick(event: TargetedMouseEvent<HTMLElement>): void {
    // A key or a screen reader clicks with no pointer, and so with a count of 0.
    const held = event.detail === 0 ? undefined : press.current;
    if (held ? held.toggles && !held.moved : event.target !== layer.current) editor.toggle();
    else if (!held) editor.add(place(patients[selected], pointOf(event)));
    layer.current?.querySelectorAll("button")[selected]?.focus({ preventScroll: true });
    keepFocus.current = !held;
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = locate(patients[selected], selected);
    const stride = event.shiftKey ? 25 : 5;
    if (key in arrows) {
      editor.replace(
        selected,
        place(patients[selected], [x + stride * arrows[key][0], y + stride * arrows[key][1]]),
      );
    } else if (key in turns) editor.select((selected + turns[key] + patients.length) % patients.length);
    else if (key === "Delete" || key === "Backspace") editor.remove();
    else return;
    keepFocus.current = true;
    event.preventDefault();
  }

  return (
    <fieldset
      ref={layer}
      class="handles"
      aria-label="Patients"
      {...{ onPointerDown, onPointerMove, onClick, onKeyDown }}
    >
      {patients.map((patient, row) => {
        const [x, y] = locate(patient, row);
        return (
          <button
            key={row}
            type="button"
            class={row === selected ? "handle selected" : "handle"}
            style={{ left: `${x}px`, top: `${y}px` }}
            tabIndex={row === selected ? 0 : -1}
            aria-label={describe(patient, row)}
            aria-describedby={editor.help}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && editor.select(row)}
          />
        );
      })}
    </fieldset>
  );
}

const toggleNames: Record<Status, string> = { event: "Uncensor", right: "Censor", left: "Left-censor" };

/** With `timed` there is a slider for the time, for a picture that has no axis for it. */
export function EditorBar({ editor, timed }: { editor: Editor; timed?: boolean }): JSX.Element {
  const { patients, selected } = editor;
  const patient = patients[selected];
  return (
    <div class="lab-editor stack tight">
      <div class="row editor-bar">
        <div class="editor-patient small">
          {timed ? (
            <Slider
              label={`Patient ${selected + 1}, ${statusNames[patient.status]} at`}
              min={0.1}
              max={end}
              step={0.1}
              value={patient.time}
              shown={months(patient.time)}
              onChange={(time) => editor.replace(selected, { ...patient, time })}
            />
          ) : (
            <strong>
              Patient {selected + 1}, {statusNames[patient.status]} at {months(patient.time)}
            </strong>
          )}
        </div>
        <div class="row editor-bar">
          <Button compact onClick={editor.toggle}>
            {toggleNames[editor.next]}
          </Button>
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
      </div>
      <p id={editor.help} class="field-hint">
        Drag a patient. Press the selected one again to censor it, or an empty spot to add one.
        <span class="with-keyboard">
          {" "}
          Keys: arrows move, N and P go to the next and the previous, Space censors, Delete removes.
        </span>
      </p>
    </div>
  );
}
