import type { JSX } from "preact";
import { readLink } from "../shell/link.ts";
import { stateOf } from "../shell/session.ts";
import { useApp } from "./context.ts";
import { Dialog } from "./dialog.tsx";

export function Examples(): JSX.Element {
  const { store, settings, dialogs } = useApp();
  const { words } = settings;

  /** An example opens in the mode and the lesson that are on screen, unless it is one to play. */
  function choose(link: string): void {
    const { puzzle, state } = readLink(link, store.puzzles);
    const { mode } = (state.view.mode === "play" ? state : store.position.state).view;
    const view = { ...stateOf(store.session, puzzle).view, mode, tool: state.view.tool };
    dialogs.close();
    store.apply({ state: { ...state, view }, refit: true }, puzzle);
  }

  return (
    <Dialog title={words.page.examples}>
      <div class="columns">
        {store.puzzles.map((puzzle) => (
          <div key={puzzle.name}>
            <h3>{puzzle.titles(words).title}</h3>
            {puzzle.examples.map(({ label, link }) => (
              <button key={link} onClick={() => choose(link)}>
                {label(words)}
              </button>
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
