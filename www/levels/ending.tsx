// How a game in Play ends: a win, a loss, and what to do next.
import type { ComponentChildren, JSX } from "preact";
import { LEVEL_COUNT } from "../../common/links/keys.ts";
import { useApp } from "../components/context.ts";
import { copy } from "../components/copy.ts";
import type { Challenge } from "../state/levels.ts";
import type { State } from "../state/puzzle.ts";
import { LevelsButton, openLevel } from "./buttons.tsx";

interface Props {
  tone: "won" | "lost";
  title: string;
  text?: string | undefined;
  /** The buttons. */
  children?: ComponentChildren;
}

export function Ending({ tone, title, text, children }: Props): JSX.Element {
  return (
    <div class={`ending ${tone}`}>
      <h2>
        <span aria-hidden="true">{tone === "won" ? "✓" : "✕"}</span> {title}
      </h2>
      {text && <p>{text}</p>}
      {children && <p class="row actions">{children}</p>}
    </div>
  );
}

/** `unplayed` is the level before any move, which is all that a shared link may hold. */
export function LevelWon({ challenge, unplayed }: { challenge: Challenge; unplayed: State }): JSX.Element {
  const { store, settings, progress, address } = useApp();
  const { words } = settings;
  const { puzzle } = store.session;
  const { lastWin } = progress.of(puzzle.name, challenge);
  const next = "level" in challenge && challenge.level < LEVEL_COUNT ? challenge.level + 1 : undefined;
  const link = address.href({ state: unplayed, step: undefined, zoom: undefined, embed: false });
  const result = lastWin && `${words.levels.result(puzzle.titles(words).title, challenge, lastWin)}\n${link}`;
  return (
    <Ending tone="won" title={words.levels.solved} text={lastWin && words.levels.help(lastWin)}>
      {next && (
        <button class="primary" onClick={() => openLevel(store, next)}>
          {words.levels.next}
        </button>
      )}
      <LevelsButton isPrimary={!next} />
      {result && (
        <button onClick={() => copy(store, Promise.resolve(result), (it) => it.levels.copied)}>
          {words.levels.share}
        </button>
      )}
    </Ending>
  );
}
