import type { JSX } from "preact";
import type { Cohort } from "../../../wasm/cohort.ts";
import type { ModelChoice } from "../../../wasm/study/index.ts";
import { choicesOf, type Offer, offersFor, whyUnsuitable } from "../../state/offer.ts";
import { changeSettings, settings } from "../../state/settings.ts";
import { Button, Card, Checkbox, Disclosure, Notice, Segmented, Term } from "../../ui/index.ts";
import { ModelSettings } from "./model-settings.tsx";

const presets = [
  { value: "default", label: "Default" },
  { value: "all", label: "Compare all models" },
  { value: "chosen", label: "Choose" },
] as const;

interface RowProps {
  offer: Offer;
  unsuitable?: string;
  /** The model may be compared with itself under other settings. */
  choices: ModelChoice[];
  onChange: (choices: ModelChoice[]) => void;
}

function ModelRow({ offer, unsuitable, choices, onChange }: RowProps): JSX.Element {
  const plain = { model: offer.id };
  const changed = choices.some((choice) => Object.keys(choice).length > 1);
  const adjustable = choices.length > 0 && offer.kernels.length + offer.parameters.length > 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would need a legend that repeats the checkbox's label.
    <div class="model-row" role="group" aria-label={offer.name}>
      <Checkbox
        label={offer.name}
        hint={unsuitable ?? offer.summary}
        disabled={unsuitable !== undefined}
        value={choices.length > 0}
        onChange={(on) => onChange(on ? [plain] : [])}
      />
      {adjustable && (
        <Disclosure summary={changed ? "Settings (changed)" : "Settings"}>
          {choices.map((choice, index) => (
            <ModelSettings
              key={index}
              offer={offer}
              choice={choice}
              onChange={(next) => onChange(choices.with(index, next))}
              onRemove={choices.length > 1 ? () => onChange(choices.toSpliced(index, 1)) : undefined}
            />
          ))}
          <div>
            <Button compact onClick={() => onChange([...choices, plain])}>
              Also try other settings
            </Button>
          </div>
        </Disclosure>
      )}
    </div>
  );
}

export function ModelList({ cohort }: { cohort: Cohort }): JSX.Element {
  const { models } = settings.value;
  const choices = choicesOf(models, cohort);
  const offers = offersFor(cohort);
  const choicesFor = (id: string): ModelChoice[] => choices.filter(({ model }) => model === id);
  const replace = (id: string, next: ModelChoice[]): void =>
    changeSettings({ models: offers.flatMap((offer) => (offer.id === id ? next : choicesFor(offer.id))) });
  return (
    <Card title="What to compare">
      <Segmented<(typeof presets)[number]["value"]>
        label="Models"
        options={presets}
        value={typeof models === "string" ? models : "chosen"}
        onChange={(preset) => changeSettings({ models: preset === "chosen" ? choices : preset })}
      />
      {cohort.causes.length > 1 && (
        <Notice>
          There is a <Term name="competing event" />, so each model is fitted once for each cause and the
          results are combined. This is our extension of the published methods.
        </Notice>
      )}
      {offers
        .filter(({ id }) => models !== "default" || choicesFor(id).length > 0)
        .map((offer) => (
          <ModelRow
            key={offer.id}
            offer={offer}
            unsuitable={whyUnsuitable(offer.id, cohort)}
            choices={choicesFor(offer.id)}
            onChange={(next) => replace(offer.id, next)}
          />
        ))}
    </Card>
  );
}
