// The reading in words and numbers, and the curve that it gives.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cohort } from "../../../wasm/cohort.ts";
import type { GroupCurves } from "../../../wasm/schema/estimates.ts";
import { counted } from "../../../wasm/words.ts";
import { Figure } from "../../charts/figure.tsx";
import { groupCurvesPlot } from "../../charts/figures/observed.ts";
import { Sentences } from "../../parts/sentences.tsx";
import type { Loaded } from "../../reader.ts";
import { quickPool } from "../../state/pool.ts";
import { Card, type Fact, Facts, formatCount, formatNumber, Notice, Term, useAsync } from "../../ui/index.ts";

function countFacts({ rows, events, columns, setAside, cohort }: Loaded): Fact[] {
  const outcome = cohort?.outcome;
  const competing =
    outcome && "time" in outcome && outcome.competing?.reduce((sum, cause) => sum + Math.sign(cause), 0);
  const outcomeFacts = [
    { label: "Events", value: formatCount(events) },
    ...(competing
      ? [{ label: <Term name="competing event">Competing</Term>, value: formatCount(competing) }]
      : []),
    { label: <Term name="censored">Censored</Term>, value: formatCount(rows - events - (competing || 0)) },
  ];
  return [
    {
      label: "Patients",
      value: formatCount(rows),
      note: setAside.length > 0 && `${counted(setAside.length, "row")} set aside`,
    },
    ...(cohort ? outcomeFacts : []),
    {
      label: <Term name="predictor">Predictors</Term>,
      value: formatCount(columns.filter(({ role }) => role === "predictor").length),
    },
  ];
}

function medianFact({ estimator, groups: [{ median }] }: GroupCurves, { timeUnit }: Cohort): Fact[] {
  if (estimator === "aalen-johansen") return [];
  const time = (value: number | null) => (value === null ? "not reached" : formatNumber(value));
  const interval =
    median.lower === null ? "" : `95% interval ${time(median.lower)} to ${time(median.upper)} (log method)`;
  const unit = median.estimate === null || !timeUnit ? "" : ` ${timeUnit}`;
  return [
    {
      label: <Term name="median survival">Median</Term>,
      value: time(median.estimate) + unit,
      note: interval,
    },
  ];
}

export function Overview({ file }: { file: Loaded }): JSX.Element {
  const open = file.questions.length > 0;
  const cohort = open ? null : file.cohort;
  const { value, problem, pending } = useAsync(
    async () =>
      cohort && {
        cohort,
        curves: await quickPool.run<GroupCurves>("groupCurves", { outcome: cohort.outcome }),
      },
    [cohort],
  );
  const shown = cohort && value;
  const plot = useMemo(() => value && groupCurvesPlot(value.curves, value.cohort), [value]);
  const warnings = file.warnings
    .filter(({ code }) => code !== "rows_set_aside")
    .map(({ message }) => message);
  return (
    <Card
      title={open ? "How the file is read so far" : "How the file was read"}
      busy={pending && cohort !== null}
    >
      <p class="reading-statement" aria-live="polite">
        {file.statement}
      </p>
      <Facts facts={[...countFacts(file), ...(shown && !pending ? medianFact(shown.curves, cohort) : [])]} />
      {/* An answer may well lift the refusal. */}
      {file.refusal && !(open && file.cohort) && (
        <Notice tone="error" title="No model can be trained">
          {file.refusal.message}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice title="Worth knowing">
          <Sentences of={warnings} />
        </Notice>
      )}
      {problem && (
        <Notice tone="error" title="The curve could not be drawn">
          {problem}
        </Notice>
      )}
      {shown && plot && <Figure plot={plot} />}
    </Card>
  );
}
