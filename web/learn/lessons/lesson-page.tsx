import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { linkTo } from "../../state/route.ts";
import { Badge, Button } from "../../ui/index.ts";
import { Lab } from "../lab/lab.tsx";
import { defaults, type Settings, settingsSchema } from "../lab/settings.ts";
import { writeQuery } from "../link.ts";
import { type Linked, useLinked } from "../linked.ts";
import { LinkedPage } from "../linked-page.tsx";
import { CensoringFigure } from "./censoring-figure.tsx";
import { CompetingFigure, ContestFigure, WeightsFigure } from "./extra-figures.tsx";
import { lessons } from "./index.ts";
import type { Lesson, Try } from "./lesson.ts";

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

interface ExerciseProps {
  tries: Try[];
  link: Linked<Settings>;
  opening: Settings;
  /** The figure that the tries change. */
  children: ComponentChildren;
}

function Exercise({ tries, link, opening, children }: ExerciseProps): JSX.Element {
  const both = useRef<HTMLDivElement>(null);
  const id = useId();
  function show(settings: Partial<Settings>): void {
    link.restart(settings);
    both.current?.scrollIntoView({ block: "nearest" });
  }
  if (tries.length === 0) return <>{children}</>;
  return (
    <section class="stack tight">
      <h2>Try this</h2>
      <div ref={both} class="stack tight">
        <ul class="tries">
          {tries.map(({ text, settings }, index) => {
            const shown = writeQuery(link.state, { ...opening, ...settings }) === "";
            return (
              <li key={text} class={shown ? "shown" : undefined}>
                <span id={`${id}-${index}`}>{text}</span>
                <Button
                  compact
                  aria-describedby={`${id}-${index}`}
                  onClick={() => show(shown ? {} : settings)}
                >
                  {shown ? "Go back" : "Show me"}
                </Button>
              </li>
            );
          })}
        </ul>
        {children}
      </div>
    </section>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }): JSX.Element {
  const opening = useMemo(() => ({ ...defaults, ...lesson.opening }), [lesson]);
  const link = useLinked(settingsSchema, opening);
  const OwnFigure = ownFigures[lesson.id];
  const figures = [
    lesson.models && <Lab key="lab" link={link} models={lesson.models} controls={lesson.controls} />,
    OwnFigure && <OwnFigure key="own" link={link} />,
  ].filter(Boolean);
  const next = lessons[lessons.indexOf(lesson) + 1];
  const title = (
    <>
      {lesson.title} {lesson.extension && <Badge>Our extension</Badge>}
    </>
  );
  return (
    <>
      <LessonList current={lesson} />
      <LinkedPage link={link} title={title}>
        <Explanation lesson={lesson} />
        {figures.map((drawn, index) => (
          <Exercise
            key={index}
            tries={lesson.tries.filter(({ figure = 0 }) => figure === index)}
            {...{ link, opening }}
          >
            {drawn}
          </Exercise>
        ))}
        <p>
          <a href={linkTo("learn", next ? `/${next.id}` : "")}>
            {next ? `Next: ${next.title}` : "On to the playground, which has every control"}
          </a>
        </p>
      </LinkedPage>
    </>
  );
}
