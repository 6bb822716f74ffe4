import type { JSX } from "preact";
import { catalogue } from "../../wasm/schema/catalogue.ts";
import { linkTo } from "../state/route.ts";
import { Page } from "../ui/index.ts";
import { Lab } from "./lab/lab.tsx";
import { defaults, settingsSchema } from "./lab/settings.ts";
import { lessons } from "./lessons/index.ts";
import { LinkButtons, LinkProblems, useLinked } from "./linked.tsx";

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
      Move a patient or a control, and the model is fitted again. It is then tested on new patients from the
      true pattern. {lesson && <a href={linkTo("learn", `/${lesson.id}`)}>How this model works</a>}
    </>
  );
  return (
    <Page title="Playground" lead={lead} actions={<LinkButtons link={link} />}>
      <LinkProblems link={link} />
      <Lab link={link} />
      <p class="prose">
        <strong>{described?.name}.</strong> {described?.summary}
      </p>
    </Page>
  );
}
