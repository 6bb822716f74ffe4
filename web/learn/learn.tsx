import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo, sectionState } from "../state/route.ts";
import { Notice } from "../ui/index.ts";
import { lessons } from "./lessons/index.ts";
import { LessonPage } from "./lessons/lesson-page.tsx";
import { Playground } from "./playground.tsx";
import { Simulator } from "./simulator.tsx";
import { Study } from "./study/study.tsx";
import "./learn.css";

/** Where each tab leads: to its screen as it was last left. */
const tabs = { Playground: "", Lessons: `/${lessons[0].id}`, Simulator: "/simulator", Study: "/study" };

interface Screen {
  path: string;
  tab: keyof typeof tabs;
  /** For the browser's history and bookmarks. */
  title: string;
  draw(): JSX.Element;
}

const screens: Screen[] = [
  { path: "", tab: "Playground", title: "Playground", draw: Playground },
  { path: "/simulator", tab: "Simulator", title: "Simulator", draw: Simulator },
  { path: "/study", tab: "Study", title: "The paper's study", draw: Study },
  ...lessons.map(
    (lesson): Screen => ({
      path: `/${lesson.id}`,
      tab: "Lessons",
      title: lesson.title,
      draw: () => <LessonPage lesson={lesson} />,
    }),
  ),
];

export function Learn(): JSX.Element {
  const address = sectionState.value;
  const path = address.split("?")[0].toLowerCase().replace(/\/$/, "");
  const found = screens.find((screen) => screen.path === path);
  const { tab, title, draw: Shown } = found ?? screens[0];
  if (found) tabs[tab] = address;
  const previous = useRef(path);
  useEffect(() => {
    document.title = `${title} · survsvm`;
    if (previous.current === path) return;
    previous.current = path;
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);
  return (
    <div class="learn stack">
      <nav class="learn-tabs" aria-label="Learn">
        {Object.entries(tabs).map(([name, last]) => (
          <a
            key={name}
            class="tab"
            href={linkTo("learn", last)}
            aria-current={name === tab ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      {!found && <Notice tone="warning">This link names no lesson, so here is the playground.</Notice>}
      <Shown />
    </div>
  );
}
