// Reads a file beside the open one, such as a test set or new patients, and asks its questions in a dialog.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Reading } from "../../wasm/schema/reading.ts";
import { amendReading } from "../../wasm/schema/reading-parts.ts";
import type { Question } from "../../wasm/table/interpretation.ts";
import { Button, Dialog } from "../ui/index.ts";
import { openSession, type Request } from "./session.ts";

const asking = signal<{ name: string; question: Question; reply: (change: Reading | null) => void } | null>(
  null,
);

/** A file is read again for each analysis, but asked about only once. */
const answers = new WeakMap<File, Reading>();

/** The user's answer, or null if they give none. */
function ask(name: string, question: Question): Promise<Reading | null> {
  asking.peek()?.reply(null);
  return new Promise((resolve) => {
    const reply = (change: Reading | null) => {
      asking.value = null;
      resolve(change);
    };
    asking.value = { name, question, reply };
  });
}

/** Reads until no question is open, or one is left unanswered. An abort ends the reading and its question. */
export async function readSecondFile<Answer>(
  file: File,
  request: (given: Reading) => Request<Answer>,
  questionsOf: (answer: Answer) => Question[],
  signal?: AbortSignal,
): Promise<Answer> {
  signal?.throwIfAborted();
  const session = openSession(file);
  let question: Question | undefined;
  function stop(): void {
    session.close();
    if (asking.peek()?.question === question) asking.peek()?.reply(null);
  }
  signal?.addEventListener("abort", stop);
  try {
    for (;;) {
      const given = answers.get(file) ?? {};
      const answer = await session.ask(request(given));
      [question] = questionsOf(answer);
      const change = question?.choices.length ? await ask(file.name, question) : null;
      if (!change) return answer;
      answers.set(file, amendReading(given, change));
    }
  } finally {
    signal?.removeEventListener("abort", stop);
    session.close();
  }
}

export function SecondFileQuestion(): JSX.Element | null {
  if (!asking.value) return null;
  const { name, question, reply } = asking.value;
  const cancel = () => reply(null);
  return (
    <Dialog
      key={question.message}
      title={`A question about ${name}`}
      onClose={cancel}
      actions={
        <Button variant="quiet" onClick={cancel}>
          Cancel
        </Button>
      }
    >
      <p>{question.message}</p>
      <div class="answers">
        {question.choices.map(({ label, change }) => (
          <Button key={label} onClick={() => reply(change)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
