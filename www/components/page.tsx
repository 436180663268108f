// The whole page, as a function of the position.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LEVEL_COUNT, MODES } from "../../common/links/keys.ts";
import { hasTimeline } from "../state/levels.ts";
import type { Puzzle, Screen } from "../state/puzzle.ts";
import { sides } from "../../common/words/format.ts";
import { announce } from "./announcer.ts";
import { Board } from "./board.tsx";
import { useApp } from "./context.ts";
import { EmbedBar, Header } from "./header.tsx";
import { invitationOf } from "./invitation.tsx";
import { Side } from "./side.tsx";
import { Timeline } from "./timeline.tsx";
import { Tabs } from "./widgets.tsx";

/** Most answers come sooner than this, and showing the wait for them would only flicker. */
const PATIENCE_MS = 250;

/** Whether `waiting` has lasted for a while. */
function useSlow(waiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useLayoutEffect(() => {
    setSlow(false);
    const patience = waiting ? setTimeout(setSlow, PATIENCE_MS, true) : undefined;
    return () => clearTimeout(patience);
  }, [waiting]);
  return waiting && isSlow;
}

export function Page(): JSX.Element {
  const { store, settings, progress, dialogs } = useApp();
  const { session, position, results, dispatch } = store;
  const { words, embedded, language, theme } = settings;
  const { mode } = position.state.view;
  const isLevel = position.state.play.challenge !== undefined;

  const isSlow = useSlow(results.waiting);
  // During a short wait the last screen stays, so that the panel does not flicker. Another puzzle's must not, as its
  // parts read the store and act on it.
  const shown = useRef<{ puzzle: Puzzle; screen: Screen; hasReplay: boolean }>(undefined);
  const { puzzle } = session;
  if (shown.current?.puzzle !== puzzle || !results.waiting || isSlow) {
    const hasReplay = position.steps > 0 || (results.waiting && Boolean(shown.current?.hasReplay));
    shown.current = { puzzle, screen: puzzle.screen({ position, words, dispatch }), hasReplay };
  }
  const { screen, hasReplay } = shown.current;
  const invitation = embedded ? undefined : invitationOf(screen, session);

  useLayoutEffect(() => {
    document.documentElement.lang = words.page.tag;
    document.documentElement.dataset.theme = theme;
    document.querySelector("meta[name=description]")?.setAttribute("content", words.page.description);
  }, [language, theme]);

  const subject = `${puzzle.titles(words).title} ${sides(position.board)}`;
  const title = [screen.status?.headline, subject, "Knightwork"].filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  // A screen reader hears of a step only while the replay rests on it.
  const caption = position.playing ? undefined : position.picture.caption(position.step);
  const narration = position.playing ? undefined : (screen.narration ?? (caption && words.board(caption)));
  useEffect(() => announce(() => narration ?? ""), [narration]);

  return (
    <div
      id="page"
      data-puzzle={puzzle.name}
      data-mode={mode}
      data-level={isLevel || undefined}
      class={embedded ? "embedded" : ""}
    >
      {embedded ? <EmbedBar /> : <Header />}
      <main>
        {!embedded && (
          <Tabs
            id="modes"
            label={words.page.mode}
            choices={MODES}
            name={(it) => words.page.modes[it]}
            value={mode}
            onChange={(it) => dispatch({ type: "mode", mode: it, level: progress.nextLevel(puzzle.name, LEVEL_COUNT) })}
          />
        )}
        <Side screen={invitation ? { ...screen, prompt: undefined } : screen} isSlow={isSlow} />
        <Board invitation={invitation} />
        {hasTimeline(position.state) && <Timeline isEmpty={!hasReplay} turns={screen.turns} />}
        <div id="announcer" class="unseen" aria-live="polite" />
      </main>
      {dialogs.current && <dialogs.current />}
    </div>
  );
}
