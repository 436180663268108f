// Backtracking, and the engine's own joining of loops.
import type { Screen } from "../../shell/puzzle.ts";
import { LessonCard } from "../../ui/lesson.tsx";
import { LinkButton, Tabs } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { Options, toolPrompt } from "./options.tsx";
import { MOST_JOINED } from "./position.ts";
import { LESSONS } from "./state.ts";
import { verdict } from "./verdict.tsx";

/** On more squares than this, numbers do not fit until one zooms in. */
const MOST_LEGIBLE = 400;

export function explain(props: Props): Screen {
  const { position, words, dispatch } = props;
  const { state, board, study, card } = position;
  const [{ lesson }, area] = [state.view, board.rows * board.cols];
  const joining = lesson === "joining";
  const obstacle =
    study?.status !== "found" ? words.tour.noLoops : area > MOST_JOINED ? words.tour.tooLargeToJoin : undefined;
  const side = joining ? 12 : 8;
  return {
    status: verdict(props),
    prompt: state.fleeting ? toolPrompt(props) : study && joining ? obstacle : undefined,
    narration: card && words.lessons.sentence(card.says),
    panel: (
      <>
        <Tabs
          label={words.page.lesson}
          choices={LESSONS.filter((it) => joining || it !== "joining")}
          name={(it) => words.tour.lessons[it]}
          value={lesson}
          onChange={(it) => dispatch({ type: "look", view: { lesson: it } })}
        />
        {card && <LessonCard card={card} words={words} />}
        <p class="row muted">
          {!joining && words.tour.onwardNote}
          {joining && card && <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.anotherCover}</button>}
          {area > MOST_LEGIBLE && (
            <LinkButton link={`#tour?size=${side}x${side}&start=0,0&mode=explain&view=${lesson}`}>
              {words.tour.useBoard(side)}
            </LinkButton>
          )}
        </p>
      </>
    ),
    options: <Options {...props} />,
  };
}
