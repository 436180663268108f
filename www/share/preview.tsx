// What will be saved, shown before it is.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useApp } from "../components/context.ts";
import type { Message } from "../../common/words/index.ts";
import { whyNotMade } from "./saving.tsx";
import { addressOf } from "./svg.ts";
import { shareWords } from "./words.ts";

/** A preview shows only the beginning of a text, which may run to megabytes. */
const MAX_PREVIEWED_CHARACTERS = 4000;

export interface Draft<T> {
  /** What is to be saved. */
  result: Promise<T>;
  /** The latest result that is ready. It stays on screen while the next is made. */
  value?: T;
  failure?: Message;
  isBusy: boolean;
}

/** Calls `make`, and calls it again whenever the position, the view or one of the `inputs` changes. */
export function useDraft<T>(make: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Draft<T> {
  const { store, camera } = useApp();
  const work = useMemo(() => {
    const controller = new AbortController();
    // `make` is deferred, as it may render a slide, which cannot be done inside this render.
    return { controller, result: Promise.resolve(controller.signal).then(make) };
  }, [store.position, JSON.stringify(camera.view), ...inputs]);
  const [settled, setSettled] = useState<{ of?: typeof work; value?: T; failure?: Message }>({});
  useLayoutEffect(() => {
    const { controller, result } = work;
    result.then(
      (value) => controller.signal.aborted || setSettled({ of: work, value }),
      (error) => controller.signal.aborted || setSettled({ of: work, failure: whyNotMade(error) }),
    );
    return () => controller.abort();
  }, [work]);
  return { result: work.result, value: settled.value, failure: settled.failure, isBusy: settled.of !== work };
}

interface Props {
  draft?: Draft<unknown>;
  caption?: ComponentChildren;
  children?: ComponentChildren;
}

export function Preview({ draft, caption, children }: Props): JSX.Element {
  const { words } = useApp().settings;
  return (
    <figure class="preview" aria-busy={draft?.isBusy}>
      <div>{draft?.failure ? <p class="bad">{draft.failure(words)}</p> : children}</div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

export function SvgPreview({ svg }: { svg: string }): JSX.Element {
  const { words } = useApp().settings;
  const address = useMemo(() => addressOf(svg), [svg]);
  useLayoutEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={shareWords(words).preview} />;
}

export function TextPreview({ text }: { text: string }): JSX.Element {
  const { words } = useApp().settings;
  return (
    <pre role="region" aria-label={shareWords(words).preview} tabIndex={0}>
      {text.length > MAX_PREVIEWED_CHARACTERS ? `${text.slice(0, MAX_PREVIEWED_CHARACTERS)}…` : text}
    </pre>
  );
}
