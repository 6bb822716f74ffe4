import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type ButtonLook, buttonClass } from "./button.tsx";

interface FileProps extends ButtonLook {
  /** The button's words. */
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile, ...look }: FileProps): JSX.Element {
  return (
    <label class={buttonClass(look)}>
      {label}
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Cleared, so that choosing the same file again reads it again.
          input.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}

/** A place to drop a file, with a button for those who cannot drag. The children say what belongs there. */
export function FileDrop({ children, ...button }: FileProps & { children: ComponentChildren }): JSX.Element {
  const [over, setOver] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside serves the keyboard.
    <div
      class={over ? "file-drop over" : "file-drop"}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        const file = event.dataTransfer?.files[0];
        if (file) button.onFile(file);
      }}
    >
      {children}
      <FileButton {...button} />
    </div>
  );
}
