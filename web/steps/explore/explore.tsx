import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cohort } from "../../../wasm/cohort.ts";
import type { ColumnSummary, GroupCurves } from "../../../wasm/schema/estimates.ts";
import { Figure, groupCurvesPlot } from "../../charts/index.ts";
import { Characteristics, GroupTable } from "../../parts/cohort-tables.tsx";
import { ColumnPicker, useColumnSearch } from "../../parts/column-picker.tsx";
import { NotYet } from "../../parts/not-yet.tsx";
import { cohort, loaded } from "../../reader.ts";
import { quickPool } from "../../state/pool.ts";
import { changeSettings, settings } from "../../state/settings.ts";
import {
  Card,
  Checkbox,
  formatFixed,
  formatP,
  Notice,
  NumberField,
  Page,
  SelectField,
  Term,
  useAsync,
} from "../../ui/index.ts";
import { aboutCause } from "./cause.ts";

const view = signal({ by: "", cause: 0, groups: 3, bands: true, marks: true, counts: true });
const meanLimit = signal<{ of: Cohort; time?: number }>();

function change(part: Partial<typeof view.value>): void {
  view.value = { ...view.value, ...part };
}

const estimators = {
  "kaplan-meier": <Term name="Kaplan-Meier">Kaplan-Meier curves</Term>,
  turnbull: <Term name="Turnbull">Turnbull curves</Term>,
  "aalen-johansen": <Term name="cumulative incidence">Cumulative incidence</Term>,
};

const cuts = ["Halves", "Thirds", "Quarters", "Fifths"].map((label, index) => ({ label, value: index + 2 }));

function LogRank({ curves: { logRank, estimator } }: { curves: GroupCurves }): JSX.Element | null {
  return (
    logRank && (
      <p class="small">
        <Term name="log-rank test">
          {estimator === "aalen-johansen" ? "Cause-specific log-rank" : "Log-rank"} test
        </Term>
        : χ² = {formatFixed(logRank.statistic, 2)} on {logRank.degrees} df, p{" "}
        {logRank.pValue >= 0.001 && "= "}
        {formatP(logRank.pValue)}.
      </p>
    )
  );
}

function InReport({ column }: { column: string }): JSX.Element {
  const { groupBy } = settings.value;
  const others = groupBy.filter((name) => name !== column);
  return (
    <Checkbox
      label="Add to the report"
      hint="From the next training on. The report splits a number into thirds."
      value={groupBy.includes(column)}
      onChange={(on) => changeSettings({ groupBy: on ? [...others, column] : others })}
    />
  );
}

function Curves({ of }: { of: Cohort }): JSX.Element {
  const { timeUnit } = of;
  const cause = view.value.cause < of.causes.length ? view.value.cause : 0;
  const { outcome, causes } = useMemo(() => aboutCause(of, cause), [of, cause]);
  const { groups, bands, marks, counts } = view.value;
  const columns = useMemo(() => [...of.predictors, ...of.others], [of]);
  const by = columns.find(({ name }) => name === view.value.by);
  const restrictedTo = meanLimit.value?.of === of ? meanLimit.value.time : undefined;
  const { value, problem } = useAsync(async () => {
    const curves = await quickPool.run<GroupCurves>("groupCurves", { outcome, by, groups, restrictedTo });
    return { curves, labels: { by: by?.name, timeUnit, causes } };
  }, [outcome, by, groups, restrictedTo]);
  const plot = useMemo(
    () => value && groupCurvesPlot(value.curves, { ...value.labels, bands, marks, counts }),
    [value, bands, marks, counts],
  );
  const plainSurvival = "time" in outcome && causes.length === 1;

  return (
    <>
      <div class="with-sidebar narrow-sidebar">
        <Card title={value ? estimators[value.curves.estimator] : "Curves"}>
          {causes.length > 1 && (
            <SelectField
              label="Cause"
              options={of.causes.map((label, value) => ({ label, value }))}
              value={cause}
              onChange={(next) => change({ cause: next })}
            />
          )}
          <ColumnPicker
            label="Compare by"
            hint={loaded.value?.descriptions.get(view.value.by)}
            none="No column"
            columns={columns}
            value={by?.name ?? ""}
            onChange={(name) => change({ by: name })}
          />
          {by?.levels.length === 0 && (
            <SelectField
              label="Split into"
              hint="A number with few values is split by value."
              options={cuts}
              value={groups}
              onChange={(count) => change({ groups: count })}
            />
          )}
          <div class="stack tight">
            <Checkbox label="Confidence bands" value={bands} onChange={(on) => change({ bands: on })} />
            <Checkbox label="Censoring marks" value={marks} onChange={(on) => change({ marks: on })} />
            <Checkbox label="Numbers at risk" value={counts} onChange={(on) => change({ counts: on })} />
          </div>
          {by && <InReport column={by.name} />}
          {plainSurvival && (
            <NumberField
              label="Mean survival up to"
              placeholder="End of follow-up"
              above={0}
              value={restrictedTo}
              onChange={(time) => (meanLimit.value = { of, time })}
            />
          )}
        </Card>
        <Card>
          {problem && <Notice tone="error">{problem}</Notice>}
          {plot && <Figure plot={plot} />}
        </Card>
      </div>
      {value && (
        <Card
          title="Outcome"
          lead={
            <>
              Ranges are <Term name="95% interval">95% intervals</Term>.
            </>
          }
        >
          <GroupTable curves={value.curves} timeUnit={timeUnit} />
          <LogRank curves={value.curves} />
        </Card>
      )}
    </>
  );
}

function Patients({ of }: { of: Cohort }): JSX.Element {
  const { found, field } = useColumnSearch(of.predictors, 50);
  const { value, problem } = useAsync(async () => {
    const summaries: ColumnSummary[] = [];
    // A column at a time, since copying a large table to the worker at once would hold up the page.
    for (const column of found)
      summaries.push(...(await quickPool.run<ColumnSummary[]>("summariseColumns", { columns: [column] })));
    return { summaries, levels: new Map(found.map(({ name, levels }) => [name, levels])) };
  }, [found]);
  return (
    <Card title="Patients">
      {field}
      {problem && <Notice tone="error">{problem}</Notice>}
      {value && <Characteristics {...value} descriptions={loaded.value?.descriptions} />}
    </Card>
  );
}

export function Explore(): JSX.Element {
  return (
    <Page title="Explore" lead="What happened to these patients, before any model.">
      {cohort.value ? (
        <>
          <Curves of={cohort.value} />
          <Patients of={cohort.value} />
        </>
      ) : (
        <NotYet title="No data to explore yet" />
      )}
    </Page>
  );
}
