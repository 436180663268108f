// What clicks and drags do to the pieces, in Watch and Explain.
import { type CaptureProblem, type Hit, type Square, captureRefusal } from "#core";
import { type Size, indexIn, isOn, same } from "../../board/squares.ts";
import { refuse, withProblem } from "../../shell/edit.ts";
import { paused, withMoment } from "../../shell/moment.ts";
import type { Outcome } from "../../shell/puzzle.ts";
import type { CapturePosition } from "./position.ts";
import { type CaptureState, replay } from "./state.ts";

type Edited = Outcome<CaptureState>;

/** A changed problem ends the game that was played on it, and whatever was said about it. */
export function edit(state: CaptureState, change: Partial<CaptureProblem>): Edited {
  const problem = { ...state.problem, ...change };
  const refusal = captureRefusal(problem);
  if (refusal) return refuse(state, (words) => words.library.refusedEdit(refusal.data) ?? words.library.error(refusal));
  return { state: withProblem(state, problem, { taken: [], computer: state.play.computer }) };
}

const isKnight = ({ piece }: Hit): boolean => piece === "knight" || piece === "start";

export function tapPiece(position: CapturePosition, hit: Hit): Edited {
  const { state } = position;
  const { pawns } = state.problem;
  if (isKnight(hit)) {
    const held = withMoment(state, replay(state).name, paused(position));
    return { state: { ...held, fleeting: state.fleeting === "lifted" ? undefined : "lifted" } };
  }
  if (state.fleeting === "lifted") return edit(state, { knight: hit.square });
  return edit(state, { pawns: hit.piece ? pawns.filter((pawn) => !same(pawn, hit.square)) : [...pawns, hit.square] });
}

export function dragPiece({ state }: CapturePosition, hit: Hit, to: Square): Edited {
  const { pawns } = state.problem;
  // Mid-replay the knight is not on its start, and putting it back where it was seen is no edit either.
  if (same(to, hit.square)) return { state };
  return edit(state, isKnight(hit) ? { knight: to } : { pawns: pawns.with(indexIn(pawns, hit.square), to) });
}

export function resize(state: CaptureState, size: Size): Edited {
  const whole = edit(state, size);
  if (!whole.notice?.refused) return whole;
  const knight: Square = isOn(size, state.problem.knight) ? state.problem.knight : [0, 0];
  const pawns = state.problem.pawns.filter((pawn) => isOn(size, pawn) && !same(pawn, knight));
  const outcome = edit(state, { ...size, knight, pawns });
  if (outcome.notice?.refused) return whole;
  return refuse(state, whole.notice.say, { label: (words) => words.page.crop(size), outcome });
}
