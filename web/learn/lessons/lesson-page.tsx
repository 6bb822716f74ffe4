import type { ComponentType, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { linkTo } from "../../state/route.ts";
import { Badge, Button, Page } from "../../ui/index.ts";
import { Lab } from "../lab/lab.tsx";
import { defaults, type Settings, settingsSchema } from "../lab/settings.ts";
import { writeQuery } from "../link.ts";
import { LinkButtons, type Linked, LinkProblems, useLinked } from "../linked.tsx";
import { CensoringFigure } from "./censoring-figure.tsx";
import { CompetingFigure, ContestFigure, WeightsFigure } from "./extra-figures.tsx";
import { lessons } from "./index.ts";
import type { Lesson } from "./lesson.ts";

const formulas = import.meta.glob<string>("./formulas/*.tex", { eager: true, import: "default" });

/** Beneath the lab, or in its place for a lesson with no models. */
const ownFigures: Record<string, ComponentType<{ link: Linked<Settings> }> | undefined> = {
  censoring: CensoringFigure,
  horizon: WeightsFigure,
  validation: ContestFigure,
  competing: CompetingFigure,
};

function LessonList({ current }: { current: Lesson }): JSX.Element {
  return (
    <nav aria-label="Lessons">
      <ol class="lesson-list">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <a href={linkTo("learn", `/${lesson.id}`)} aria-current={lesson === current ? "page" : undefined}>
              {index + 1} <span class="lesson-name">{lesson.name}</span>
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Explanation({ lesson }: { lesson: Lesson }): JSX.Element {
  return (
    <div class="lesson-text">
      <div class="stack tight">
        {lesson.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <div class="formula stack tight">
        <div dangerouslySetInnerHTML={{ __html: formulas[`./formulas/${lesson.id}.tex`] }} />
        <p class="muted small">{lesson.symbols}</p>
      </div>
    </div>
  );
}

function Tries({
  lesson,
  link,
  opening,
}: {
  lesson: Lesson;
  link: Linked<Settings>;
  opening: Settings;
}): JSX.Element {
  const list = useRef<HTMLElement>(null);
  function show(settings: Partial<Settings>): void {
    link.restart(settings);
    // The contest is the one figure that a try changes without changing the first.
    const figures = list.current?.parentElement?.querySelectorAll(".lab .lab-main");
    figures?.["signal" in settings ? 1 : 0]?.scrollIntoView({ block: "nearest" });
  }
  return (
    <section ref={list} class="stack tight">
      <h2>Try this</h2>
      <ul class="tries">
        {lesson.tries.map(({ text, settings }, index) => {
          const shown = writeQuery(link.state, { ...opening, ...settings }) === "";
          return (
            <li key={text} class={shown ? "shown" : undefined}>
              <span id={`try-${index}`}>{text}</span>
              <Button
                compact
                aria-describedby={`try-${index}`}
                onClick={() => (shown ? link.restart() : show(settings))}
              >
                {shown ? "Go back" : "Show me"}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }): JSX.Element {
  const opening = useMemo(() => ({ ...defaults, ...lesson.opening }), [lesson]);
  const link = useLinked(settingsSchema, opening);
  const OwnFigure = ownFigures[lesson.id];
  const next = lessons[lessons.indexOf(lesson) + 1];
  const title = (
    <>
      {lesson.title} {lesson.extension && <Badge>Our extension</Badge>}
    </>
  );
  return (
    <>
      <LessonList current={lesson} />
      <Page title={title} actions={<LinkButtons link={link} />}>
        <LinkProblems link={link} />
        <Explanation lesson={lesson} />
        <Tries {...{ lesson, link, opening }} />
        {lesson.models && <Lab link={link} models={lesson.models} controls={lesson.controls} />}
        {OwnFigure && <OwnFigure link={link} />}
        <p>
          <a href={linkTo("learn", next ? `/${next.id}` : "")}>
            {next ? `Next: ${next.title}` : "On to the playground, which has every control"}
          </a>
        </p>
      </Page>
    </>
  );
}
