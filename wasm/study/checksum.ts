import type { ModelFile } from "../schema/model-file.ts";

/**
 * Shows accidental damage to the parts of a model that decide its predictions: a 32-bit FNV-1a hash of their
 * JSON with sorted keys, so that a tool may reformat the file. It is no protection against forgery.
 */
export function modelChecksum({ columns, pipeline }: Pick<ModelFile, "columns" | "pipeline">): string {
  const text = JSON.stringify([columns, pipeline], (_, value) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
