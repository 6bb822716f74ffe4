import type { JSX } from "preact";
import { layoutOf } from "../../../wasm/schema/reading-parts.ts";
import type { Question } from "../../../wasm/table/interpretation.ts";
import { changeReading } from "../../reader.ts";
import { Button, Notice } from "../../ui/index.ts";

/** Answers that give another table, whose columns the earlier settings may not fit. */
const LAYOUT_QUESTIONS = ["sheet", "transpose", "stack"];
const COLUMN_QUESTIONS = ["time", "censor_time", "start", "lower", "upper", "event"];

export function Questions({ questions }: { questions: Question[] }): JSX.Element | null {
  if (questions.length === 0) return null;
  return (
    <section class="stack tight" aria-label="Questions">
      {questions.map(({ code, message, choices }, index) => (
        <Notice
          key={`${code} ${message}`}
          tone="warning"
          title={
            questions.length > 1
              ? `Question ${index + 1} of ${questions.length}`
              : "One question before any result"
          }
        >
          <div class="stack tight">
            <p>{message}</p>
            <div class={choices.length > 2 && choices[0].label.length > 24 ? "answers listed" : "answers"}>
              {choices.map(({ label, change }) => (
                <Button
                  key={label}
                  onClick={() =>
                    changeReading(change, LAYOUT_QUESTIONS.includes(code) ? layoutOf : undefined)
                  }
                >
                  {label}
                </Button>
              ))}
            </div>
            {COLUMN_QUESTIONS.includes(code) && (
              <p class="small">
                {choices.length > 0 ? "Or choose" : "Choose"} a column under Outcome, below.
              </p>
            )}
          </div>
        </Notice>
      ))}
    </section>
  );
}
