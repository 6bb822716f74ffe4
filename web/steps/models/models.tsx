import type { JSX } from "preact";
import { NotYet } from "../../parts/not-yet.tsx";
import { useOpenSaved } from "../../parts/open-saved.tsx";
import { cohort, loaded } from "../../reader.ts";
import { defaultSettings, openRecipe, sameSettings, saveRecipe, settings } from "../../state/settings.ts";
import { Button, Page, Term } from "../../ui/index.ts";
import { ModelList } from "./model-list.tsx";
import { ValidationForm } from "./validation-form.tsx";

export function Models(): JSX.Element {
  const [openButton, refusal] = useOpenSaved("Open a recipe", openRecipe);
  return (
    <Page
      title="Models"
      lead={
        <>
          The defaults suit most cohorts. Whatever you change can be kept as a <Term name="recipe" />.
        </>
      }
      actions={
        cohort.value && (
          <>
            {!sameSettings(settings.value, defaultSettings) && (
              <Button variant="quiet" onClick={() => (settings.value = defaultSettings)}>
                Back to the defaults
              </Button>
            )}
            {openButton}
            <Button onClick={saveRecipe}>Save the recipe</Button>
          </>
        )
      }
    >
      {refusal}
      {cohort.value ? (
        <>
          <ModelList cohort={cohort.value} />
          <ValidationForm cohort={cohort.value} />
        </>
      ) : (
        <NotYet title="No data to model yet">{loaded.value && openButton}</NotYet>
      )}
    </Page>
  );
}
