// The Paste dialog. This folder is loaded on first use.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PastedText } from "#readers";
import { stateOf } from "../shell/session.ts";
import { Offer } from "../testing/offer.tsx";
import { useApp } from "../ui/context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { MOST_SHOWN, box } from "./box.ts";
import { Marks } from "./marks.tsx";
import { Reader, pick } from "./read.ts";
import "./paste.css";

const SAMPLES = {
  case: "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]",
  code: "class Solution:\n    def maxMoves(self, kx, ky, positions):",
};

export const Paste = (): JSX.Element => <TextBox wantsCode={false} />;
export const TestCode = (): JSX.Element => <TextBox wantsCode />;

export const reader = new Reader(Paste);

function stopReading(element: HTMLElement | null): void {
  if (element || !box.reply || !("reading" in box.reply)) return;
  reader.stop();
  box.reply = undefined;
}

/** The selection, on the lines that it has in the box. */
function selected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string | undefined {
  const part = value.slice(selectionStart, selectionEnd);
  const isPart = part.trim() && part.trim() !== value.trim();
  return isPart ? value.slice(0, selectionStart).replace(/[^\n]/g, "") + part : undefined;
}

function TextBox({ wantsCode }: { wantsCode: boolean }): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const { reply, solution } = box;
  const [selection, setSelection] = useState<string>();
  const select = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void =>
    setSelection(selected(currentTarget));
  const read = (request: PastedText): void => void reader.read(app, request, box.text);
  function write(text: string): void {
    reader.stop();
    box.write(text);
    setSelection(undefined);
    app.store.refresh();
  }
  function showSample(): void {
    write(words.paste.sampleClass);
    read({ text: box.text, purpose: "show" });
  }
  const position = app.store.puzzles.map((it) => it.question?.(stateOf(app.store.session, it))).find(Boolean);
  const footer = (
    <>
      {!box.text && !wantsCode && (
        <button class="aside" onClick={showSample}>
          {words.paste.showSample}
        </button>
      )}
      <button class={solution ? "" : "primary"} onClick={() => read({ text: selection ?? box.text, purpose: "show" })}>
        {selection ? words.paste.readSelection : solution ? words.paste.readCases : words.paste.read}
      </button>
    </>
  );
  return (
    <Dialog title={wantsCode ? words.page.testCode : words.paste.title} footer={footer}>
      {!solution && !reply && <p>{wantsCode ? words.paste.codeIntro : words.paste.intro}</p>}
      <textarea
        id="paste-text"
        rows={reply && "list" in reply ? 4 : solution ? 12 : 7}
        wrap="off"
        spellcheck={false}
        aria-label={words.paste.box}
        placeholder={wantsCode ? SAMPLES.code : SAMPLES.case}
        data-longest={MOST_SHOWN}
        value={box.text}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onSelect={select}
        onKeyUp={select}
        onClick={select}
      />
      {solution && <Offer source={solution} />}
      <div class="reply" aria-live="polite" ref={stopReading}>
        {reply && "reading" in reply && <progress aria-label={words.paste.reading} />}
        {reply && "refusal" in reply && <p class="bad">{reply.refusal(words)}</p>}
        {reply && "refusal" in reply && reply.needsPosition && position && (
          <button onClick={() => read({ ...reply.needsPosition!, position })}>
            {words.paste.usePosition(position)}
          </button>
        )}
        {reply && "list" in reply && <Marks {...reply} read={read} open={(pasted) => pick(app, pasted)} />}
      </div>
    </Dialog>
  );
}
