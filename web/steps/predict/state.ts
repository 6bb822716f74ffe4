// The model that predicts, and the patients typed in for it.
import { batch, computed, effect, signal } from "@preact/signals";
import { checkSavedSize, type ModelColumn, type ModelFile, parseModel } from "../../../wasm/study/index.ts";
import { isRunning, result } from "../../state/training.ts";

export interface Offered {
  key: string;
  label: string;
  file: ModelFile;
}

const opened = signal<Offered[]>([]);

export const offered = computed((): Offered[] => [
  ...(result.value?.models ?? []).map((file) => ({ key: `trained ${file.id}`, label: file.name, file })),
  ...opened.value,
]);

export const chosenKey = signal("");

// Whoever trains after opening a model means to predict with what is trained.
effect(() => {
  if (isRunning.value && opened.peek().some(({ key }) => key === chosenKey.peek())) chosenKey.value = "";
});

export const chosen = computed(
  (): Offered | undefined => offered.value.find(({ key }) => key === chosenKey.value) ?? offered.value[0],
);

export async function openModel(source: File): Promise<void> {
  checkSavedSize(source.size);
  const file = parseModel(await source.text());
  const key = `opened ${source.name}`;
  batch(() => {
    const others = opened.value.filter((model) => model.key !== key);
    opened.value = [...others, { key, label: `${file.name} (${source.name})`, file }];
    chosenKey.value = key;
  });
}

/** Null is a missing value. */
export type Cell = string | number | null;

export interface TypedPatient {
  letter: string;
  /** By column. One that is not here is the model's typical value. */
  cells: Map<string, Cell>;
}

export const LETTERS = [..."ABCDEF"];

const blank: TypedPatient[] = [{ letter: "A", cells: new Map() }];

/** Patients belong to a set of columns: they carry over between models of one cohort, and to no others. */
const typed = signal(new Map<string, TypedPatient[]>());
const columnsKey = computed(() =>
  JSON.stringify(chosen.value?.file.columns.map(({ name, levels }) => [name, levels])),
);

export const patients = computed(() => typed.value.get(columnsKey.value) ?? blank);

export function setPatients(next: TypedPatient[]): void {
  typed.value = new Map(typed.value).set(columnsKey.value, next);
}

/** The times to predict at belong to a set of columns too, and to a unit. */
const typedTimes = signal(new Map<string, number[]>());
const timesKey = computed(() => JSON.stringify([columnsKey.value, chosen.value?.file.outcome.timeUnit]));

export const wantedTimes = computed(() => typedTimes.value.get(timesKey.value) ?? []);

export function setWantedTimes(next: number[]): void {
  typedTimes.value = new Map(typedTimes.value).set(timesKey.value, next);
}

/** A median as one would write it down: to three figures, or as many more as its column's range needs. */
function rounded({ typical, minimum, maximum }: ModelColumn): number {
  const figures = 3 + Math.floor(Math.log10(Math.max(1, Math.abs(typical) / (maximum - minimum))));
  return Number.isInteger(typical) ? typical : Number(typical.toPrecision(Math.min(figures, 15)));
}

export function cellOf({ cells }: TypedPatient, column: ModelColumn): Cell {
  const cell = cells.get(column.name);
  return cell === undefined ? (column.levels[column.typical] ?? rounded(column)) : cell;
}
