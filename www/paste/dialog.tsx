// Text from the clipboard, the Paste dialog or a dropped file. This folder is loaded on first use.
import type { JSX } from "preact";
import type { CaptureCase, Reading } from "#extras";
import type { App } from "../shell/app.ts";
import { job } from "../shell/jobs.ts";
import { failureOf, run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { Dialog } from "../ui/dialog.tsx";
import type { Saying } from "../words/index.ts";
import { type Opening, caseOpening, tourOpening } from "./openings.ts";

const MOST_BYTES = 16 << 20;
/** A text box grows sluggish with more than this. */
const MOST_SHOWN = 200_000;
const MOST_CHOICES = 200;

type Reply = { reading: true } | { refusal: Saying } | { cases: CaptureCase[] };

/** The box keeps its text while it is closed, so that nothing typed is lost. */
const box: { text: string; reply?: Reply | undefined; reading?: AbortController } = { text: "" };

/** Keeps the text in the dialog, so that it can be mended there. */
function reply({ dialogs }: App, text: string, content: Reply): void {
  Object.assign(box, { reply: content }, text.length <= MOST_SHOWN && { text });
  dialogs.open(Paste);
}

function accept(app: App, text: string, { puzzle, state, summary }: Opening): void {
  const refusal = puzzle.refusal(state);
  if (refusal) return reply(app, text, { refusal });
  Object.assign(box, { text: "", reply: undefined });
  app.dialogs.close();
  app.store.apply({ state, refit: true, notice: { say: summary } }, puzzle);
}

function use(app: App, text: string, reading: Reading): void {
  const { session } = app.store;
  if (reading.kind === "refused") return reply(app, text, { refusal: (words) => words.reading.error(reading.error) });
  if (reading.kind === "tour") return accept(app, text, tourOpening(session, reading.problem, text));
  if (reading.cases.length > 1) return reply(app, text, { cases: reading.cases });
  accept(app, text, caseOpening(session, reading.cases[0]!));
}

async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows saves some text as UTF-16, with a byte-order mark.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

export async function read(app: App, source: string | File): Promise<void> {
  const refuse = (refusal: Saying, text = box.text): void => reply(app, text, { refusal });
  if ((source instanceof File ? source.size : source.length) > MOST_BYTES)
    return refuse((words) => words.paste.tooLong);
  if (source instanceof File)
    return textOf(source).then(
      (text) => read(app, text),
      () => refuse((words) => words.paste.unopened(source.name)),
    );

  const names = app.store.puzzles.map(({ name }) => name).join("|");
  const link = new RegExp(`^[^\\s#]*(#(?:${names})\\S*)$`).exec(source.trim())?.[1];
  if (link) {
    app.dialogs.close();
    return void app.address.open(link);
  }

  box.reading?.abort();
  const { signal } = (box.reading = new AbortController());
  const isLong = source.length > MOST_SHOWN;
  if (isLong || app.dialogs.current === Paste) reply(app, source, { reading: true });
  try {
    use(app, source, await run(job("readPasted", { text: source }), signal));
  } catch (error) {
    if (!signal.aborted) refuse((words) => words.page.failures[failureOf(error)], source);
  }
}

function stopReading(element: HTMLElement | null): void {
  if (element || !box.reply || !("reading" in box.reply)) return;
  box.reading?.abort();
  box.reply = undefined;
}

export function Paste(): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const content = box.reply;
  const footer = (
    <button class="primary" onClick={() => read(app, box.text)}>
      {words.paste.read}
    </button>
  );
  return (
    <Dialog title={words.paste.title} footer={footer}>
      <p>{words.paste.intro}</p>
      <textarea
        id="paste-text"
        rows={7}
        wrap="off"
        spellcheck={false}
        aria-label={words.paste.box}
        placeholder="kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]"
        data-longest={MOST_SHOWN}
        value={box.text}
        onInput={({ currentTarget }) => (box.text = currentTarget.value)}
      />
      <div class="reply" aria-live="polite" ref={stopReading}>
        {content && "reading" in content && <progress aria-label={words.paste.reading} />}
        {content && "refusal" in content && <p class="bad">{content.refusal(words)}</p>}
        {content && "cases" in content && (
          <>
            <p>{words.paste.pick(content.cases.length, MOST_CHOICES)}</p>
            {content.cases.slice(0, MOST_CHOICES).map((found, index) => (
              <button key={index} onClick={() => accept(app, box.text, caseOpening(app.store.session, found))}>
                {words.paste.case(index + 1, found)}
              </button>
            ))}
          </>
        )}
      </div>
    </Dialog>
  );
}
