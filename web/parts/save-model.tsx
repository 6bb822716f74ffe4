import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelFile } from "../../wasm/schema/model-file.ts";
import { result, savedResult } from "../state/training.ts";
import { Button, Dialog, download, stemOf } from "../ui/index.ts";

/** Saves a model file. One that holds patients' rows is written only after the user has been told. */
export function SaveModel({ model }: { model: ModelFile }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function save(): void {
    const origin = result.value?.models.includes(model) ? result.value : undefined;
    download(JSON.stringify(model), `${stemOf(origin?.source.name ?? "")} ${model.id} model`, "json");
    if (origin) savedResult.value = origin;
    close();
  }
  return (
    <>
      <Button onClick={model.holdsRows ? () => setAsking(true) : save}>Save this model</Button>
      {asking && (
        <Dialog
          title="This model holds patient rows"
          onClose={close}
          actions={
            <>
              <Button onClick={close}>Do not save</Button>
              <Button variant="primary" onClick={save}>
                Save with patient rows
              </Button>
            </>
          }
        >
          <p>
            {model.name} predicts by comparing a new patient with those it was trained on, so its file
            contains their predictor values. Keep and share it as you would the data itself.
          </p>
          <p class="muted">The recommended model and the linear ones hold no rows.</p>
        </Dialog>
      )}
    </>
  );
}
