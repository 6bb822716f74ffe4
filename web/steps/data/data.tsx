// The Data step: open a file, see how it was read, answer its questions and change any part of the reading.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { busy, changeReading, type Loaded, loaded, openFile, openText, problem } from "../../reader.ts";
import { Button, Card, Disclosure, FileButton, Notice, Page, Progress } from "../../ui/index.ts";
import { ColumnTable } from "./column-table.tsx";
import { FormatForm } from "./format-form.tsx";
import { OutcomeForm } from "./outcome-form.tsx";
import { Overview } from "./overview.tsx";
import { Questions } from "./questions.tsx";
import { SetAside } from "./set-aside.tsx";
import { PASTED, Sources } from "./sources.tsx";
import "./data.css";

function Trouble(): JSX.Element | null {
  // The change that failed may have been made far down the page.
  useEffect(() => {
    if (problem.value) scrollTo(0, 0);
  }, [problem.value]);
  if (!problem.value) return null;
  const { title, message, openAnyway } = problem.value;
  const actions = (
    <>
      {openAnyway && (
        <Button compact onClick={openAnyway}>
          Open it anyway
        </Button>
      )}
      <Button compact variant="quiet" onClick={() => (problem.value = null)}>
        Dismiss
      </Button>
    </>
  );
  return (
    <Notice tone="error" title={title} actions={actions}>
      {message}
    </Notice>
  );
}

function Activity(): JSX.Element {
  return (
    <>
      {busy.value && (
        <div class="card reading-busy">
          <Progress label={busy.value.label} onCancel={busy.value.cancel} />
        </div>
      )}
      <Trouble />
    </>
  );
}

function OpenFile({ file }: { file: Loaded }): JSX.Element {
  // Drawing again after a change that failed puts its control back.
  problem.value;
  const [browsing, setBrowsing] = useState(false);
  useEffect(() => setBrowsing(false), [file]);
  const changed = Object.keys(file.given).length > 0 && !file.credit;
  return (
    <Page
      title={file.name}
      lead={file.credit}
      actions={
        <>
          <Button variant="quiet" aria-expanded={browsing} onClick={() => setBrowsing(!browsing)}>
            Examples and paste
          </Button>
          {!browsing && <FileButton label="Open another file" onFile={openFile} />}
        </>
      }
    >
      <Activity />
      {browsing && <Sources />}
      <Questions questions={file.questions} />
      <Overview file={file} />
      <Card
        title="Outcome"
        lead="Correct anything that was proposed wrongly."
        actions={
          changed && (
            <Button compact variant="quiet" onClick={() => changeReading({}, () => ({}))}>
              Undo all my changes
            </Button>
          )
        }
      >
        <div class="reading-form stack">
          <OutcomeForm file={file} />
        </div>
      </Card>
      <ColumnTable file={file} />
      <SetAside rows={file.setAside} />
      <Card>
        <Disclosure summary="File format, missing values and repeated rows">
          <div class="reading-form stack">
            <FormatForm file={file} />
          </div>
        </Disclosure>
      </Card>
    </Page>
  );
}

/** Opens a file that is dropped anywhere on the step, and cells that are pasted outside a field. */
function useDropAndPaste(): void {
  useEffect(() => {
    const listening = new AbortController();
    const drop = ({ dataTransfer, target }: DragEvent) => {
      const file = dataTransfer?.files[0];
      if (file && !(target as Element).closest(".file-drop")) openFile(file);
    };
    const paste = ({ clipboardData, target }: ClipboardEvent) => {
      const text = clipboardData?.getData("text/plain") ?? "";
      if (text.trim().includes("\n") && !(target as Element).closest("input, textarea"))
        openText(PASTED, text);
    };
    addEventListener("drop", drop, { signal: listening.signal });
    addEventListener("paste", paste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function DataStep(): JSX.Element {
  useDropAndPaste();
  useEffect(() => {
    scrollTo(0, 0);
  }, [loaded.value?.serial]);
  if (loaded.value) return <OpenFile key={loaded.value.serial} file={loaded.value} />;
  return (
    <>
      <Activity />
      <Sources />
    </>
  );
}
