import type { JSX } from "preact";
import { useApp } from "./context.ts";
import { IconButton, Tabs } from "./widgets.tsx";

export function Header(): JSX.Element {
  const { store, settings, dialogs } = useApp();
  const { words } = settings;
  return (
    <header>
      <h1>Knightwork</h1>
      <Tabs
        id="puzzles"
        label={words.page.puzzle}
        choices={store.puzzles}
        name={(puzzle) => puzzle.titles(words).title}
        value={store.session.puzzle}
        onChange={store.show}
      />
      <nav aria-label={words.page.actions}>
        {/* A menu on a phone, and a row of buttons anywhere else. */}
        <div id="menu" popover="auto">
          <button class="quiet" onClick={() => dialogs.show("examples")}>
            {words.page.examples}
          </button>
          <button class="quiet" onClick={() => dialogs.show("testCode")}>
            {words.page.testCode}
          </button>
          <button class="quiet" onClick={() => dialogs.show("paste")}>
            {words.page.paste}
          </button>
          <button class="quiet on-phone" onClick={() => dialogs.show("help")}>
            {words.page.help}
          </button>
        </div>
        <button class="quiet" onClick={() => dialogs.show("share")}>
          {words.page.share}
        </button>
        <button class="quiet icon" id="open-help" aria-label={words.page.help} onClick={() => dialogs.show("help")}>
          ?
        </button>
        <IconButton class="quiet on-phone" icon="menu" label={words.page.menu} popovertarget="menu" />
      </nav>
    </header>
  );
}

/** In someone else's page: a way back to the author's position, and a way to the whole page. */
export function EmbedBar(): JSX.Element {
  const { store, settings, address } = useApp();
  const words = settings.words.page;
  function restore(): void {
    while (store.session.past.length) store.undo();
  }
  // The address is made when it is wanted, as it changes with every step.
  const fill = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): string =>
    (currentTarget.href = address.href({ embed: false }) ?? "#");
  return (
    <header>
      <h1 class="unseen">Knightwork</h1>
      {store.session.past.length > 0 && <button onClick={restore}>{words.restore}</button>}
      <a href="#" target="_blank" onPointerDown={fill} onFocus={fill} onClick={fill}>
        {words.openFull}
      </a>
    </header>
  );
}
