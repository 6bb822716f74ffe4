// Editing patients on a picture, by mouse, touch and keyboard.
import type { JSX, TargetedKeyboardEvent, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatFixed } from "../../ui/index.ts";
import { months } from "../dial.ts";
import { type Patient, statusNames } from "../lab/patients.ts";
import type { Editor } from "./editor.ts";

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
const turns: Record<string, number> = { n: 1, N: 1, PageDown: 1, p: -1, P: -1, PageUp: -1 };
/** A press that moves less than this many pixels is a click. */
const wobble = 4;

function describe({ x, time, status }: Patient, row: number): string {
  const features = x.map((value) => formatFixed(value, 2)).join(" and ");
  return `Patient ${row + 1}: ${statusNames[status].toLowerCase()} at ${months(time)}, feature ${features}`;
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
    const toggles = editor.picked && row === selected;
    press.current = { row, start, origin: places[row], toggles, moved: false };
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
