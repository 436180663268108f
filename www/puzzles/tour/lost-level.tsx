// The screen in Watch after a lost level, which opens where the user's walk went wrong.
import { unbroken } from "../../../common/words/format.ts";
import { BackToLevel } from "../../levels/buttons.tsx";
import type { Screen } from "../../state/puzzle.ts";
import type { Props } from "./act.ts";
import type { LostLevelPosition } from "./positions/lost-level.ts";
import { openCount } from "./state.ts";

export function lostLevel({ position, words }: Props<LostLevelPosition>): Screen {
  const { state, board, step, fork } = position;
  const { levels } = words;
  return {
    status: { headline: levels.name(state.play.challenge!), detail: levels.squaresOf(step + 1, openCount(board)) },
    sentence: fork && unbroken(levels.fork(fork.sound + 1, fork.right, fork.fatal)),
    panel: <BackToLevel />,
  };
}
