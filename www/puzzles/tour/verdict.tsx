// Says whether a board has a tour, and what to try if it has none.
import type { JSX } from "preact";
import type { Status } from "../../state/puzzle.ts";
import type { Props } from "./act.ts";
import type { PlayPosition } from "./positions/play.ts";
import type { WatchPosition } from "./positions/watch.ts";
import { openCount } from "./state.ts";

export function verdict({ position: { board, study }, words }: Props): Status | undefined {
  switch (study?.status) {
    case "found": {
      const detail = board.clues.length ? words.tour.numberPuzzle(board.clues.length) : words.tour.found(board);
      return { headline: words.tour.squares(openCount(board)), detail };
    }
    case "impossible":
      return { headline: words.tour.noTour(study.reason), detail: words.proofs.argument(study.argument) };
    case "undecided":
      return { headline: words.tour.undecided, detail: words.tour.outOfBudget };
    case undefined:
      return undefined;
  }
}

/** What to try where no tour was found. */
export function WayOut({
  position: { study, offer, board },
  words,
  dispatch,
}: Props<WatchPosition | PlayPosition>): JSX.Element | undefined {
  if (board.symmetry && study && study.status !== "found" && !offer)
    return (
      <p class="row actions">
        <button class="primary" onClick={() => dispatch({ type: "symmetry", symmetry: undefined })}>
          {words.tour.dropSymmetry}
        </button>
      </p>
    );
  if (study?.status === "undecided")
    return (
      <p class="row actions">
        <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.searchAgain}</button>
      </p>
    );
  return (
    offer && (
      <p class="row actions">
        {words.tour.nearest}
        <button class="primary" onClick={() => dispatch({ type: "take-offer" })}>
          {words.advice.change(offer.change)}
        </button>
      </p>
    )
  );
}
