// The textbook algorithms, on the position or on its last few turns.
import type { Screen } from "../../shell/puzzle.ts";
import { totalOf } from "./position.ts";
import type { Props } from "./act.ts";
import { LessonPanel } from "./lesson-panel.tsx";

export function explain(props: Props): Screen {
  const { position, words } = props;
  const { state, review, solved, covered } = position;
  const { problem, view } = state;
  const card = position.cardAt?.(position.step);
  const total = totalOf(review);
  const detail =
    covered && solved
      ? words.capture.lastTurnsTake(covered, total - review.choices.at(-1 - covered)!.step)
      : words.capture.withBestPlay(problem.toMove);
  return {
    status: solved ? { headline: words.capture.moves(total), detail } : undefined,
    prompt: view.tool === "knight" || !problem.pawns.length ? words.capture.prompts[view.tool] : undefined,
    narration: card && words.lessons.sentence(card.says),
    panel: <LessonPanel {...props} card={card} />,
  };
}
