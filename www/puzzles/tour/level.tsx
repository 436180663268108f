// The tour's screen in a level. It says nothing of a move until a hint is asked for, or the knight is stuck.
import type { JSX } from "preact";
import { LevelsButton } from "../../levels/buttons.tsx";
import { Ending, LevelWon } from "../../levels/ending.tsx";
import type { Challenge } from "../../state/levels.ts";
import type { Screen } from "../../state/puzzle.ts";
import type { Props } from "./act.ts";
import { gameOn } from "./levels.ts";
import type { PlayPosition } from "./positions/play.ts";
import { openCount } from "./state.ts";

function Controls({ position: { visited }, words, dispatch }: Props<PlayPosition>): JSX.Element {
  return (
    <p class="row actions">
      <button onClick={() => dispatch({ type: "hint" })}>{words.page.hint}</button>
      <button disabled={visited < 2} onClick={() => dispatch({ type: "take-back" })}>
        {words.page.takeBack}
      </button>
      <button disabled={visited < 2} onClick={() => dispatch({ type: "keep", count: 1 })}>
        {words.page.startAgain}
      </button>
      <LevelsButton />
    </p>
  );
}

/** `sound` is how many of the walk's squares begin a tour. The move after those was the fatal one. */
function Lost({ position, words, dispatch, sound }: Props<PlayPosition> & { sound: number }): JSX.Element {
  const title = position.targets.length ? words.tour.cannotFinish : words.levels.stuck;
  return (
    <Ending tone="lost" title={title} text={words.levels.fatalStep(sound + 1)}>
      <button class="primary" onClick={() => dispatch({ type: "keep", count: sound })}>
        {words.levels.backTo(sound)}
      </button>
      <button onClick={() => dispatch({ type: "keep", count: 1 })}>{words.page.startAgain}</button>
      <LevelsButton />
    </Ending>
  );
}

export function level(props: Props<PlayPosition>, challenge: Challenge): Screen {
  const { position, words } = props;
  const { state, board, prospect, isTold, visited, hint, attempt } = position;
  const status = { headline: words.levels.name(challenge), detail: words.levels.squaresOf(visited, openCount(board)) };
  if (attempt?.isWon) {
    const unplayed = { ...state, ...gameOn(board, challenge) };
    return { status, verdict: <LevelWon challenge={challenge} unplayed={unplayed} />, narration: words.levels.solved };
  }
  if (isTold && prospect?.status === "impossible")
    return {
      status,
      verdict: <Lost {...props} sound={prospect.sound} />,
      narration: words.levels.fatalStep(prospect.sound + 1),
    };
  const goal = board.clues.length ? words.levels.puzzleGoal : words.levels.tourGoal;
  return {
    status,
    sentence: hint ? words.levels.tourHint : goal,
    narration: hint && words.tour.hint(hint),
    panel: <Controls {...props} />,
  };
}
