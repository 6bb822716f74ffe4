import type { ModelFile } from "../schema/model-file.ts";

/** Far beyond any model, and far short of the stack. */
const DEEPEST = 100;

/**
 * Shows accidental damage to a model, in any part but its names. It hashes the values with their keys sorted,
 * so that a tool may reformat the file. It is no protection against forgery.
 */
export function modelChecksum(model: Omit<ModelFile, "checksum">): string {
  const bits = new DataView(new ArrayBuffer(8));
  let hash = 0;
  const mix = (word: number) => {
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  };
  const add = (value: unknown, depth = 0): void => {
    if (depth > DEEPEST) return;
    if (typeof value === "number") {
      bits.setFloat64(0, value);
      mix(bits.getUint32(0));
      mix(bits.getUint32(4));
    } else if (Array.isArray(value)) {
      mix(~value.length);
      for (const item of value) add(item, depth + 1);
    } else if (typeof value === "object" && value !== null) {
      const written = Object.entries(value).filter(([, field]) => field !== undefined);
      add(
        written.sort(([a], [b]) => (a < b ? -1 : 1)),
        depth,
      );
    } else {
      for (const character of JSON.stringify(value)) mix(character.codePointAt(0) ?? 0);
    }
  };
  const { version, columns, pipeline, holdsRows, outcome, training, reading } = model;
  add(version === 1 ? [columns, pipeline] : [columns, pipeline, holdsRows, outcome, training, reading]);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
