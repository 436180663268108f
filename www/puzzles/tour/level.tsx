// The tour's screen in a level. It says nothing of a move until a hint is asked for, or the knight is stuck.
import type { JSX } from "preact";
import type { Prospect } from "#page";
import { sentences } from "../../../common/words/format.ts";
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

type Impossible = Extract<Prospect, { status: "impossible" }>;

/** The fatal move is the one after the walk's sound part. */
function Lost({ position, words, dispatch, obstacle, sound }: Props<PlayPosition> & Impossible): JSX.Element {
  const isStuck = position.targets.length === 0;
  const reason = isStuck ? words.levels.noMove(position.board.clues.length > 0) : words.advice.obstacle(obstacle);
  const text = sentences(reason, words.levels.fatalStep(sound + 1));
  return (
    <Ending tone="lost" title={isStuck ? words.levels.stuck : words.tour.cannotFinish} text={text}>
      <button class="primary" onClick={() => dispatch({ type: "keep", count: sound })}>
        {words.levels.backTo(sound)}
      </button>
      <button onClick={() => dispatch({ type: "see-why", step: sound - 1 })}>{words.levels.seeWhy}</button>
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
      verdict: <Lost {...props} {...prospect} />,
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
