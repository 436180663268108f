// What a click or a drag does to a capture position.
import type { Square } from "../../lib/types.ts";
import { stage } from "../board/stage.ts";
import { type Capture, type State, indexIn, same, withCapture } from "../state.ts";
import { store } from "../store.ts";
import { timeline } from "../timeline.ts";
import type { Drag, Screen } from "./screen.ts";

/** The position whose knight a click has picked up. Any edit puts it down. */
let lifted: Capture | undefined;

export const LIFTED_PROMPT = "Now click the square for the knight.";

export function captureTools(state: State): Pick<Screen, "tap" | "grab"> & { holding: boolean } {
  const { capture } = state;
  const holding = lifted === capture;
  const pawnAt = (square: Square): number => indexIn(capture.pawns, square);
  const isKnight = (square: Square): boolean =>
    same(square, capture.knight) || (!timeline.playing && same(square, stage.show?.knight(timeline.step)));

  function tap(square: Square): void {
    if (holding && !same(square, capture.knight)) store.commit(withCapture(state, { knight: square }));
    else if (pawnAt(square) >= 0)
      store.commit(withCapture(state, { pawns: capture.pawns.toSpliced(pawnAt(square), 1) }));
    else if (same(square, capture.knight)) {
      lifted = holding ? undefined : capture;
      store.refresh();
      timeline.seek(0);
    } else store.commit(withCapture(state, { pawns: [...capture.pawns, square] }));
  }

  function grab(square: Square): Drag | undefined {
    const pawn = pawnAt(square);
    if (pawn >= 0) return (over) => withCapture(state, { pawns: capture.pawns.with(pawn, over) });
    return isKnight(square) ? (knight) => withCapture(state, { knight }) : undefined;
  }

  return { holding, tap, grab };
}
