// The tour's screen in free play, where the user walks by hand and hears at each step whether a tour is still possible.
import type { JSX } from "preact";
import { sentences } from "../../../common/words/format.ts";
import { LevelsButton } from "../../levels/buttons.tsx";
import { Ending } from "../../levels/ending.tsx";
import type { Screen, Status } from "../../state/puzzle.ts";
import type { Props, TourAction } from "./act.ts";
import { level } from "./level.tsx";
import { Options } from "./options.tsx";
import type { PlayPosition } from "./positions/play.ts";
import { NewPuzzle } from "./puzzles.tsx";
import { openCount, walkOf } from "./state.ts";
import { WayOut, verdict } from "./verdict.tsx";

function status(props: Props<PlayPosition>): Status | undefined {
  const { position, words } = props;
  const { state, board, prospect, isTold, visited, numbering, base } = position;
  const own = walkOf(state).length;
  const all = openCount(board);
  if (!prospect) return undefined;
  const headline = words.tour.visited(Math.max(0, visited - 1 + base), all - 1 + base);
  if (!isTold && !position.study && visited < all) return { headline, detail: "" };
  if (prospect.status === "undecided") return { headline: words.tour.undecided, detail: words.tour.outOfBudget };
  if (prospect.status === "impossible") {
    if (prospect.obstacle.kind === "no-tour") return verdict(props);
    return { headline: words.tour.cannotFinish, detail: words.advice.obstacle(prospect.obstacle) };
  }
  const helped = numbering && own < all ? words.tour.completed(own, all - own) : undefined;
  if (visited === all) return { headline: words.tour.complete, detail: helped ?? words.tour.visitedAll(all) };
  return {
    headline,
    detail: helped ?? (visited ? words.tour.canFinish : ""),
  };
}

function prompt({
  position: { board, prospect, visited, hint, isTold, study, numbering, steps },
  words,
}: Props<PlayPosition>): string | undefined {
  if (hint) return words.tour.hint(hint);
  // In Play there is a study only of a board that has no tour.
  if (!visited || study) return words.tour.chooseStart;
  if (visited === openCount(board)) return words.tour.lookBack;
  if (!steps) return board.clues.length ? words.tour.meetClues : words.tour.firstMove;
  if (isTold && prospect?.status === "impossible") return words.tour.goBack;
  return numbering ? undefined : words.tour.chooseMove;
}

function Buttons(props: Props<PlayPosition>): JSX.Element {
  const { position, words, dispatch } = props;
  const { state, prospect, isTold, visited, numbering, board, base } = position;
  const isWhole = visited === openCount(board);
  const seemsOpen = (prospect?.status === "found" || !isTold) && visited > 0 && !isWhole && !numbering;
  // How many of the walk's squares begin a tour, if the walk as a whole does not.
  const soundCount = isTold && prospect?.status === "impossible" ? prospect.sound : 0;
  const button = (label: string, action: TourAction, className = "") => (
    <button key={label} class={className} onClick={() => dispatch(action)}>
      {label}
    </button>
  );
  return (
    <p class="row actions">
      {soundCount > 0 &&
        button(words.tour.backToSound(soundCount - 1 + base), { type: "keep", count: soundCount }, "primary")}
      {seemsOpen && button(words.page.hint, { type: "hint" })}
      {seemsOpen && !state.view.quiet && button(words.tour.finishForMe, { type: "finish" })}
      {visited > 1 && button(words.page.takeBack, { type: "take-back" })}
      {(state.play.path.length > 0 || numbering) && button(words.page.startAgain, { type: "keep", count: 1 })}
      {!isWonByUser(position) && (!state.play.path.length || isWhole) && <NewPuzzle {...props} />}
    </p>
  );
}

const isWonByUser = ({ state, board, prospect, visited }: PlayPosition): boolean =>
  visited > 1 && visited === openCount(board) && walkOf(state).length === visited && prospect?.status === "found";

export function play(props: Props<PlayPosition>): Screen {
  const { position, words } = props;
  const { state, prospect, visited, numbering, board } = position;
  if (state.play.challenge) return level(props, state.play.challenge);
  const isUnderWay = prospect?.status === "found" && visited > 0 && visited < openCount(board) && !numbering;
  return {
    status: status(props),
    verdict: isWonByUser(position) && (
      <Ending tone="won" title={words.levels.solved}>
        <NewPuzzle {...props} />
        <LevelsButton />
      </Ending>
    ),
    prompt: sentences(prompt(props), isUnderWay && board.closed && words.tour.mustClose),
    panel: (
      <>
        <WayOut {...props} />
        <Buttons {...props} />
        {!isWonByUser(position) && (
          <p>
            <LevelsButton />
          </p>
        )}
      </>
    ),
    options: <Options {...props} />,
  };
}
