// The list of a puzzle's levels, with today's challenge and the way to free play.
import type { JSX } from "preact";
import { useApp } from "../components/context.ts";
import { Dialog } from "../components/dialog.tsx";
import { run } from "../jobs/runner.ts";
import type { Challenge } from "../state/levels.ts";
import { amountOf } from "../state/progress.ts";
import { openLevel } from "./buttons.tsx";
import "./dialog.css";

const MARKS = { open: "", won: "✓", flawless: "★" };

/** The user's own date, as in "2027-01-02". */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function Levels(): JSX.Element {
  const { store, settings, progress, dialogs } = useApp();
  const words = settings.words.levels;
  const { puzzle } = store.session;
  const current = store.position.state.play.challenge;
  const day = today();

  function standing(challenge: Challenge): keyof typeof MARKS {
    const { bestWin } = progress.of(puzzle.name, challenge);
    if (!bestWin) return "open";
    return amountOf(bestWin) === 0 ? "flawless" : "won";
  }
  const closing = (choose: () => unknown) => (): void => {
    dialogs.close();
    choose();
  };
  function openToday(): void {
    const show = (problem: object): unknown =>
      store.session.puzzle === puzzle &&
      store.dispatch({ type: "challenge", challenge: { day }, problem } as { type: string });
    run(puzzle.daily(Number(day.replaceAll("-", "")))).then(show, store.fail);
  }

  const freePlay = current && (
    <button onClick={closing(() => store.dispatch({ type: "free-play" }))}>{words.freePlay}</button>
  );
  return (
    <Dialog title={words.title} footer={freePlay}>
      <button class="primary today" onClick={closing(openToday)}>
        {words.today} {MARKS[standing({ day })]}
      </button>
      <ol class="levels">
        {puzzle.levels.map((_, index) => {
          const level = index + 1;
          const mark = standing({ level });
          return (
            <li key={level}>
              <button
                class={mark}
                aria-label={words.standing(level, mark)}
                aria-current={current && "level" in current && current.level === level}
                onClick={closing(() => openLevel(store, level))}
              >
                {level} {MARKS[mark]}
              </button>
            </li>
          );
        })}
      </ol>
      <p class="muted">{words.key}</p>
    </Dialog>
  );
}
