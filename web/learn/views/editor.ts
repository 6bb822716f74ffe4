// Moving, adding, censoring and removing patients. The handles on a picture and the bar beneath it share this.
import { useId, useState } from "preact/hooks";
import { fewestPatients, mostPatients, type Patient, writePatients } from "../lab/patients.ts";

export interface Editor {
  patients: Patient[];
  /** The first patient, until the learner picks one. */
  selected: number;
  picked: boolean;
  /** The id of the instructions. */
  help: string;
  select(row: number): void;
  replace(row: number, patient: Patient): void;
  /** Censors the selected patient, or uncensors them. */
  toggle(): void;
  add(patient: Patient): void;
  remove(): void;
}

export function useEditor(patients: Patient[], onChange: (points: string) => void): Editor {
  const [wanted, select] = useState<number>();
  const selected = Math.min(wanted ?? 0, patients.length - 1);
  const replace = (row: number, patient: Patient): void =>
    onChange(writePatients(patients.with(row, patient)));
  return {
    patients,
    selected,
    picked: wanted !== undefined,
    help: useId(),
    select,
    replace,
    toggle() {
      const patient = patients[selected];
      replace(selected, { ...patient, status: patient.status === "event" ? "right" : "event" });
    },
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
