import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cohort } from "../../../wasm/cohort.ts";
import { Figure } from "../../charts/index.ts";
import { useColumnSearch } from "../../parts/column-picker.tsx";
import { NotYet } from "../../parts/not-yet.tsx";
import { cohort, loaded } from "../../reader.ts";
import {
  Card,
  Disclosure,
  Notice,
  NumberField,
  NumberListField,
  Page,
  Term,
  useAsync,
} from "../../ui/index.ts";
import { Characteristics } from "./characteristics.tsx";
import { type Comparison, columnNamed, describePatients, estimate, named, styled } from "./comparison.ts";
import { GroupFields, StyleFields } from "./controls.tsx";
import { GroupTable, LandmarkTable, landmarkTitle } from "./outcome-tables.tsx";
import { changeView, splitOf, view } from "./view.ts";

const estimators = {
  "kaplan-meier": <Term name="Kaplan-Meier">Kaplan-Meier curves</Term>,
  turnbull: <Term name="Turnbull">Turnbull curves</Term>,
  "aalen-johansen": <Term name="cumulative incidence">Cumulative incidence</Term>,
};

function Outcomes({ of, busy }: { of: Comparison; busy: boolean }): JSX.Element {
  const { estimator } = of.curves;
  const lead = estimator !== "turnbull" && (
    <>
      Ranges are <Term name="95% interval">95% intervals</Term>.
    </>
  );
  const mean = estimator === "kaplan-meier" && (
    <NumberField
      label="Mean survival up to"
      placeholder="End of follow-up"
      above={0}
      value={view.value.restrictedTo}
      onChange={(restrictedTo) => changeView({ restrictedTo })}
    />
  );
  const times = (
    <NumberListField
      label={of.timeUnit ? `Times, in ${of.timeUnit}` : "Times"}
      placeholder={of.landmarks.join(" ")}
      above={0}
      most={8}
      value={view.value.landmarks}
      onChange={(landmarks) => changeView({ landmarks })}
    />
  );
  return (
    <>
      <Card title="Outcome" lead={lead} actions={mean} busy={busy}>
        <GroupTable {...of} />
      </Card>
      <Card title={landmarkTitle(of)} lead={lead} actions={times} busy={busy}>
        <LandmarkTable of={of} />
      </Card>
    </>
  );
}

function Curves({ of }: { of: Cohort }): JSX.Element {
  const now = view.value;
  const { groups, cuts } = splitOf(now, now.by);
  const { value, problem, pending } = useAsync(
    () => estimate(of, now),
    [of, now.by, now.cause, groups, cuts, now.until, now.tickEvery, now.restrictedTo],
  );
  const comparison = useMemo(() => value && styled(value, now), [value, now]);
  return (
    <>
      <div class="with-sidebar">
        <Card title={value ? estimators[value.curves.estimator] : "Curves"}>
          <GroupFields cohort={of} continuous={value?.by === now.by && value.continuous} />
          {value && (
            <Disclosure summary="Style and labels">
              <StyleFields curves={value.curves} />
            </Disclosure>
          )}
        </Card>
        <Card busy={pending}>
          {problem && <Notice tone="error">{problem}</Notice>}
          {comparison && <Figure plot={comparison.plot} />}
        </Card>
      </div>
      {comparison && <Outcomes of={comparison} busy={pending} />}
    </>
  );
}

function Patients({ of }: { of: Cohort }): JSX.Element | null {
  const { found, field } = useColumnSearch(of.predictors, 50);
  const by = useMemo(() => columnNamed(of, view.value.by), [of, view.value.by]);
  const split = splitOf(view.value, view.value.by);
  const { value, problem, pending } = useAsync(
    (signal) => describePatients(found, by, split, signal),
    [found, by, split.groups, split.cuts],
  );
  const table = value && { ...value, ...named(value, split) };
  if (of.predictors.every((column) => column === by)) return null;
  return (
    <Card title={table?.by ? `Patients, by ${table.by}` : "Patients"} busy={pending}>
      {field}
      {problem && <Notice tone="error">{problem}</Notice>}
      {table && table.all.columns.length > 0 && (
        <Characteristics {...table} descriptions={loaded.value?.descriptions} />
      )}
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
