// The form of one model, made from its entry in the catalogue.
import type { JSX } from "preact";
import { catalogue, type ParameterDescription } from "../../../wasm/schema/catalogue.ts";
import type { Kernel } from "../../../wasm/schema/spec.ts";
import type { ModelChoice } from "../../../wasm/study/index.ts";
import { choiceLabel, SIGMA_LABEL } from "../../parts/parameters.ts";
import { amend, numbersOf, withKernel, withNumbers, withValue } from "../../state/choice.ts";
import type { Offer } from "../../state/offer.ts";
import {
  Button,
  Checkbox,
  NumberField,
  type NumberLimits,
  NumberListField,
  SelectField,
  Term,
} from "../../ui/index.ts";

const kernelWords: Record<Kernel["type"], { label: string; about: string }> = {
  linear: { label: "Linear", about: "Straight-line effects, as in Cox regression." },
  gaussian: { label: "Gaussian", about: "Any smooth shape, interactions included. It needs more patients." },
  polynomial: { label: "Polynomial", about: "Powers and products of the predictors." },
  clinical: { label: "Clinical", about: "Treats numbers and categories alike, each on its own range." },
  additive: { label: "Additive", about: "A smooth curve for each predictor, without interactions." },
};

const unitWords: Record<ParameterDescription["unit"] | "distance", string> = {
  one: "",
  perRow: " ÷ the number of patients",
  perPair: " ÷ the number of pairs",
  rows: " × the number of patients",
  time: " × the median time",
  timePerRow: " × the median time ÷ the number of patients",
  sigma: " × the kernel's width",
  upperQuartile: " × the upper quartile of the times",
  distance: " × the median distance between patients",
};

const limits: Record<ParameterDescription["range"], NumberLimits> = {
  positive: { above: 0 },
  positiveOrInfinite: { above: 0 },
  nonNegative: { min: 0 },
  zeroToOne: { min: 0, max: 1 },
  belowHalf: { above: 0, below: 0.5 },
};

interface Editing {
  choice: ModelChoice;
  onChange: (choice: ModelChoice) => void;
}

interface NumbersProps extends Editing, Pick<ParameterDescription, "name" | "label" | "grid" | "range"> {
  typical: unknown;
  unit: keyof typeof unitWords;
}

function Numbers({ name, label, typical, grid, unit, range, choice, onChange }: NumbersProps): JSX.Element {
  const usual = grid.length > 0 ? `tuned over ${grid.join(", ")}` : String(typical ?? "infinite");
  const infinite = choice.parameters?.[name] === null;
  return (
    <div class="stack tight">
      <NumberListField
        label={label}
        hint={
          unit === "upperQuartile"
            ? "By default the horizon of the analysis."
            : `By default ${usual}${unitWords[unit]}.`
        }
        placeholder={grid.length > 0 ? "Tuned" : "Default"}
        disabled={infinite}
        most={50}
        {...limits[range]}
        value={numbersOf(choice, name)}
        onChange={(numbers) => onChange(withNumbers(choice, name, numbers))}
      />
      {range === "positiveOrInfinite" && (
        <Checkbox
          label="Infinite"
          value={infinite}
          onChange={(on) => onChange(withValue(choice, name, on ? null : undefined))}
        />
      )}
    </div>
  );
}

interface KernelProps {
  label: string;
  types: readonly Kernel["type"][];
  kernel: Kernel;
  onChange: (kernel: Kernel) => void;
}

function KernelFields({ label, types, kernel, onChange }: KernelProps): JSX.Element {
  return (
    <>
      <SelectField
        label={label}
        hint={kernelWords[kernel.type].about}
        options={types.map((type) => ({ value: type, label: kernelWords[type].label }))}
        value={kernel.type}
        onChange={(type) => onChange({ type })}
      />
      {kernel.type === "polynomial" && (
        <NumberField
          label="Degree"
          placeholder="2"
          integer
          min={1}
          max={10}
          value={kernel.degree}
          onChange={(degree) => onChange({ ...kernel, degree })}
        />
      )}
    </>
  );
}

function ParameterField({
  parameter,
  ...editing
}: Editing & { parameter: ParameterDescription }): JSX.Element {
  const { name, label, typical, choices } = parameter;
  const { choice, onChange } = editing;
  const value = choice.parameters?.[name] ?? typical;
  const set = (next: boolean | string | Kernel): void =>
    onChange(withValue(choice, name, next === typical ? undefined : next));
  if (typeof value === "boolean") return <Checkbox label={label} value={value} onChange={set} />;
  if (typeof value === "string") {
    const options = choices.map((option) => ({ value: option, label: choiceLabel(option) }));
    return <SelectField label={label} options={options} value={value} onChange={set} />;
  }
  if (typeof value === "number" || value === null) return <Numbers {...parameter} {...editing} />;
  return (
    <>
      <KernelFields
        label={label}
        types={Object.keys(kernelWords) as Kernel["type"][]}
        kernel={value}
        onChange={set}
      />
      {value.type === "gaussian" && (
        <NumberField
          label={`${label}: width`}
          placeholder="Default"
          above={0}
          value={value.sigma}
          onChange={(sigma) => set({ ...value, sigma })}
        />
      )}
    </>
  );
}

export function ModelSettings({
  offer,
  onRemove,
  ...editing
}: Editing & { offer: Offer; onRemove?: () => void }): JSX.Element {
  const { choice, onChange } = editing;
  const kernel = choice.kernel ?? (offer.kernels.length > 0 ? { type: offer.kernels[0] } : undefined);
  return (
    <div class="model-settings stack">
      <p class="muted small">
        Leave a number empty for its default, type one to fix it, or type several to tune over them.{" "}
        {kernel && (
          <>
            The <Term name="kernel" /> and the <Term name="cost" /> matter most.
          </>
        )}
      </p>
      <div class="fields">
        {kernel && (
          <KernelFields
            label="Kernel"
            types={offer.kernels}
            kernel={kernel}
            onChange={(next) => onChange(withKernel(choice, next))}
          />
        )}
        {kernel?.type === "gaussian" && (
          <Numbers
            name="sigma"
            label={SIGMA_LABEL}
            typical={1}
            grid={catalogue.sigmaGrid}
            unit="distance"
            range="positive"
            {...editing}
          />
        )}
        {offer.parameters.map((parameter) => (
          <ParameterField key={parameter.name} parameter={parameter} {...editing} />
        ))}
      </div>
      <div class="row spread">
        <div class="stack tight">
          <Checkbox
            label="Scale my numbers as the defaults are scaled"
            value={choice.units === "relative"}
            onChange={(on) => onChange(amend(choice, { units: on ? "relative" : undefined }))}
          />
          {choice.grid && (
            <Checkbox
              label="Look further when the best value is at the edge of mine"
              value={choice.extendGrid === true}
              onChange={(on) => onChange(amend(choice, { extendGrid: on || undefined }))}
            />
          )}
        </div>
        {onRemove && (
          <Button compact variant="quiet" onClick={onRemove}>
            Remove these settings
          </Button>
        )}
      </div>
    </div>
  );
}
