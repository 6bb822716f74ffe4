import type { JSX } from "preact";
import { Button } from "./button.tsx";
import { formatDuration, formatPercent } from "./format.ts";

interface ProgressProps {
  label: string;
  /** The share of the work that is done; left out when it is not known. */
  fraction?: number;
  /** `performance.now()` when the work began, from which the time left is estimated. */
  startedAt?: number;
  /** Takes the place of that estimate. */
  secondsLeft?: number | null;
  onCancel?: () => void;
}

export function Progress({ label, fraction, startedAt, secondsLeft, onCancel }: ProgressProps): JSX.Element {
  const elapsed = startedAt === undefined ? 0 : (performance.now() - startedAt) / 1000;
  // The first moments are start-up, and say little about the rest.
  const estimate =
    fraction && fraction > 0.02 && elapsed > 1 ? (elapsed * (1 - fraction)) / fraction : undefined;
  const left = secondsLeft ?? estimate;
  return (
    <div class="progress stack tight">
      <div class="row spread">
        <span role="status">{label}</span>
        <span class="row">
          <span class="muted small">
            {fraction !== undefined && formatPercent(fraction)}
            {left !== undefined && `, ${formatDuration(left)} left`}
          </span>
          {onCancel && (
            <Button compact onClick={onCancel}>
              Cancel
            </Button>
          )}
        </span>
      </div>
      {fraction !== undefined && <progress aria-label={label} value={fraction} />}
    </div>
  );
}
