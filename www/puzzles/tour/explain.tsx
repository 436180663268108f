// The tour's screen in Explain: the lab, where two searches race, or the lesson on how the engine joins loops.
import { MAX_FORECAST_AREA, MAX_SEARCH_STEPS } from "#limits";
import type { JSX } from "preact";
import { tourLink } from "../../../common/links/write.ts";
import { LiveCard } from "../../lesson/live.tsx";
import type { Screen } from "../../state/puzzle.ts";
import { LinkButton } from "../../components/widgets.tsx";
import type { Props } from "./act.ts";
import { type ExplainPosition, MAX_JOINING_AREA } from "./positions/explain.ts";
import { Options } from "./options.tsx";
import { verdict } from "./verdict.tsx";

/** Why the joining lesson has nothing to show. */
function whyNoJoining({ position: { state, board, study }, words }: Props<ExplainPosition>): string | undefined {
  if (!study || state.view.lesson !== "joining") return undefined;
  if (study.status !== "found") return words.tour.noLoops;
  return board.rows * board.cols > MAX_JOINING_AREA ? words.tour.tooLargeToJoin : undefined;
}

/** The notes and buttons under a lesson's card. */
function Afterword({
  position: { state, board, cardAt, steps },
  words,
  dispatch,
}: Props<ExplainPosition>): JSX.Element {
  const { lesson } = state.view;
  const area = board.rows * board.cols;
  const isJoining = lesson === "joining";
  // On a board that does not suit the lesson, a button opens one of this side.
  const side = isJoining ? 12 : 8;
  const isUnfit = isJoining ? area < 100 || area > 400 : area > MAX_FORECAST_AREA;
  return (
    <p class="row muted">
      {!isJoining && steps > MAX_SEARCH_STEPS && words.lab.shortened}{" "}
      {state.problem.clues.length > 0 && words.tour.cluesIgnored}
      {isJoining && cardAt && <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.anotherCover}</button>}
      {isUnfit && (
        <LinkButton link={tourLink({ size: { rows: side, cols: side }, start: [0, 0], mode: "explain", lesson })}>
          {words.tour.useBoard(side)}
        </LinkButton>
      )}
      {isJoining && (
        <button onClick={() => dispatch({ type: "race", rule: "warnsdorff" })}>{words.tour.backToLab}</button>
      )}
    </p>
  );
}

export function explain(props: Props<ExplainPosition>): Screen {
  const { position, words, dispatch } = props;
  const card = position.cardAt?.(position.step);
  return {
    status: verdict(props),
    prompt: whyNoJoining(props),
    narration: card && words.lessons.sentence(card.says),
    panel: (
      <>
        {card && <LiveCard card={card} onLab={dispatch} />}
        <Afterword {...props} />
      </>
    ),
    options: <Options {...props} />,
  };
}
