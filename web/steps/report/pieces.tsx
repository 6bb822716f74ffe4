// What the sections of the report are built from.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { listed } from "../../../wasm/words.ts";
import { formatCount, Table } from "../../ui/index.ts";
import { type Authored, type BlankName, blanks } from "./authored.ts";
import type { Picture } from "./exhibits.ts";

/** `items` are its numbers in the TRIPOD+AI checklist. */
export function Item(props: { title: string; items?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h3>
        {props.title} {props.items && <span class="aside">TRIPOD+AI {props.items}</span>}
      </h3>
      {props.children}
    </section>
  );
}

export const AuthorsWords = createContext<Authored>({});

/** What only the author can know: their words, or a visible gap. */
export function Blank({ name }: { name: BlankName }): JSX.Element {
  const words = useContext(AuthorsWords)[name]?.trim();
  return words ? (
    <p class="authored">{words}</p>
  ) : (
    <p class="blank">For the author to complete: {blanks[name]}.</p>
  );
}

export function ByReason(props: {
  caption: string;
  noun: string;
  items: [reason: string, item: string][];
}): JSX.Element {
  const groups = new Map<string, string[]>();
  for (const [reason, item] of props.items) {
    if (!groups.has(reason)) groups.set(reason, []);
    groups.get(reason)?.push(item);
  }
  return (
    <Table
      caption={props.caption}
      rows={[...groups].slice(0, 100)}
      columns={[
        { heading: "Reason", cell: ([reason]) => reason },
        { heading: "Count", numeric: true, cell: ([, items]) => formatCount(items.length) },
        { heading: props.noun, cell: ([, items]) => listed(items, String, 20) },
      ]}
    />
  );
}

export function Plates({ of, paired }: { of: Picture[]; paired?: boolean }): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <div class={paired ? "plates paired" : "plates"}>
      {of.map(({ plot, address }, index) => (
        <figure key={index} class="plate">
          <img src={address} alt={plot.description} />
          <figcaption>
            <strong>{plot.title}.</strong> {plot.note}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
