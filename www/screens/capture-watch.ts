// Edit a capture position, and watch best play.
import type { Square } from "../../lib/types.ts";
import { Show } from "../../pkg/wasm.js";
import { stage } from "../board/stage.ts";
import { NO_REVIEW, type Review } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import { type Capture, type State, same, withCapture } from "../state.ts";
import { store } from "../store.ts";
import { timeline } from "../timeline.ts";
import { NAMES, counted } from "../words.ts";
import { diagnosis } from "./diagnosis.ts";
import type { Drag, Screen, Status } from "./screen.ts";
import { stepsBefore, turnList } from "./turns.ts";

/** The position whose knight a click has picked up. Any edit puts it down. */
let lifted: Capture | undefined;

export const bestLine = (capture: Capture, ask: Ask): Review | undefined =>
  ask("review", { capture, taken: [], computers: ["alice", "bob"], known: NO_REVIEW });

export function captureStatus({ pawns, toMove }: Capture, review: Review): Status {
  const detail = `with best play, ${NAMES[toMove]} first. They take turns to send the knight to a pawn: Alice wants many moves, Bob few.`;
  return {
    headline: counted(stepsBefore(review.turns), "move"),
    detail: pawns.length ? detail : "There are no pawns yet.",
  };
}

export function watchCapture(state: State, ask: Ask): Screen {
  const { capture, values, heat } = state;
  const review = bestLine(capture, ask);
  const report = review && diagnosis(state, review.turns, ask);
  const holding = lifted === capture;
  const { list, follow } = turnList(capture, review?.turns ?? []);
  const pawnAt = (square: Square): number => capture.pawns.findIndex((pawn) => same(pawn, square));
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

  return {
    show: () =>
      Show.capture(capture, review ?? NO_REVIEW, {
        values,
        heat,
        preview: values,
        spotlight: holding ? capture.knight : undefined,
      }),
    status: review && captureStatus(capture, review),
    prompt: holding
      ? "Now click the square for the knight."
      : report
        ? ""
        : "Click a square to add or remove a pawn. Drag any piece, or click the knight and then its new square.",
    panel: [report, list],
    story: JSON.stringify([capture, !review]),
    // The overlays are about the position as it stands, so it waits to be studied.
    opening: values || heat ? "pause" : "play",
    follow,
    tap,
    grab,
  };
}
