// The buttons that lead into the levels.
import type { JSX } from "preact";
import { useApp } from "../components/context.ts";
import type { Store } from "../state/store.ts";

export function openLevel({ session, dispatch }: Store, level: number): void {
  dispatch({ type: "challenge", challenge: { level }, problem: session.puzzle.levels[level - 1]! });
}

export function LevelsButton({ isPrimary = false }: { isPrimary?: boolean }): JSX.Element {
  const { dialogs, settings } = useApp();
  return (
    <button class={isPrimary ? "primary" : ""} onClick={() => dialogs.show("levels")}>
      {settings.words.levels.title}
    </button>
  );
}

/** Leads from Watch, where a lost level is explained, back to its game. */
export function BackToLevel(): JSX.Element {
  const { store, settings } = useApp();
  const { levels } = settings.words;
  return (
    <p class="row actions">
      <button class="primary" onClick={() => store.dispatch({ type: "mode", mode: "play" })}>
        {levels.backToLevel}
      </button>
      <span class="muted">{levels.countsAsHint}</span>
    </p>
  );
}
