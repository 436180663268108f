// The bar at the top of the page, and the smaller one that an embedded page has in its place.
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

/** The bar of an embedded page: a button that undoes every edit, and a link to the full page. */
export function EmbedBar(): JSX.Element {
  const { store, settings, address } = useApp();
  const words = settings.words.page;
  function restore(): void {
    while (store.session.past.length) store.undo();
  }
  // The link's address changes with every step, so it is filled in only when the link is about to be used.
  function fill({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
    currentTarget.href = address.href({ embed: false }) ?? "#";
  }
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
