// The report itself, in the order of the TRIPOD+AI checklist. It is made of elements, so users' text stays text.
import type { ComponentChildren, JSX } from "preact";
import { Characteristics, GroupTable } from "../../parts/cohort-tables.tsx";
import { Sentences } from "../../parts/sentences.tsx";
import type { Result } from "../../state/training.ts";
import { counted, formatCount, formatList, formatTime, Notice, OnPaper, Table } from "../../ui/index.ts";
import { describeFit } from "../models/offer.ts";
import { CoxTests, HazardRatioTable } from "../results/cox.tsx";
import { allEntries, MetricTable, metricSets, metricTables } from "../results/metrics.tsx";
import { warningsOf } from "../results/warnings.ts";
import { type Pictures, Plates } from "./figures.tsx";
import { methodsOf } from "./methods.ts";
import { Bibliography } from "./references.ts";

function Item({
  title,
  items,
  children,
}: {
  title: string;
  items?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section>
      <h3>
        {title} {items && <span class="aside">TRIPOD+AI {items}</span>}
      </h3>
      {children}
    </section>
  );
}

/** What only the author can know. */
function Blank({ children }: { children: string }): JSX.Element {
  return <p class="blank">For the author to complete: {children}</p>;
}

/** The first few of a list that may be very long. */
function firstFew(parts: string[], most: number): string {
  const rest = parts.length > most ? [`${formatCount(parts.length - most)} more`] : [];
  return formatList([...parts.slice(0, most), ...rest]);
}

function ByReason(props: {
  caption: string;
  noun: string;
  items: [reason: string, item: string][];
}): JSX.Element {
  const groups = new Map<string, string[]>();
  for (const [reason, item] of props.items) {
    if (!groups.has(reason)) groups.set(reason, []);
    groups.get(reason)?.push(item);
  }
  return (
    <Table
      caption={props.caption}
      rows={[...groups].slice(0, 100)}
      columns={[
        { heading: props.caption, cell: ([reason]) => reason },
        { heading: "Count", numeric: true, cell: ([, items]) => formatCount(items.length) },
        { heading: props.noun, cell: ([, items]) => firstFew(items, 20) },
      ]}
    />
  );
}

function Methods({ result, paragraphs }: { result: Result; paragraphs: string[] }): JSX.Element {
  const { analysis, source, testFile } = result;
  const { cohort, plan } = analysis;
  const unused = source.columns.filter(({ role }) => role === "unused");
  return (
    <>
      <h2>Methods</h2>
      <Item title="Data and participants" items="5, 6">
        <p>
          The data came from the file {source.name}.{testFile && ` The test data came from ${testFile.name}.`}{" "}
          {source.credit}
        </p>
        <Blank>
          the source and dates of the data, the setting, who was eligible, and treatments received.
        </Blank>
      </Item>
      <Item title="Outcome" items="8">
        <p>
          {source.statement} Predictions were judged at {formatTime(plan.horizon, cohort.timeUnit)}.
        </p>
      </Item>
      <Item title="Predictors and sample size" items="9, 10">
        <p>
          There were {counted(cohort.rows, "patient")}, {counted(cohort.events[0], "event")} and{" "}
          {counted(cohort.predictors, "candidate predictor")}.
        </p>
        {unused.length > 0 && (
          <ByReason
            caption="Why columns were left out"
            noun="Columns"
            items={unused.map(({ name, reason }) => [reason ?? "", name])}
          />
        )}
        <Blank>how and when each predictor was measured, and why this sample size is enough.</Blank>
      </Item>
      <Item title="Preparation, missing data and analysis" items="7, 11, 12">
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Item>
      <Item title="Fairness, thresholds and ethics" items="14, 15, 17">
        <p>
          Classification uses a threshold of one half. Risk groups are cut at quantiles of the training
          patients' risk.
        </p>
        <Blank>how fairness between groups was addressed, ethical approval and consent.</Blank>
      </Item>
      <Item title="Open science and patient involvement" items="18, 19">
        <p>The recipe at the end of this report repeats the analysis from the same file.</p>
        <Blank>
          funding, conflicts of interest, protocol, registration, data sharing, and patient involvement.
        </Blank>
      </Item>
    </>
  );
}

function Findings({ result, pictures }: { result: Result; pictures: Pictures }): JSX.Element {
  const { analysis, source, levels } = result;
  const { cohort, plan, models, cox } = analysis;
  const steps = models.flatMap(({ final }) => (final ? [final.preparation] : []));
  const sharedSteps = steps[0]?.filter((step) => steps.every((own) => own.includes(step))) ?? [];
  const competing = cohort.kind === "competing-risks";
  return (
    <>
      <h2>Results</h2>
      <Item title="Participants" items="20, 21">
        <p>
          {source.setAside.length > 0
            ? counted(source.setAside.length, "row was", "rows were")
            : "No row was"}{" "}
          excluded. Of the {counted(cohort.rows, "patient")} analysed,{" "}
          {formatList(
            cohort.events.map(
              (count, cause) => `${formatCount(count)} had ${competing ? cohort.causes[cause] : "the event"}`,
            ),
          )}
          . Performance was measured on {counted(plan.testRows, "held-out patient")} with{" "}
          {counted(plan.testEvents, "event")}.
        </p>
        {source.setAside.length > 0 && (
          <ByReason
            caption="Why rows were excluded"
            noun="Rows of the file"
            items={source.setAside.map(({ row, reason }) => [reason, String(row)])}
          />
        )}
        <Characteristics summaries={cohort.columns} levels={levels} descriptions={source.descriptions} />
        {cohort.columns.length < cohort.predictors && (
          <p>The table lists the first {cohort.columns.length} predictors.</p>
        )}
        <GroupTable curves={cohort.curves} timeUnit={cohort.timeUnit} />
        <Plates of={pictures.cohort} />
      </Item>
      <Item title="Model specification" items="22">
        <p>{sharedSteps.join(" ")}</p>
        {models.map(
          ({ id, name, final }) =>
            final && (
              <p key={id}>
                <strong>{name}.</strong>{" "}
                {[
                  ...final.preparation.filter((step) => !sharedSteps.includes(step)),
                  ...describeFit(final),
                ].join(" ")}
              </p>
            ),
        )}
        <p>The model file saved from the app is the full model.</p>
        {cox && (
          <>
            <h4>{competing ? `Cause-specific Cox regression for ${cohort.causes[0]}` : "Cox regression"}</h4>
            <HazardRatioTable cox={cox} />
            <CoxTests cox={cox} />
            <Plates of={pictures.cox} />
          </>
        )}
      </Item>
      <Item title="Model performance" items="23">
        {cohort.causes.flatMap((cause, index) =>
          metricTables(analysis, index).map(({ lead, caption, ...table }) => {
            const title = competing ? `${caption}: ${cause}` : caption;
            return (
              <div key={title} class="exhibit">
                <h4>{title}</h4>
                <MetricTable caption={title} {...table} />
                <p class="aside">{lead} Ranges are 95% intervals.</p>
              </div>
            );
          }),
        )}
        <Plates of={pictures.performance} />
        <Blank>performance in key subgroups.</Blank>
      </Item>
      {pictures.models.length > 0 && (
        <Item title="What the models predict">
          <Plates of={pictures.models} />
        </Item>
      )}
    </>
  );
}

export interface PaperProps {
  title: string;
  result: Result;
  pictures: Pictures;
}

export function Paper({ title, result, pictures }: PaperProps): JSX.Element {
  const { analysis, source, testNotes, complete } = result;
  const bibliography = new Bibliography();
  const warnings = [...source.warnings.map(({ message }) => message), ...testNotes, ...warningsOf(analysis)];
  const order = bibliography.cite("tripod");
  const paragraphs = methodsOf(analysis, bibliography);
  return (
    <OnPaper.Provider value={true}>
      <article class="paper" data-theme="light">
        <h1>{title}</h1>
        <p class="aside">
          survsvm {analysis.version} · seed {analysis.recipe.seed} · data fingerprint{" "}
          {analysis.cohort.fingerprint} · ordered after TRIPOD+AI {order}
        </p>
        {!complete && (
          <Notice tone="warning">The analysis did not finish. This covers only the models that did.</Notice>
        )}
        <h2>Summary</h2>
        <p>{analysis.verdict.sentence}</p>
        <div class="exhibit">
          <MetricTable
            caption="Held-out performance"
            entries={allEntries(analysis)}
            metrics={metricSets(analysis).headline}
          />
        </div>
        <Methods result={result} paragraphs={paragraphs} />
        <Findings result={result} pictures={pictures} />
        <h2>Discussion</h2>
        <Item title="Warnings and limitations" items="25, 26">
          <Sentences of={warnings.length > 0 ? warnings : ["The software raised no warning."]} />
          <Blank>the interpretation, and the limitations of the study.</Blank>
        </Item>
        <Item title="Use of the model" items="27">
          <p>
            For a new patient, a missing value or an unseen category is flagged and replaced by the typical
            one. A value far outside the training range is flagged and used as given. Curves stop at the last
            follow-up.
          </p>
        </Item>
        <h2>References</h2>
        <ol>
          {bibliography.entries().map((entry) => (
            <li key={entry}>{entry}</li>
          ))}
        </ol>
        <h2>Recipe</h2>
        <pre>{JSON.stringify(analysis.recipe, null, 1).replace(/\n\s*/g, " ")}</pre>
      </article>
    </OnPaper.Provider>
  );
}
