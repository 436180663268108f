// The Help dialog: the puzzles' rules, the keys or gestures, and the choice of language and theme.
import { Fragment, type JSX } from "preact";
import { IS_TOUCH } from "../../common/words/format.ts";
import { LANGUAGES, nameOf } from "../../common/words/index.ts";
import { useApp } from "./context.ts";
import { Dialog } from "./dialog.tsx";
import { Select } from "./widgets.tsx";

function Keys(): JSX.Element {
  return (
    <dl>
      {useApp().settings.words.help.keys.map(([keys, effect]) => (
        <Fragment key={keys}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{effect}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Gestures(): JSX.Element {
  return (
    <dl>
      {useApp().settings.words.help.gestures.map(([gesture, effect]) => (
        <Fragment key={gesture}>
          <dt class="muted">{gesture}</dt>
          <dd>{effect}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Help(): JSX.Element {
  const { store, settings } = useApp();
  const { words } = settings;
  const switchTo = (language: string): Promise<void> =>
    settings.setLanguage(language, true).catch(() => store.warn((it) => it.page.failures.download));
  const footer = (
    <>
      <label>
        {words.help.language}
        <Select
          id="language"
          choices={Object.fromEntries(LANGUAGES.map((it) => [it, nameOf(it)]))}
          value={settings.language}
          onChange={switchTo}
        />
      </label>
      <label>
        {words.help.theme}
        <Select choices={words.help.themes} value={settings.theme} onChange={(theme) => settings.setTheme(theme)} />
      </label>
    </>
  );
  return (
    <Dialog title={words.help.title} footer={footer}>
      {store.puzzles.map((puzzle, at) => (
        // The first paragraph takes the focus. If a control in the footer did, a small screen would open scrolled down.
        <p key={puzzle.name} tabIndex={at ? undefined : -1}>
          <b>{puzzle.titles(words).title}</b>
          {puzzle.titles(words).help}
        </p>
      ))}
      <p>{words.help.squares}</p>
      {IS_TOUCH ? <Gestures /> : <Keys />}
    </Dialog>
  );
}
