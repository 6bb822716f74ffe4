import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelFile } from "../../wasm/schema/model-file.ts";
import { result, savedResult } from "../state/training.ts";
import { Button, Dialog, download } from "../ui/index.ts";

/** Saves a model file. One that holds patients' rows is written only after the user has been told. */
export function SaveModel({ model }: { model: ModelFile }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function save(): void {
    download(JSON.stringify(model), `${model.id} model`, "json");
    if (result.value?.models.includes(model)) savedResult.value = result.value;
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
