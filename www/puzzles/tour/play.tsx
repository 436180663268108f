// The tour's screen in Play, where the user walks by hand and hears at each step whether a tour is still possible.
import { sentences } from "../../../common/words/format.ts";
import type { Screen, Status } from "../../state/puzzle.ts";
import type { Props, TourAction } from "./act.ts";
import { Options } from "./options.tsx";
import type { PlayPosition } from "./positions/play.ts";
import { NewPuzzle } from "./puzzles.tsx";
import { openCount, walkOf } from "./state.ts";
import { WayOut, verdict } from "./verdict.tsx";

function status(props: Props<PlayPosition>): Status | undefined {
  const { position, words } = props;
  const { state, board, prospect, visited, numbering, base } = position;
  const own = walkOf(state).length;
  const all = openCount(board);
  if (!prospect) return undefined;
  if (prospect.status === "undecided") return { headline: words.tour.undecided, detail: words.tour.outOfBudget };
  if (prospect.status === "impossible") {
    if (prospect.obstacle.kind === "no-tour") return verdict(props);
    return { headline: words.tour.cannotFinish, detail: words.advice.obstacle(prospect.obstacle) };
  }
  const helped = numbering && own < all ? words.tour.completed(own, all - own) : undefined;
  if (visited === all) return { headline: words.tour.complete, detail: helped ?? words.tour.visitedAll(all) };
  return {
    headline: words.tour.visited(Math.max(0, visited - 1 + base), all - 1 + base),
    detail: helped ?? (visited ? words.tour.canFinish : ""),
  };
}

function prompt({
  position: { board, prospect, visited, hint, study, numbering, steps },
  words,
}: Props<PlayPosition>): string | undefined {
  if (hint) return words.tour.hint(hint);
  if (!visited || study) return words.tour.chooseStart;
  if (visited === openCount(board)) return words.tour.lookBack;
  if (!steps) return board.clues.length ? words.tour.meetClues : words.tour.firstMove;
  return prospect?.status === "impossible" ? words.tour.goBack : numbering ? undefined : words.tour.chooseMove;
}

export function play(props: Props<PlayPosition>): Screen {
  const { position, words, dispatch } = props;
  const { state, prospect, visited, numbering, board } = position;
  const canGoOn = prospect?.status === "found" && visited > 0 && visited < openCount(board) && !numbering;
  const sound = prospect?.status === "impossible" ? prospect.sound : 0;
  const button = (label: string, action: TourAction, name = "") => (
    <button key={label} class={name} onClick={() => dispatch(action)}>
      {label}
    </button>
  );
  return {
    status: status(props),
    prompt: sentences(prompt(props), canGoOn && board.closed && words.tour.mustClose),
    panel: (
      <>
        <WayOut {...props} />
        <p class="row actions">
          {sound > 0 &&
            button(words.tour.backToSound(sound - 1 + position.base), { type: "keep", count: sound }, "primary")}
          {canGoOn && button(words.page.hint, { type: "hint" })}
          {canGoOn && button(words.tour.finishForMe, { type: "finish" })}
          {visited > 1 && button(words.page.takeBack, { type: "take-back" })}
          {(state.play.path.length > 0 || numbering) && button(words.page.startAgain, { type: "keep", count: 1 })}
          {(!state.play.path.length || visited === openCount(board)) && <NewPuzzle {...props} />}
        </p>
      </>
    ),
    options: <Options {...props} />,
  };
}
