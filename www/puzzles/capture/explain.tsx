// The textbook algorithms, on the position or on its last few turns.
import type { Screen } from "../../shell/puzzle.ts";
import { LessonCard } from "../../ui/lesson.tsx";
import { LinkButton, Tabs } from "../../ui/widgets.tsx";
import { totalOf } from "./position.ts";
import type { Props } from "./act.ts";
import { LAST_TURNS, LESSONS } from "./state.ts";

const CORNER = "#capture?knight=1,1&pawns=0,0&size=8x8&mode=explain";

export function explain({ position, words, dispatch }: Props): Screen {
  const { state, review, solved, card, covered } = position;
  const { problem, view } = state;
  const total = totalOf(review);
  const detail =
    covered && solved
      ? words.capture.lastTurnsTake(problem.toMove, covered, total - review.choices.at(-1 - covered)!.step)
      : words.capture.withBestPlay(problem.toMove);
  return {
    status: solved ? { headline: words.capture.moves(total), detail } : undefined,
    prompt:
      state.fleeting === "lifted" ? words.capture.lifted : problem.pawns.length ? undefined : words.capture.addPawn,
    narration: card && words.lessons.sentence(card.says),
    panel: (
      <>
        <Tabs
          label={words.page.lesson}
          choices={LESSONS}
          name={(lesson) => words.capture.lessons[lesson]}
          value={view.lesson}
          onChange={(lesson) => dispatch({ type: "look", view: { lesson } })}
        />
        {card && <LessonCard card={card} words={words} />}
        {card && view.lesson === "distances" && (
          <p class="row muted">
            {words.capture.pointAtEntry}
            <LinkButton link={CORNER}>{words.capture.cornerOddity}</LinkButton>
          </p>
        )}
        {covered && (
          <div class="row muted">
            {words.capture.tooManyToExplain}
            <Tabs
              label={words.capture.turns}
              choices={LAST_TURNS}
              name={String}
              value={covered}
              onChange={(lastTurns) => dispatch({ type: "look", view: { lastTurns } })}
            />
          </div>
        )}
      </>
    ),
  };
}
