// A message about the last action. It takes the prompt's place, so that it covers nothing.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "./context.ts";
import { IconButton } from "./widgets.tsx";

const FADE_MS = 6000;

export function NoticeBox(): JSX.Element {
  const { store, settings } = useApp();
  const { notice } = store.session;
  const { words } = settings;
  const offers = [notice?.offer ?? [], notice?.others ?? []].flat();
  const stays = notice && (notice.stays ?? (notice.refused || notice.undoable || offers.length > 0));
  useEffect(() => {
    const fading = notice && !stays ? setTimeout(() => store.notify(), FADE_MS) : undefined;
    return () => clearTimeout(fading);
  }, [notice]);

  return (
    <div id="notice" role="alert" class={notice?.refused ? "refused" : ""}>
      {notice && <p>{notice.say(words)}</p>}
      {notice?.undoable && (
        <button id="undo-loss" onClick={store.undo}>
          {words.page.undoThat}
        </button>
      )}
      {offers.map(({ label, outcome }, at) => (
        <button key={at} onClick={() => store.apply(outcome)}>
          {label(words)}
        </button>
      ))}
      {stays && <IconButton icon="close" label={words.page.dismiss} onClick={() => store.notify()} />}
      {notice?.text && <textarea readOnly aria-label={words.page.textToCopy} value={notice.text} ref={selectAll} />}
    </div>
  );
}

const selectAll = (field: HTMLTextAreaElement | null): void => field?.select();
