import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo, sectionState } from "../state/route.ts";
import { lessons } from "./lessons/index.ts";
import { LessonPage } from "./lessons/lesson-page.tsx";
import { Playground } from "./playground.tsx";
import { Simulator } from "./simulator.tsx";
import { Study } from "./study/study.tsx";
import "./learn.css";

const tabs = { Playground: "", Lessons: `/${lessons[0].id}`, Simulator: "/simulator", Study: "/study" };

function screenAt(path: string): [keyof typeof tabs, JSX.Element] {
  const lesson = lessons.find(({ id }) => path === `/${id}`);
  if (lesson) return ["Lessons", <LessonPage key={lesson.id} lesson={lesson} />];
  if (path === tabs.Simulator) return ["Simulator", <Simulator key={path} />];
  return path === tabs.Study
    ? ["Study", <Study key={path} />]
    : ["Playground", <Playground key="playground" />];
}

export function Learn(): JSX.Element {
  const [path] = sectionState.value.split("?");
  const [current, screen] = screenAt(path);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);
  return (
    <>
      <nav class="learn-tabs" aria-label="Learn">
        {Object.entries(tabs).map(([name, address]) => (
          <a
            key={name}
            class="tab"
            href={linkTo("learn", address)}
            aria-current={name === current ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      {screen}
    </>
  );
}
