import type { JSX } from "preact";
import { catalogue } from "../../wasm/schema/catalogue.ts";
import { linkTo } from "../state/route.ts";
import { Lab } from "./lab/lab.tsx";
import { defaults, settingsSchema } from "./lab/settings.ts";
import { lessons } from "./lessons/index.ts";
import { useLinked } from "./linked.ts";
import { LinkedPage } from "./linked-page.tsx";

export function Playground(): JSX.Element {
  const link = useLinked(settingsSchema, defaults);
  // The lesson that opens with this model, or else the first that offers it.
  const { model } = link.state;
  const lesson =
    lessons.find(({ opening }) => opening.model === model) ??
    lessons.find(({ models }) => models?.includes(model));
  const described = catalogue.models.find(({ id }) => id === model);
  const lead = (
    <>
      Move a patient or a control: the model is refitted, and tested on new patients.{" "}
      {lesson && <a href={linkTo("learn", `/${lesson.id}`)}>How this model works</a>}
    </>
  );
  return (
    <LinkedPage link={link} title="Playground" lead={lead}>
      <Lab link={link} />
      <p class="prose">
        <strong>{described?.name}.</strong> {described?.summary}
      </p>
    </LinkedPage>
  );
}
