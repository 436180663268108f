// The Examples dialog: a gallery of each puzzle's positions.
import type { JSX } from "preact";
import { readLink } from "../state/link.ts";
import { stateOf } from "../state/session.ts";
import { useApp } from "./context.ts";
import { Dialog } from "./dialog.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import "./examples.css";

export function Examples(): JSX.Element {
  const { store, settings, dialogs } = useApp();
  const { words } = settings;

  /** An example opens in the mode and the lesson that are on screen, unless it has its own. */
  function choose(link: string): void {
    const { puzzle, state } = readLink(link, store.puzzles);
    const hasOwnMode = state.view.mode !== "watch";
    const { mode } = (hasOwnMode ? state : store.position.state).view;
    const keepsLesson = mode === "explain" && !hasOwnMode;
    const view = { ...(keepsLesson ? stateOf(store.session, puzzle) : state).view, mode };
    dialogs.close();
    store.apply({ state: { ...state, view }, refit: true }, puzzle);
  }

  return (
    <Dialog title={words.page.examples}>
      {[...new Set([store.session.puzzle, ...store.puzzles])].map((puzzle) => (
        <section key={puzzle.name} class="gallery">
          <h3>{puzzle.titles(words).title}</h3>
          {puzzle.examples.map(({ label, link }) => (
            <button key={link} onClick={() => choose(link)}>
              <Thumbnail link={readLink(link, store.puzzles)} />
              {label(words)}
            </button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
