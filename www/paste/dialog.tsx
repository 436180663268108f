// Text from the clipboard, the Paste dialog or a dropped file. This folder is loaded on first use.
import type { JSX } from "preact";
import type { Marked, Reading } from "#extras";
import type { App } from "../shell/app.ts";
import { job } from "../shell/jobs.ts";
import { failureOf, run } from "../shell/runner.ts";
import { Offer } from "../testing/offer.tsx";
import { useApp } from "../ui/context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { sentences } from "../words/format.ts";
import type { Saying } from "../words/index.ts";
import { MOST_SHOWN, type Reply, box, solutionIn } from "./box.ts";
import { Marks } from "./marks.tsx";
import { opening, outcomeOf, shownGame } from "./openings.ts";
import "./paste.css";

const MOST_BYTES = 16 << 20;
const SLOW_MS = 1500;
const SAMPLES = {
  case: "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]",
  code: "class Solution:\n    def maxMoves(self, kx, ky, positions):",
};

let underWay: AbortController | undefined;

function reply({ dialogs }: App, text: string, content: Reply): void {
  box.answer(text, content);
  dialogs.open(Paste);
}

function accept(app: App, text: string, answer: Marked, others: Marked[]): void {
  const { store, dialogs } = app;
  const { puzzle, state } = opening(store.session, answer);
  const refusal = puzzle.refusal(state);
  if (refusal) return reply(app, text, { refusal });
  box.reset();
  dialogs.close();
  store.apply(outcomeOf(store.session, answer, [answer, ...others]), puzzle);
}

/** The list stays in the dialog, for the next click. */
function pick({ store, dialogs }: App, answer: Marked): void {
  const { puzzle, state, summary } = opening(store.session, answer);
  const refusal = puzzle.refusal(state);
  dialogs.close();
  if (refusal) return store.warn(refusal);
  const say: Saying = (words) => sentences(summary(words), words.paste.backToList);
  store.apply({ state, refit: true, notice: { say } }, puzzle);
}

function use(app: App, text: string, reading: Reading): void {
  if (reading.kind === "refused") {
    // The readers would complain of a line of code as a broken row.
    const isCode = solutionIn(text) !== undefined;
    return reply(app, text, {
      refusal: (words) => (isCode ? words.paste.noCases : words.reading.error(reading.error)),
    });
  }
  if (reading.answers.length > 1) return reply(app, text, reading);
  accept(app, text, reading.answers[0]!, reading.others);
}

/** Unlike `File.text`, a `FileReader` also knows the UTF-16 that Windows saves. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", reject);
    reader.readAsText(file);
  });
}

/** A solution is offered a test, unless its cases are asked for. */
export async function read(app: App, source: string | File, wantsCases = false): Promise<void> {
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

  underWay?.abort();
  if (!wantsCases && solutionIn(source)) {
    box.write(source);
    return app.dialogs.open(Paste);
  }
  const { signal } = (underWay = new AbortController());
  const isLong = source.length > MOST_SHOWN;
  const showWait = (): void => reply(app, source, { reading: true });
  if (isLong || app.dialogs.current === Paste || app.dialogs.current === TestCode) showWait();
  // A short text can hold many hard cases to mark.
  const timer = setTimeout(showWait, SLOW_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  try {
    use(app, source, await run(job("readPasted", { text: source, shown: shownGame(app.store.session) }), signal));
  } catch (error) {
    if (!signal.aborted) refuse((words) => words.page.failures[failureOf(error)], source);
  } finally {
    clearTimeout(timer);
  }
}

function stopReading(element: HTMLElement | null): void {
  if (element || !box.reply || !("reading" in box.reply)) return;
  underWay?.abort();
  box.reply = undefined;
}

export const Paste = (): JSX.Element => <TextBox wantsCode={false} />;
export const TestCode = (): JSX.Element => <TextBox wantsCode />;

function TextBox({ wantsCode }: { wantsCode: boolean }): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const { reply: content, solution } = box;
  function write(text: string): void {
    box.write(text);
    app.store.refresh();
  }
  const footer = (
    <button class={solution ? "" : "primary"} onClick={() => read(app, box.text, true)}>
      {solution ? words.paste.readCases : words.paste.read}
    </button>
  );
  return (
    <Dialog title={wantsCode ? words.page.testCode : words.paste.title} footer={footer}>
      {!solution && <p>{wantsCode ? words.paste.codeIntro : words.paste.intro}</p>}
      <textarea
        id="paste-text"
        rows={content && "answers" in content ? 3 : solution ? 12 : 7}
        wrap="off"
        spellcheck={false}
        aria-label={words.paste.box}
        placeholder={wantsCode ? SAMPLES.code : SAMPLES.case}
        data-longest={MOST_SHOWN}
        value={box.text}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
      {solution && <Offer source={solution} />}
      <div class="reply" aria-live="polite" ref={stopReading}>
        {content && "reading" in content && <progress aria-label={words.paste.reading} />}
        {content && "refusal" in content && <p class="bad">{content.refusal(words)}</p>}
        {content && "answers" in content && <Marks answers={content.answers} open={(answer) => pick(app, answer)} />}
      </div>
    </Dialog>
  );
}
