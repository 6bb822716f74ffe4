import type { JSX } from "preact";
import { formatFixed, formatRange, type Range } from "../ui/index.ts";

interface WithRangeProps {
  value: (Range & { estimate: number | null }) | null | undefined;
  format?: (value: number | null | undefined) => string;
}

/** An estimate with its 95% interval, if it has one. */
export function WithRange({ value, format = formatFixed }: WithRangeProps): JSX.Element {
  if (!value) return <>–</>;
  const unbounded = !Number.isFinite(value.lower) && !Number.isFinite(value.upper);
  if (unbounded || value.lower === value.upper) return <>{format(value.estimate)}</>;
  return (
    <>
      {format(value.estimate)} <span class="aside">({formatRange(value, format)})</span>
    </>
  );
}
