import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../wasm/words.ts";
import { NotYet } from "../../parts/not-yet.tsx";
import { useOpenSaved } from "../../parts/open-saved.tsx";
import { OutOfDate } from "../../parts/out-of-date.tsx";
import { SaveModel } from "../../parts/save-model.tsx";
import { WithRange } from "../../parts/with-range.tsx";
import { result } from "../../state/training.ts";
import { formatMoment, Notice, NumberListField, Page, Segmented, SelectField, Term } from "../../ui/index.ts";
import { ScoredFile } from "./scored-file.tsx";
import { chosen, chosenKey, type Offered, offered, openModel, setWantedTimes, wantedTimes } from "./state.ts";
import { TypedPatients } from "./typed-patients.tsx";

const source = signal<"typed" | "file">("typed");
const sources = [
  { value: "typed", label: "Type in patients" },
  { value: "file", label: "Score a file" },
] as const;

function WithModel({ offer: { key, file: model } }: { offer: Offered }): JSX.Element {
  const { horizon, lastTime, timeUnit } = model.outcome;
  const { rows, events, concordance } = model.training;
  const wanted = wantedTimes.value;
  const times = useMemo(() => (wanted.length > 0 ? wanted : [horizon]), [wanted, horizon]);
  const trainedHere = result.value?.models.includes(model) ? result.value : undefined;
  return (
    <>
      {trainedHere && <OutOfDate />}
      <div class="prediction-choices">
        <SelectField
          label="Model"
          hint={
            <>
              Trained on {counted(rows, "patient")} with {counted(events, "event")}. Held-out{" "}
              <Term name="concordance" /> <WithRange value={concordance} />.
            </>
          }
          options={offered.value.map((offer) => ({ value: offer.key, label: offer.label }))}
          value={key}
          onChange={(next) => (chosenKey.value = next)}
        />
        <NumberListField
          label={timeUnit ? `Times, in ${timeUnit}` : "Times"}
          hint={`One or several, with spaces between. Follow-up ends at ${formatMoment(lastTime, timeUnit)}.`}
          placeholder={String(horizon)}
          above={0}
          most={8}
          value={wanted}
          onChange={setWantedTimes}
        />
        <Segmented
          label="Patients"
          options={sources}
          value={source.value}
          onChange={(next) => (source.value = next)}
        />
      </div>
      {(concordance.lower <= 0.5 || trainedHere?.analysis.verdict.signal === false) && (
        <Notice tone="warning">
          This model was not shown to do better than chance. Do not rely on the differences between patients.
        </Notice>
      )}
      {source.value === "typed" ? (
        <TypedPatients model={model} times={times} trained={trainedHere} />
      ) : (
        <ScoredFile model={model} times={times} />
      )}
    </>
  );
}

export function Predict(): JSX.Element {
  const offer = chosen.value;
  const [openButton, refusal] = useOpenSaved("Open a saved model", openModel);
  return (
    <Page
      title="Predict"
      lead="What a model expects for patients whom it has never seen."
      actions={
        offer && (
          <>
            {openButton}
            <SaveModel model={offer.file} />
          </>
        )
      }
    >
      {refusal}
      {offer ? (
        <WithModel key={offer.file.outcome.timeUnit} offer={offer} />
      ) : (
        <NotYet title="No model to predict with yet">{openButton}</NotYet>
      )}
    </Page>
  );
}
