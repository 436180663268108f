// Makes a file and hands it over, with progress and Cancel meanwhile.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { JobError, failureOf } from "../jobs/runner.ts";
import { useApp } from "../components/context.ts";
import { download } from "../components/download.ts";
import type { Message } from "../../common/words/index.ts";
import { shareWords } from "./words.ts";

/** Gives a file, or why there is none. */
type Make = (
  signal: AbortSignal,
  progress: (share: number) => void,
) => Promise<{ content: Blob | string; name: string } | Message>;

interface Saving {
  making?: { share?: number };
  failure?: Message;
  save(this: void, make: Make): Promise<void>;
  stop(this: void): void;
}

export function whyNotMade(error: unknown): Message {
  const failure = failureOf(error);
  return (words) => (error instanceof JobError ? words.page.failures[failure] : shareWords(words).failed);
}

export function useSaving(): Saving {
  const { store, dialogs } = useApp();
  const [state, setState] = useState<Pick<Saving, "making" | "failure">>({});
  const work = useRef<AbortController>(undefined);
  function stop(failure?: Message): void {
    work.current?.abort();
    work.current = undefined;
    setState({ failure });
  }
  // Saving stops when the position gets another picture, as Rust then frees the one that is being drawn.
  useLayoutEffect(() => stop, [store.position.picture]);

  async function save(make: Make): Promise<void> {
    if (work.current) return;
    work.current = new AbortController();
    const { signal } = work.current;
    setState({ making: {} });
    try {
      const file = await make(signal, (share) => signal.aborted || setState({ making: { share } }));
      signal.throwIfAborted();
      if (typeof file === "function") return stop(file);
      download(file.content, file.name);
      dialogs.close();
      store.notify({ say: (words) => shareWords(words).saved(file.name) });
    } catch (error) {
      if (!signal.aborted) stop(whyNotMade(error));
    }
  }
  return { ...state, save, stop: () => stop() };
}

export function Actions({ saving, children }: { saving?: Saving; children: ComponentChildren }): JSX.Element {
  const { words } = useApp().settings;
  return (
    <div class="delivery">
      <div aria-live="polite">
        {saving?.failure && <p class="bad">{saving.failure(words)}</p>}
        {saving?.making && (
          <p class="row">
            <progress aria-label={shareWords(words).making} value={saving.making.share} />
            <button onClick={saving.stop}>{words.page.cancel}</button>
          </p>
        )}
      </div>
      <div class="buttons">{children}</div>
    </div>
  );
}
