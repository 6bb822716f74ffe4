import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { shorten } from "../charts/drawing/axes.ts";
import { linkTo } from "../state/route.ts";
import { Button, Notice, Page } from "../ui/index.ts";
import type { Linked } from "./linked.ts";

function CopyLink({ address }: { address: string }): JSX.Element {
  const [copied, setCopied] = useState<{ address: string; answer: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(new URL(linkTo("learn", address), location.href).href);
      setCopied({ address, answer: "Copied" });
    } catch {
      setCopied({ address, answer: "Copy it from the address bar" });
    }
  }
  return (
    <Button compact aria-live="polite" onClick={copy}>
      {copied?.address === address ? copied.answer : "Copy link"}
    </Button>
  );
}

function Undo({ undo }: { undo?(): void }): JSX.Element {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (!undo || typing || event.key !== "z" || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [undo]);
  return (
    <Button compact disabled={!undo} aria-keyshortcuts="Control+Z Meta+Z" onClick={undo}>
      Undo
    </Button>
  );
}

interface LinkedPageProps<State> {
  link: Linked<State>;
  title: ComponentChildren;
  lead?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen whose state is in its link. */
export function LinkedPage<State>({ link, children, ...heading }: LinkedPageProps<State>): JSX.Element {
  const actions = (
    <>
      <Undo undo={link.undo} />
      <Button compact onClick={() => link.restart()}>
        Start again
      </Button>
      <CopyLink address={link.address} />
    </>
  );
  return (
    <Page {...heading} actions={actions}>
      {link.ignored.length > 0 && (
        <Notice tone="warning">
          Part of this link was not understood and was left out: {shorten(link.ignored.join(", "), 100)}.
        </Notice>
      )}
      {children}
    </Page>
  );
}
