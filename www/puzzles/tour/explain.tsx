// Backtracking, and the engine's own joining of loops.
import type { Screen } from "../../shell/puzzle.ts";
import type { Props } from "./act.ts";
import { LessonPanel } from "./lesson-panel.tsx";
import { Options } from "./options.tsx";
import { MOST_JOINED } from "./position.ts";
import { verdict } from "./verdict.tsx";

/** Why the joining lesson has nothing to show. */
function obstacle({ position: { state, board, study }, words }: Props): string | undefined {
  if (!study || state.view.lesson !== "joining") return undefined;
  if (study.status !== "found") return words.tour.noLoops;
  return board.rows * board.cols > MOST_JOINED ? words.tour.tooLargeToJoin : undefined;
}

export function explain(props: Props): Screen {
  const { position, words } = props;
  const card = position.cardAt?.(position.step);
  return {
    status: verdict(props),
    prompt: obstacle(props),
    narration: card && words.lessons.sentence(card.says),
    panel: <LessonPanel {...props} card={card} />,
    options: <Options {...props} />,
  };
}
