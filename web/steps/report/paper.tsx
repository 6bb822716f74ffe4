// The report itself, in the order of the TRIPOD+AI checklist. It is made of elements, so users' text stays text.

import type { JSX } from "preact";
import { counted } from "../../../wasm/words.ts";
import { describeValidation } from "../../parts/plan.ts";
import { Sentences } from "../../parts/sentences.tsx";
import type { Result } from "../../state/training.ts";
import { formatMoment, Notice, OnPaper } from "../../ui/index.ts";
import { allEntries, MetricTable, metricSets } from "../results/metrics.tsx";
import { warningsOf } from "../results/warnings.ts";
import type { Authored } from "./authored.ts";
import type { Exhibits } from "./exhibits.ts";
import { describeEvents, Findings } from "./findings.tsx";
import { methodsOf, thresholdsOf } from "./methods.ts";
import { AuthorsWords, Blank, ByReason, Item } from "./pieces.tsx";
import { PrintedRecipe } from "./printed-recipe.tsx";
import { Bibliography } from "./references.ts";

function Methods({ result, paragraphs }: { result: Result; paragraphs: string[] }): JSX.Element {
  const { analysis, source, testFile } = result;
  const { cohort, plan } = analysis;
  const thresholds = thresholdsOf(analysis);
  const unused = source.columns.filter(({ role }) => role === "unused");
  return (
    <>
      <h2>Methods</h2>
      <Item title="Data and participants" items="5, 6">
        <p>
          The data came from the file {source.name}.{testFile && ` The test data came from ${testFile.name}.`}{" "}
          {source.credit}
        </p>
        <Blank name="data" />
      </Item>
      <Item title="Outcome" items="8">
        <p>
          {source.statement} Predictions were judged at {formatMoment(plan.horizon, cohort.timeUnit)}.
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
        <Blank name="predictors" />
      </Item>
      <Item title="Preparation, missing data and analysis" items="7, 11, 12">
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Item>
      <Item title="Fairness, thresholds and ethics" items="14, 15, 17">
        {thresholds && <p>{thresholds}</p>}
        <Blank name="ethics" />
      </Item>
      <Item title="Open science and patient involvement" items="18, 19">
        <p>
          The recipe at the end of this report repeats the fitting and testing of the models from the same
          file.
        </p>
        <Blank name="openness" />
      </Item>
    </>
  );
}

interface PaperProps {
  title: string;
  authored: Authored;
  result: Result;
  exhibits: Exhibits;
}

export function Paper({ title, authored, result, exhibits }: PaperProps): JSX.Element {
  const { analysis, source, testNotes, complete } = result;
  const bibliography = new Bibliography();
  const warnings = [...source.warnings.map(({ message }) => message), ...testNotes, ...warningsOf(analysis)];
  const order = bibliography.cite("tripod");
  const paragraphs = methodsOf(analysis, exhibits.grouped.length > 0, bibliography);
  return (
    <OnPaper.Provider value={true}>
      <AuthorsWords.Provider value={authored}>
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
          <p>
            {describeEvents(analysis.cohort)} Models were tested by {describeValidation(analysis.plan)}.
          </p>
          <p>
            <strong>{analysis.verdict.sentence}</strong>
          </p>
          <div class="exhibit">
            <MetricTable
              caption="Held-out performance"
              entries={allEntries(analysis)}
              metrics={metricSets(analysis).headline}
            />
            <p class="aside">Ranges after an estimate are 95% confidence intervals, here and throughout.</p>
          </div>
          <Methods result={result} paragraphs={paragraphs} />
          <Findings result={result} exhibits={exhibits} />
          <h2>Discussion</h2>
          <Item title="Warnings and limitations" items="25, 26">
            <Sentences of={warnings.length > 0 ? warnings : ["The software raised no warning."]} />
            <Blank name="discussion" />
          </Item>
          <Item title="Use of the model" items="27">
            <p>
              For a new patient, a missing value or an unseen category is flagged and replaced by the typical
              one. A value far outside the training range is flagged and used as given. Curves stop at the
              last follow-up.
            </p>
          </Item>
          <h2>References</h2>
          <ol>
            {bibliography.entries().map((entry) => (
              <li key={entry}>{entry}</li>
            ))}
          </ol>
          <h2>Recipe</h2>
          <PrintedRecipe of={analysis.recipe} />
        </article>
      </AuthorsWords.Provider>
    </OnPaper.Provider>
  );
}
