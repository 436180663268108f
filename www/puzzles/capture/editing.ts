// What clicks and drags do to the set-up, in Watch and Explain.
import { type CaptureSetup, type Effect, type Grip, type Square, captureRefusal } from "#page";
import { type Size, indexIn, isOn, same } from "../../../common/squares.ts";
import { refuse, withProblem, withView } from "../../state/edit.ts";
import type { Outcome, Tap } from "../../state/puzzle.ts";
import type { Message, Words } from "../../../common/words/index.ts";
import type { CaptureState } from "./state.ts";

type Edited = Outcome<CaptureState>;

/** A changed problem ends the game that was played on it, and whatever was said about it. */
export function edit(state: CaptureState, change: Partial<CaptureSetup>): Edited {
  const problem = { ...state.problem, ...change };
  const refusal = captureRefusal(problem);
  if (refusal) return refuse(state, (words) => words.library.refusedEdit(refusal.data) ?? words.library.error(refusal));
  return { state: withProblem(state, problem, { taken: [], computer: state.play.computer }) };
}

/** The heat map shows where the knight could go, so it ends when another tool is picked. */
export const withTool = (state: CaptureState, tool: CaptureState["view"]["tool"]): CaptureState =>
  withView(state, { tool, heat: state.view.heat && tool === "knight" });

/** Once the knight is placed, clicks add pawns, unless a heat map invites trying one square after another. */
export const afterKnight = (state: CaptureState): CaptureState =>
  state.view.heat && state.problem.pawns.length ? state : withTool(state, "pawn");

export function effectOn({ problem, view }: CaptureState, square: Square): Effect {
  if (view.tool === "knight") return "knight";
  if (same(square, problem.knight)) return "lift";
  return indexIn(problem.pawns, square) < 0 ? "pawn" : "remove";
}

/** Removes a pawn. A pawn's letter is its place in the list, so the notice says if the next pawn inherits it. */
export function remove(state: CaptureState, square: Square): Edited {
  const pawns = state.problem.pawns.filter((pawn) => !same(pawn, square));
  const pawn = indexIn(state.problem.pawns, square);
  const say: Message = (words) => words.capture.removed(pawn, pawn < pawns.length);
  return { ...edit(state, { pawns }), notice: { say, undoable: true, stays: false } };
}

/** Adds a pawn. If the finger `grazed` another pawn, it may have meant to remove that, which the notice offers. */
function add(state: CaptureState, square: Square, grazed: Grip | undefined): Edited {
  const { pawns } = state.problem;
  const added = edit(state, { pawns: [...pawns, square] });
  if (grazed?.piece !== "pawn") return added;
  const label: Message = (words) => words.capture.removeInstead(indexIn(pawns, grazed.square));
  const say: Message = added.notice?.say ?? ((words) => words.capture.added(pawns.length, square));
  const offer = { label, outcome: remove(state, grazed.square) };
  return { ...added, notice: { stays: added.notice !== undefined, ...added.notice, say, offer } };
}

/**
 * Refuses to remove a pawn that a finger slid onto, as the slide may have been meant as a drag. A button removes it.
 */
function confirmRemoval(state: CaptureState, square: Square): Edited {
  const pawn = indexIn(state.problem.pawns, square);
  const offer = { label: (words: Words) => words.capture.removeAfterAll(pawn), outcome: remove(state, square) };
  return refuse(state, (words) => words.capture.spared(pawn), offer);
}

export function place(state: CaptureState, { square, grazed, slid }: Tap): Edited {
  switch (effectOn(state, square)) {
    case "knight": {
      const placed = edit(state, { knight: square });
      return placed.notice?.refused ? placed : { state: afterKnight(placed.state) };
    }
    case "lift":
      return { state: withTool(state, "knight") };
    case "remove":
      return slid ? confirmRemoval(state, square) : remove(state, square);
    default:
      return add(state, square, grazed);
  }
}

/**
 * Removes the pawns. A game must have a knight, so that is only hidden, until it is placed or another tool is picked.
 */
export function clear(before: CaptureState): Edited {
  const { state } = edit(before, { pawns: [] });
  const mode = state.view.mode === "play" ? "watch" : state.view.mode;
  return { state: { ...withView(state, { tool: "knight", mode }), transient: "cleared" }, refit: true };
}

export function dragPiece(before: CaptureState, { piece, square }: Grip, to: Square): Edited {
  const { pawns } = before.problem;
  // During a replay the knight is gripped away from its start. Dropping it where it was gripped must not move the
  // start.
  if (same(to, square)) return { state: before };
  if (piece === "pawn") return edit(before, { pawns: pawns.with(indexIn(pawns, square), to) });
  return edit(afterKnight(before), { knight: to });
}

/** A size that would cut off pieces is refused, with an offer to crop them. */
export function resize(state: CaptureState, size: Size): Edited {
  const uncropped = edit(state, size);
  if (!uncropped.notice?.refused) return uncropped;
  const knight: Square = isOn(size, state.problem.knight) ? state.problem.knight : [0, 0];
  const pawns = state.problem.pawns.filter((pawn) => isOn(size, pawn) && !same(pawn, knight));
  const outcome = edit(state, { ...size, knight, pawns });
  if (outcome.notice?.refused) return uncropped;
  return refuse(state, uncropped.notice.say, { label: (words) => words.page.crop(size), outcome });
}
