// The choice of a lesson, and its card.
import type { JSX } from "preact";
import type { Card } from "#solvers";
import { LiveCard } from "../../lesson/card.tsx";
import { LinkButton, Tabs } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { LESSONS } from "./state.ts";

/** On more squares than this, numbers do not fit until one zooms in. */
const MOST_LEGIBLE = 400;
/** On fewer, there are hardly any loops to join. */
const FEWEST_JOINED = 100;

export function LessonPanel({ position, words, dispatch, card }: Props & { card: Card | undefined }): JSX.Element {
  const { state, board } = position;
  const [{ lesson }, area] = [state.view, board.rows * board.cols];
  const joining = lesson === "joining";
  const side = joining ? 12 : 8;
  return (
    <>
      <Tabs
        label={words.page.lesson}
        choices={LESSONS.filter((it) => joining || it !== "joining")}
        name={(it) => words.tour.lessons[it]}
        value={lesson}
        onChange={(it) => dispatch({ type: "look", view: { lesson: it } })}
      />
      {card && <LiveCard card={card} words={words} />}
      <p class="row muted">
        {!joining && words.tour.onwardNote} {state.problem.clues.length > 0 && words.tour.cluesIgnored}
        {joining && card && <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.anotherCover}</button>}
        {(area > MOST_LEGIBLE || (joining && area < FEWEST_JOINED)) && (
          <LinkButton link={`#tour?size=${side}x${side}&start=0,0&mode=explain&view=${lesson}`}>
            {words.tour.useBoard(side)}
          </LinkButton>
        )}
      </p>
    </>
  );
}
