import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { NotYet } from "../../parts/not-yet.tsx";
import { OutOfDate } from "../../parts/out-of-date.tsx";
import { type Result, result, savedResult } from "../../state/training.ts";
import {
  Button,
  Card,
  Disclosure,
  download,
  Notice,
  Page,
  Progress,
  stemOf,
  TextArea,
  TextField,
  useAsync,
} from "../../ui/index.ts";
import { authoredFor, type BlankName, blanks, write } from "./authored.ts";
import { makeExhibits } from "./exhibits.ts";
import { Paper } from "./paper.tsx";
import { standalone } from "./standalone.ts";
import "./paper.css";

function Draft({ of }: { of: Result }): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const { value, problem } = useAsync(
    async (signal) => ({ result: of, exhibits: await makeExhibits(of, signal) }),
    [of],
  );
  const ready = value?.result === of;
  const usualTitle = `Survival prediction from ${of.source.name}`;
  const authored = authoredFor(of);
  const title = authored.title?.trim() || usualTitle;
  const stem = stemOf(of.source.name);

  function saveResult(text: string, name: string, extension: string): void {
    download(text, `${stem} ${name}`, extension);
    savedResult.value = of;
  }
  const saveReport = (): void =>
    saveResult(standalone(sheet.current?.firstElementChild as Element, title), "report", "html");

  return (
    <>
      <OutOfDate />
      <Card>
        <TextField
          label="Title"
          placeholder={usualTitle}
          value={authored.title ?? ""}
          onChange={(text) => write(of, { title: text })}
        />
        <Disclosure summary="Fill in what only you know">
          {(Object.keys(blanks) as BlankName[]).map((name) => (
            <TextArea
              key={name}
              label={`Describe ${blanks[name]}`}
              value={authored[name] ?? ""}
              onChange={(text) => write(of, { [name]: text })}
            />
          ))}
        </Disclosure>
        <div class="row">
          <Button variant="primary" disabled={!ready} onClick={saveReport}>
            Save the report
          </Button>
          <Button disabled={!ready} onClick={() => print()}>
            Print, or save as PDF
          </Button>
          <Button
            onClick={() => download(JSON.stringify(of.analysis.recipe, null, 2), `${stem} recipe`, "json")}
          >
            Save the recipe
          </Button>
          <Button onClick={() => saveResult(JSON.stringify(of.analysis), "results", "json")}>
            Save all numbers
          </Button>
        </div>
        <p class="muted small">
          The report is one HTML file that opens anywhere. It holds summaries and curves, and no patient's
          row.
        </p>
        {!ready && !problem && <Progress label="Drawing the figures…" />}
      </Card>
      {problem && <Notice tone="error">{problem}</Notice>}
      <div ref={sheet}>{ready && <Paper title={title} authored={authored} {...value} />}</div>
    </>
  );
}

export function Report(): JSX.Element {
  return (
    <Page
      title="Report"
      lead="A draft for a paper or a supervisor. What only you can know is left visibly blank."
    >
      {result.value ? <Draft of={result.value} /> : <NotYet title="Nothing to report yet" />}
    </Page>
  );
}
