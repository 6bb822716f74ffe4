/** A name that any file system takes: the letters and digits of `stem`, which may be the user's text. */
export function safeFileName(stem: string, extension: string): string {
  const words = stem.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["survsvm"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

/** "pbc" for "pbc.csv". */
export const stemOf = (fileName: string): string => fileName.replace(/\.\w+$/, "");

/** Saves a file on the user's device. */
export function download(content: Blob | string, stem: string, extension: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = safeFileName(stem, extension);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
