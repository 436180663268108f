// What will be saved, shown before it is.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useApp } from "../components/context.ts";
import type { Message } from "../../common/words/index.ts";
import { whyUnmade } from "./saving.tsx";
import { addressOf } from "./svg.ts";
import { shareWords } from "./words.ts";

/** A text may run to megabytes. */
const MAX_CHARACTERS = 4000;

export interface Draft<T> {
  /** What is to be saved. */
  result: Promise<T>;
  /** The latest that is ready, which stays while the next is made. */
  value?: T;
  failure?: Message;
  isBusy: boolean;
}

/** Makes it again whenever the position, the view or one of the `inputs` changes. */
export function useDraft<T>(make: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Draft<T> {
  const { store, camera } = useApp();
  const work = useMemo(() => {
    const controller = new AbortController();
    // After this render, as a slide has a render of its own.
    return { controller, result: Promise.resolve(controller.signal).then(make) };
  }, [store.position, JSON.stringify(camera.view), ...inputs]);
  const [settled, setSettled] = useState<{ of?: typeof work; value?: T; failure?: Message }>({});
  useLayoutEffect(() => {
    const { controller, result } = work;
    result.then(
      (value) => controller.signal.aborted || setSettled({ of: work, value }),
      (error) => controller.signal.aborted || setSettled({ of: work, failure: whyUnmade(error) }),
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
      {text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text}
    </pre>
  );
}
