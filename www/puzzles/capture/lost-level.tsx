// The screen in Watch after a lost level. It plays the best game on from the turn that cost the user moves.
import { BackToLevel } from "../../levels/buttons.tsx";
import type { Challenge } from "../../state/levels.ts";
import type { Screen } from "../../state/puzzle.ts";
import type { Props } from "./act.ts";
import { totalOf } from "./position.ts";
import { outlookOf } from "./ranking.tsx";
import { lessonTurn } from "./state.ts";
import { timelineTurns, withPlayers } from "./turns.tsx";

/** At the costly turn, the user's pawn beside the best one. At any other, what happens there. */
function sentence({ position: { state, review, over }, words: { levels, capture } }: Props): string {
  const turn = review.turns[over];
  if (!turn) return capture.allTaken;
  const chosen = state.play.taken[over];
  if (over !== lessonTurn(state) || chosen === undefined)
    return levels.wouldTake(turn.player, turn.pawn, turn.path.length - 1);
  const choices = review.choices[over]!;
  return levels.betterPawn(outlookOf(choices, chosen), outlookOf(choices, turn.pawn));
}

export function lostLevel(props: Props, challenge: Challenge): Screen {
  const { position, words } = props;
  const { review, solved, step } = position;
  if (!solved) return { status: undefined };
  const said = sentence(props);
  return {
    status: { headline: words.levels.name(challenge), detail: words.levels.movesOf(step, totalOf(review)) },
    sentence: withPlayers(said),
    narration: said,
    panel: <BackToLevel />,
    turns: timelineTurns(props),
  };
}
