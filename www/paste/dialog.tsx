// The Paste dialog. This folder is loaded on first use.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PastedText } from "#readers";
import { stateOf } from "../state/session.ts";
import { useApp } from "../components/context.ts";
import { Dialog } from "../components/dialog.tsx";
import { MAX_BOX_LENGTH, box } from "./box.ts";
import { Marks, SaveMarks } from "./marks.tsx";
import { holdsProgram, isForTester, openTester } from "./programs.ts";
import { Reader, pick } from "./read.ts";
import "./paste.css";

const SAMPLE = "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]";

export const reader = new Reader(Paste);

/** A ref callback, which gets null when the dialog closes. A reading that is still under way is then stopped. */
function stopReading(element: HTMLElement | null): void {
  if (element || !box.reply || !("reading" in box.reply)) return;
  reader.stop();
  box.reply = undefined;
}

/**
 * The selected text, unless it is all or nothing. Empty lines stand for those above it, so that errors give the box's
 * line numbers.
 */
function selected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string | undefined {
  const part = value.slice(selectionStart, selectionEnd);
  const isPart = part.trim() && part.trim() !== value.trim();
  return isPart ? value.slice(0, selectionStart).replace(/[^\n]/g, "") + part : undefined;
}

function useHoldsProgram(text: string): boolean {
  const [hasProgram, setHasProgram] = useState(false);
  useEffect(() => {
    void holdsProgram(text).then((holds) => text === box.text && setHasProgram(holds));
  }, [text]);
  return hasProgram;
}

export function Paste(): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const { reply } = box;
  const hasProgram = useHoldsProgram(box.text);
  const [selection, setSelection] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const isRead = reply !== undefined && "list" in reply;
  // The last text is kept, but selected, so that the next paste replaces it and does not join it.
  function selectAll(): void {
    field.current?.select();
    field.current?.scrollTo(0, 0);
  }
  useLayoutEffect(selectAll, []);
  useLayoutEffect(() => {
    if (isRead) selectAll();
  }, [isRead]);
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
  const isListed = isRead && reply.request.text === (selection ?? box.text);
  const footer = (
    <>
      {!box.text && (
        <button class="aside" onClick={showSample}>
          {words.paste.showSample}
        </button>
      )}
      {isRead && <SaveMarks list={reply.list} />}
      {hasProgram && (
        <button class="primary" onClick={() => openTester(app, box.text)}>
          {words.testing.testIts}
        </button>
      )}
      <button
        hidden={isListed}
        class={hasProgram ? "" : "primary"}
        onClick={() => read({ text: selection ?? box.text, purpose: "show" })}
      >
        {selection ? words.paste.readSelection : hasProgram ? words.paste.readCases : words.paste.read}
      </button>
    </>
  );
  return (
    <Dialog title={words.paste.title} footer={footer}>
      {!reply && <p>{words.paste.intro}</p>}
      <textarea
        id="paste-text"
        ref={field}
        rows={isRead ? 2 : 7}
        wrap="off"
        spellcheck={false}
        aria-label={words.paste.box}
        placeholder={SAMPLE}
        data-longest={MAX_BOX_LENGTH}
        value={box.text}
        onInput={async ({ currentTarget: { value }, inputType }) => {
          write(value);
          if (inputType !== "insertFromPaste") return;
          if (await isForTester(value)) void openTester(app, value);
          else if (isRead) read({ text: value, purpose: "show" });
        }}
        onSelect={select}
        onKeyUp={select}
        onClick={select}
      />
      <div class="reply" aria-live="polite" ref={stopReading}>
        {reply && "reading" in reply && <progress aria-label={words.paste.reading} />}
        {reply && "refusal" in reply && <p class="bad">{reply.refusal(words)}</p>}
        {reply && "refusal" in reply && reply.needsPosition && position && (
          <button onClick={() => read({ ...reply.needsPosition!, position })}>
            {words.paste.usePosition(position)}
          </button>
        )}
        {isRead && <Marks {...reply} read={read} open={(...row) => pick(app, ...row)} />}
      </div>
    </Dialog>
  );
}
