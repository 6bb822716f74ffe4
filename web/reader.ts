// The open file and its reading. A file or a change that fails leaves both as they were.
import { batch, computed, signal } from "@preact/signals";
import type { Cohort } from "../wasm/cohort.ts";
import type { Reading } from "../wasm/schema/reading.ts";
import { amendReading } from "../wasm/schema/reading-parts.ts";
import type { Interpretation, KnownColumn, NewPatients, Question } from "../wasm/table/interpretation.ts";
import { type Example, examples } from "./examples/index.ts";
import { readSecondFile } from "./reader/second-file.tsx";
import { openSession, type Session, unpacked } from "./reader/session.ts";
import { messageOf } from "./ui/format.ts";

export interface Loaded extends Interpretation {
  name: string;
  /** Counts the files as they are chosen, and so tells two of one name apart. */
  serial: number;
  /** The parts of `reading` that were set and not proposed. */
  given: Reading;
  /** An example's words for its columns, and its source. */
  descriptions: Map<string, string>;
  credit: string | null;
}

export interface Problem {
  title: string;
  message: string;
  /** Opens the file all the same, where its reading may only need correcting. */
  openAnyway?: () => void;
}

const current = signal<{ file: Loaded; session: Session } | null>(null);

export const loaded = computed((): Loaded | null => current.value?.file ?? null);

/** The cohort, once no question is open and a model can be trained on it. */
export const cohort = computed((): Cohort | null => {
  const file = loaded.value;
  return file && !file.refusal && file.questions.length === 0 ? file.cohort : null;
});

/** What is being read, while anything is. */
export const busy = signal<{ label: string; cancel?: () => void } | null>(null);

export const problem = signal<Problem | null>(null);

/** The file that is being opened. A later one takes its place. */
let opening: Session | null = null;
let chosen = 0;

function cancelOpening(): void {
  opening?.close();
  opening = null;
  busy.value = null;
}

/** What is wrong with a file that should not displace a sound one unasked. */
function faultOf({ refusal, questions }: Interpretation): string | undefined {
  const impossible = questions.length === 1 && questions[0].flag === "--drop-impossible";
  return refusal?.message ?? (impossible ? questions[0].message : undefined);
}

async function open(
  name: string,
  source: Blob | string,
  given: Reading,
  example?: Example,
  anyway = false,
): Promise<void> {
  cancelOpening();
  const serial = ++chosen;
  const session = openSession(source);
  opening = session;
  problem.value = null;
  busy.value = { label: `Reading ${name}`, cancel: cancelOpening };
  const kept = loaded.peek() ? `, so ${loaded.peek()?.name} stays open` : "";
  const title = `${name} cannot be used${kept}`;
  try {
    const read = unpacked(await session.ask((reader) => reader.interpret(given)));
    const fault = cohort.peek() && !anyway && faultOf(read);
    if (fault) {
      problem.value = { title, message: fault, openAnyway: () => open(name, source, given, example, true) };
      return;
    }
    const descriptions = new Map(Object.entries(example?.descriptions ?? {}));
    current.peek()?.session.close();
    opening = null;
    batch(() => {
      busy.value = null;
      current.value = {
        session,
        file: { ...read, name, serial, given, descriptions, credit: example?.credit ?? null },
      };
    });
  } catch (error) {
    if (opening === session) problem.value = { title, message: messageOf(error) };
  } finally {
    if (opening === session) cancelOpening();
  }
}

export function openFile(file: File, reading: Reading = {}): Promise<void> {
  return open(file.name, file, reading);
}

/** Opens pasted cells, or a table that the page made. */
export function openText(name: string, text: string, reading: Reading = {}): Promise<void> {
  return open(name, text, reading);
}

export async function openExample(id: string): Promise<void> {
  const example = examples.find((candidate) => candidate.id === id);
  if (!example) throw new Error(`There is no example "${id}".`);
  // A file that is chosen while this one is on its way takes its place.
  const serial = ++chosen;
  try {
    const { default: text } = await example.load();
    if (serial === chosen) await open(`${id}.csv`, text, example.reading, example);
  } catch (error) {
    if (serial === chosen)
      problem.value = { title: "The example could not be fetched", message: messageOf(error) };
  }
}

let changes: Promise<unknown> = Promise.resolve();

/** Reads the open file again, after any change still under way. */
function reread(next: (given: Reading) => Reading, check?: (read: Interpretation) => void): Promise<void> {
  const session = current.peek()?.session;
  const change = changes.then(async () => {
    const file = loaded.peek();
    if (!file || !session) throw new Error("Open a file first.");
    if (current.peek()?.session !== session) throw new Error("Another file has been opened since.");
    const given = next(file.given);
    busy.value ??= { label: `Reading ${file.name}` };
    try {
      const read = unpacked(await session.ask((reader) => reader.interpret(given)));
      check?.(read);
      problem.value = null;
      current.value = { session, file: { ...file, ...read, given } };
    } finally {
      if (!opening) busy.value = null;
    }
  });
  changes = change.catch(() => {});
  return change;
}

/** Waits for what is being read. False if that went wrong. */
export async function readingDone(): Promise<boolean> {
  await changes;
  let stop = () => {};
  await new Promise<void>((idle) => {
    stop = busy.subscribe((work) => work || idle());
  });
  stop();
  return !problem.peek();
}

/** Replaces the whole reading, as a recipe does. Rejects, and changes nothing, if it does not fit the file. */
export function setReading(reading: Reading): Promise<void> {
  return reread(
    () => reading,
    ({ refusal }) => {
      const fault = cohort.peek() && refusal;
      if (fault) throw new Error(`Its reading does not fit the open file. ${fault.message}`);
    },
  );
}

/** Lays a change over the reading, or over the part of it that `keep` picks. A failure is shown as `problem`. */
export async function changeReading(change: Reading, keep = (given: Reading) => given): Promise<void> {
  const session = current.peek()?.session;
  await reread((given) => amendReading(keep(given), change)).catch((error) => {
    if (current.peek()?.session === session)
      problem.value = { title: "The reading was not changed", message: messageOf(error) };
  });
}

export async function sampleCells(column: string): Promise<string[]> {
  return (await current.peek()?.session.ask((reader) => reader.sampleCells(column))) ?? [];
}

const labelsOf = (columns: KnownColumn[]): KnownColumn[] =>
  columns.map(({ name, levels }) => ({ name, levels }));

/** Patients to predict for, with the file's columns matched to a model's by name. */
export async function readNewPatients(
  file: File,
  known: KnownColumn[],
  training: Reading,
  signal?: AbortSignal,
): Promise<NewPatients> {
  const matched = await readSecondFile<NewPatients | Question[]>(
    file,
    (given) => (reader) => reader.patients(labelsOf(known), training, given),
    (answer) => (Array.isArray(answer) ? answer : []),
    signal,
  );
  if (Array.isArray(matched)) throw new Error(`A question was left open. ${matched[0].message}`);
  return matched;
}

/** An external test cohort, read as the open file is. */
export async function readTestFile(
  file: File,
  known: KnownColumn[],
  signal?: AbortSignal,
): Promise<Interpretation> {
  const training = loaded.peek()?.reading ?? {};
  const read = await readSecondFile(
    file,
    (given) => (reader) => reader.testCohort(labelsOf(known), training, given),
    ({ questions }) => questions,
    signal,
  );
  return unpacked(read);
}
