import type { JSX } from "preact";
import { Button } from "../../ui/index.ts";
import { Controls } from "../controls.tsx";
import { nextSeed } from "../dial.ts";
import type { Linked } from "../linked.ts";
import { editedPatients } from "./cohort.ts";
import { type Dialled, type DialName, dials, dialsInUse, type ModelName, type Settings } from "./settings.ts";

export interface LabControlsProps {
  link: Linked<Settings>;
  /** A lesson offers only some of the models and controls. By default, all. */
  models?: ModelName[];
  controls?: DialName[];
}

/** A change to the simulation replaces the learner's own patients. */
export function DataControls({ link, names }: { link: Linked<Settings>; names: DialName[] }): JSX.Element {
  const { state } = link;
  const simulate = (part: Partial<Settings>): void => link.change({ ...part, points: "" });
  return (
    <fieldset aria-label="The patients">
      <Controls<Dialled> {...{ dials, names, state }} onChange={simulate} />
      <div class="row">
        <Button compact onClick={() => simulate({ seed: nextSeed(state.seed) })}>
          New sample
        </Button>
        {editedPatients(state) && (
          <Button compact onClick={() => simulate({})}>
            Drop my edits
          </Button>
        )}
      </div>
    </fieldset>
  );
}

export function LabControls({ link, models, controls }: LabControlsProps): JSX.Element {
  const { state, change } = link;
  const offered = (name: DialName): boolean =>
    name === "model" ? models?.length !== 1 : (controls?.includes(name) ?? true);
  const inUse = dialsInUse(state);
  const model = models ? { ...dials.model, values: [...new Set([...models, state.model])] } : dials.model;
  return (
    <>
      <fieldset aria-label="The model">
        <Controls<Dialled>
          dials={{ ...dials, model }}
          names={inUse.model.filter(offered)}
          state={state}
          onChange={change}
        />
      </fieldset>
      <DataControls link={link} names={inUse.data.filter(offered)} />
    </>
  );
}
