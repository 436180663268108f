// The capture game's screen in Explain: the textbook algorithms, on the whole game or on an excerpt.
import type { JSX } from "preact";
import { CAPTURE_LESSONS } from "../../../common/links/keys.ts";
import { LiveCard } from "../../lesson/live.tsx";
import type { Screen, Status } from "../../state/puzzle.ts";
import { Select, Tabs } from "../../components/widgets.tsx";
import type { Props } from "./act.ts";
import { bestTotalOf } from "./position.ts";
import { lessonTurn } from "./state.ts";

/** The headline is the number that the lesson ends on. */
function status({ position: { state, review, solved, excerpt }, words: { capture } }: Props): Status | undefined {
  // A game that was played may go wrong later, but a lesson is of best play from its turn on.
  const total = bestTotalOf(review, lessonTurn(state)) ?? 0;
  if (!excerpt)
    return solved ? { headline: capture.moves(total), detail: capture.withBestPlay(state.problem.toMove) } : undefined;
  const kept = excerpt.problem.pawns.length;
  const { left } = excerpt;
  const detail = kept < left ? capture.smallerGame(left) : capture.fromTurn(lessonTurn(state) + 1, total);
  return { headline: capture.moves(excerpt.total), detail };
}

function Lessons({ position: { state }, words, dispatch }: Props): JSX.Element {
  const turns = state.problem.pawns.slice(1).map((_, turn) => [turn, words.capture.turnChoice(turn + 1)]);
  return (
    <div class="row lessons">
      <Tabs
        label={words.page.lesson}
        choices={CAPTURE_LESSONS}
        name={(lesson) => words.lessons.tabs[lesson]}
        value={state.view.lesson}
        onChange={(lesson) => dispatch({ type: "look", view: { lesson } })}
      />
      {turns.length > 1 && (
        <Select
          label={words.capture.whichTurn}
          choices={Object.fromEntries(turns)}
          value={String(lessonTurn(state))}
          onChange={(turn) => dispatch({ type: "look", view: { turn: Number(turn) + 1 } })}
        />
      )}
    </div>
  );
}

export function explain(props: Props): Screen {
  const { position, words, dispatch } = props;
  const { problem, view } = position.state;
  const card = position.cardAt?.(position.step);
  return {
    status: status(props),
    prompt: view.tool === "knight" || !problem.pawns.length ? words.capture.prompts[view.tool] : undefined,
    narration: card && words.lessons.sentence(card.says),
    panel: (
      <>
        <Lessons {...props} />
        {card && <LiveCard card={card} act={dispatch} />}
        {card && view.lesson === "distances" && <p class="muted">{words.capture.pointAtEntry}</p>}
      </>
    ),
  };
}
