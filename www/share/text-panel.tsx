// Saves or copies the position as text.
import type { JSX } from "preact";
import type { TextFormat } from "#readers";
import type { Message } from "../../common/words/index.ts";
import type { Writing } from "../state/puzzle.ts";
import { run } from "../jobs/runner.ts";
import { useApp } from "../components/context.ts";
import { copy } from "../components/copy.ts";
import type { Choosing } from "./choices.ts";
import { Menu } from "./fields.tsx";
import { Preview, TextPreview, useDraft } from "./preview.tsx";
import { Actions, useSaving } from "./saving.tsx";
import { fileName } from "./shot.ts";
import { shareWords } from "./words.ts";

/** How each format's file name ends. */
const ENDINGS: Record<TextFormat, string> = { leetcode: "-leetcode.txt", json: ".json", csv: ".csv", txt: ".txt" };

export function TextPanel(choosing: Choosing): JSX.Element {
  const { store, settings } = useApp();
  const writing = store.session.puzzle.writing(store.position);
  if ("job" in writing) return <Written {...choosing} writing={writing} />;
  return (
    <Preview>
      <p class="muted">{writing.obstacle(settings.words)}</p>
    </Preview>
  );
}

function Written({
  choices,
  choose,
  writing,
}: Choosing & { writing: Extract<Writing, { job: unknown }> }): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const formats = (Object.keys(ENDINGS) as TextFormat[]).filter((it) => writing.offers?.(it) ?? true);
  const lossIn = (it: TextFormat): Message | undefined => (it === "leetcode" ? writing.leetCodeLoses : undefined);
  const format = formats.find((it) => it === choices.text) ?? formats.find((it) => !lossIn(it))!;
  const loss = lossIn(format);
  const draft = useDraft((signal) => run(writing.job(format), signal), [format]);
  const saving = useSaving();

  function copyText(): void {
    // Closing the dialog aborts a draft that is not ready, so the text is then made by a job of its own.
    const text = draft.isBusy ? run(writing.job(format)) : draft.result;
    app.dialogs.close();
    void copy(app.store, text, (it) => it.page.copied);
  }
  const save = (): Promise<void> =>
    saving.save(async () => ({ content: await draft.result, name: fileName(app) + ENDINGS[format] }));

  return (
    <>
      <Preview draft={draft} caption={writing.title(words)}>
        {draft.value && <TextPreview text={draft.value} />}
      </Preview>
      <fieldset class="choices" disabled={Boolean(saving.making)}>
        <div class="wide">
          <Menu
            label={shareWords(words).format}
            names={shareWords(words).texts}
            offered={formats}
            value={format}
            onChange={(text) => choose({ text })}
          />
        </div>
        <p class={loss ? "bad wide" : "muted wide"}>{loss?.(words) ?? shareWords(words).pastesBack}</p>
      </fieldset>
      <Actions saving={saving}>
        <button onClick={save}>{shareWords(words).save}</button>
        <button class="primary" onClick={copyText}>
          {shareWords(words).copy}
        </button>
      </Actions>
    </>
  );
}
