import type { JSX } from "preact";
import { linkTo } from "../state/route.ts";

export function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <div class="stack">
        <h1>Survival analysis that stays on your device</h1>
        <p class="muted">
          Open a table of patients. Get survival curves, support vector machines tested fairly against Cox
          regression, and predictions for the next patient.
        </p>
        <p class="muted">
          <strong>Your data is never uploaded.</strong> Everything is computed in this tab, and forgotten when
          you close it.
        </p>
        <p class="row small airy">
          <a href={linkTo("learn")}>Learn how the methods work</a>
          <a href={linkTo("predict")}>Predict with a saved model</a>
        </p>
      </div>
      <svg viewBox="0 0 320 170" aria-hidden="true" fill="none" stroke-linejoin="round">
        <path d="M4 46h312M4 86h312M4 126h312" stroke="var(--border)" />
        <path d="M4 2v164h312" stroke="var(--border-strong)" />
        <g stroke-width="2.5">
          <path d="M4 8h38v6h34v7h46v8h30v9h52v10h44v13h66" stroke="var(--series-1)" />
          <path d="M4 8h14v12h20v14h24v13h18v16h32v15h28v16h42v17h50v16h56v12h26" stroke="var(--series-2)" />
        </g>
        <g stroke-width="1.5">
          <path d="M98 16v10M176 33v10M226 43v10M280 56v10M298 56v10" stroke="var(--series-1)" />
          <path d="M96 58v10M162 89v10M208 106v10M262 122v10" stroke="var(--series-2)" />
        </g>
      </svg>
    </div>
  );
}
