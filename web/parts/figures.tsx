import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Figure, type Plot } from "../charts/index.ts";

/** A grid of figures. They are drawn one at a time, so that many of them do not hold up the page. */
export function Figures({ plots, small }: { plots: Plot[]; small?: boolean }): JSX.Element {
  const [drawn, setDrawn] = useState<Plot[]>([]);
  useEffect(() => {
    const next = plots.findIndex((plot, index) => plot !== drawn[index]);
    if (next >= 0) setDrawn(Object.assign([...drawn], { [next]: plots[next] }));
  }, [plots, drawn]);
  return (
    <div class={small ? "figures thirds" : "figures"}>
      {plots.map((_, index) => (
        <div key={index} class="card">
          {drawn[index] && <Figure plot={drawn[index]} />}
        </div>
      ))}
    </div>
  );
}
