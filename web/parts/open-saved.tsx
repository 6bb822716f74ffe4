import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton, messageOf, Notice } from "../ui/index.ts";

/** A button that opens a saved model or recipe, and the notice that says why the last one was refused. */
export function useOpenSaved(
  label: string,
  open: (file: File) => Promise<void>,
): [JSX.Element, JSX.Element?] {
  const [refusal, setRefusal] = useState<JSX.Element>();
  async function onFile(file: File): Promise<void> {
    try {
      await open(file);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(
        <Notice tone="error" title={`${file.name} was not opened`}>
          {messageOf(error)}
        </Notice>,
      );
    }
  }
  return [<FileButton key="open" label={label} accept=".json" onFile={onFile} />, refusal];
}
