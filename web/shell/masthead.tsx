import type { JSX } from "preact";
import icon from "../icon.svg";
import { linkTo, type Section, section, steps } from "../state/route.ts";
import { theme } from "../state/theme.ts";
import { Button } from "../ui/index.ts";

export const titles: Record<Section, string> = {
  data: "Data",
  explore: "Explore",
  models: "Models",
  results: "Results",
  predict: "Predict",
  report: "Report",
  learn: "Learn",
};

function Tab({ to, number }: { to: Section; number?: number }): JSX.Element {
  return (
    <a
      class="tab"
      href={linkTo(to)}
      data-number={number}
      aria-current={section.value === to ? "page" : undefined}
    >
      {titles[to]}
    </a>
  );
}

function ThemeSwitch(): JSX.Element {
  const other = theme.value === "dark" ? "light" : "dark";
  const label = `Switch to ${other} colours`;
  return (
    <Button variant="quiet" compact aria-label={label} title={label} onClick={() => (theme.value = other)}>
      <svg width="18" height="18" viewBox="0 0 18 18" aria-hidden="true">
        <circle cx="9" cy="9" r="7.25" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M9 2a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </Button>
  );
}

export function Masthead(): JSX.Element {
  return (
    <header class="masthead">
      <div class="page-width">
        <a class="brand" href={linkTo("data")}>
          <img src={icon} alt="" width="26" height="26" />
          survsvm
        </a>
        <nav class="steps" aria-label="Steps">
          {steps.map((step, index) => (
            <Tab key={step} to={step} number={index + 1} />
          ))}
        </nav>
        <Tab to="learn" />
        <ThemeSwitch />
      </div>
    </header>
  );
}
