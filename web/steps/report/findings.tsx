// The Results section of the report.
import type { JSX } from "preact";
import type { Analysis } from "../../../wasm/study/index.ts";
import { counted, formatList } from "../../../wasm/words.ts";
import { describeFit } from "../../parts/parameters.ts";
import type { Result } from "../../state/training.ts";
import { formatCount, sentences } from "../../ui/index.ts";
import { Characteristics } from "../explore/characteristics.tsx";
import type { Described } from "../explore/comparison.ts";
import { GroupTable, LandmarkTable } from "../explore/outcome-tables.tsx";
import { COX_TESTS, CoxTests, describeCox, HazardRatioTable, namedRatios } from "../results/cox.tsx";
import { MetricTable, metricTables } from "../results/metrics.tsx";
import { type Exhibits, type Grouped, MOST_DESCRIBED } from "./exhibits.ts";
import { Blank, ByReason, Item, Plates } from "./pieces.tsx";

interface Props {
  result: Result;
  exhibits: Exhibits;
}

/** "Of the 418 patients analysed, 161 had the event." */
export function describeEvents({ rows, events, causes, kind }: Analysis["cohort"]): string {
  const counts = events.map(
    (count, cause) => `${formatCount(count)} had ${kind === "competing-risks" ? causes[cause] : "the event"}`,
  );
  return `Of the ${counted(rows, "patient")} analysed, ${formatList(counts)}.`;
}

function Participants({ result: { analysis, source, levels }, exhibits }: Props): JSX.Element {
  const { cohort, plan } = analysis;
  const excluded = source.setAside.length;
  return (
    <Item title="Participants" items="20, 21">
      <p>
        {excluded > 0 ? counted(excluded, "row was", "rows were") : "No row was"} excluded.{" "}
        {describeEvents(cohort)} Performance was measured on {counted(plan.testRows, "held-out patient")} with{" "}
        {counted(plan.testEvents, "event")}.
      </p>
      {excluded > 0 && (
        <ByReason
          caption="Why rows were excluded"
          noun="Rows of the file"
          items={source.setAside.map(({ row, reason }) => [reason, String(row)])}
        />
      )}
      <Characteristics all={cohort} levels={levels} descriptions={source.descriptions} />
      {cohort.columns.length < cohort.predictors && (
        <p class="aside">The table lists the first {cohort.columns.length} predictors.</p>
      )}
      <GroupTable curves={cohort.curves} timeUnit={cohort.timeUnit} />
      <Plates of={exhibits.cohort} />
    </Item>
  );
}

/** The summary of a smaller group would come close to its patients' rows, which a report must not hold. */
const LEAST_GROUP = 5;

function GroupCharacteristics({ of }: { of: Described }): JSX.Element {
  const groups = of.groups.filter(({ rows }) => rows >= LEAST_GROUP);
  return (
    <>
      {groups.length > 0 && <Characteristics {...of} groups={groups} />}
      {groups.length < of.groups.length && (
        <p class="aside">
          Groups of fewer than {LEAST_GROUP} patients are not described, so that nobody can be recognised.
        </p>
      )}
    </>
  );
}

function ByColumn({
  by,
  curves,
  pictures,
  explored,
  cohort,
}: Grouped & Pick<Analysis, "cohort">): JSX.Element {
  return (
    <Item title={`Comparison by ${by}`}>
      <Plates of={pictures} />
      <div class="exhibit">
        <GroupTable by={by} curves={curves} timeUnit={cohort.timeUnit} />
      </div>
      {explored && (
        <>
          <LandmarkTable of={explored.comparison} />
          <GroupCharacteristics of={explored.patients} />
          {cohort.predictors > MOST_DESCRIBED && (
            <p class="aside">The table lists the first {MOST_DESCRIBED} predictors.</p>
          )}
        </>
      )}
    </Item>
  );
}

function Specification({ result: { analysis }, exhibits }: Props): JSX.Element | null {
  const { cohort, models, cox } = analysis;
  const fitted = models.flatMap(({ id, name, final }) => (final ? [{ id, name, final }] : []));
  const shared =
    fitted[0]?.final.preparation.filter((step) =>
      fitted.every(({ final }) => final.preparation.includes(step)),
    ) ?? [];
  return (
    <Item title="Model specification" items="22">
      <p>
        {fitted.length > 0
          ? sentences(...shared, "The model file saved from the app is the full model.")
          : "No model was fitted to all patients."}
      </p>
      {fitted.map(({ id, name, final }) => (
        <p key={id}>
          <strong>{name}.</strong>{" "}
          {sentences(...final.preparation.filter((step) => !shared.includes(step)), describeFit(final, name))}
        </p>
      ))}
      {cox && (
        <>
          <h4>
            {cohort.kind === "competing-risks"
              ? `Cause-specific Cox regression for ${cohort.causes[0]}`
              : "Cox regression"}
          </h4>
          <p>{describeCox(cox, cohort)}</p>
          <HazardRatioTable ratios={namedRatios(cox, cohort)} />
          <CoxTests cox={cox} />
          <p class="aside">{COX_TESTS}</p>
          <Plates of={exhibits.cox} />
        </>
      )}
    </Item>
  );
}

function Performance({ result: { analysis }, exhibits }: Props): JSX.Element {
  const { causes, kind } = analysis.cohort;
  return (
    <Item title="Model performance" items="23">
      {causes.flatMap((cause, index) =>
        metricTables(analysis, index).map(({ lead, caption, ...table }) => {
          const title = kind === "competing-risks" ? `${caption}: ${cause}` : caption;
          return (
            <div key={title} class="exhibit">
              <MetricTable caption={title} {...table} />
              <p class="aside">{lead}</p>
            </div>
          );
        }),
      )}
      <Plates of={exhibits.ranking} />
      <Plates paired of={exhibits.accuracy} />
      <Blank name="subgroups" />
    </Item>
  );
}

export function Findings(props: Props): JSX.Element {
  const { grouped, curves, importance } = props.exhibits;
  return (
    <>
      <h2>Results</h2>
      <Participants {...props} />
      {grouped.map((one, index) => (
        <ByColumn key={index} {...one} cohort={props.result.analysis.cohort} />
      ))}
      <Specification {...props} />
      <Performance {...props} />
      {curves.length + importance.length > 0 && (
        <Item title="What the models predict">
          <Plates paired of={curves} />
          <Plates paired of={importance} />
        </Item>
      )}
    </>
  );
}
