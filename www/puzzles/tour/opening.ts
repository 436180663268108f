// What comes to the tour from outside its board: a paste, or a drawn shape.
import type { Square, TourSetup } from "#page";
import type { FittedShape } from "#solvers";
import { type Size, indexIn, isOn, same } from "../../../common/squares.ts";
import { sentences } from "../../../common/words/format.ts";
import type { Message } from "../../../common/words/index.ts";
import { withView } from "../../state/edit.ts";
import { AT_THE_END } from "../../state/moment.ts";
import type { Openable, Outcome } from "../../state/puzzle.ts";
import { changeMode, withMoves } from "./editing.ts";
import { EMPTY, OPENING, type TourState, UNPLAYED } from "./state.ts";

export function open(pasted: Openable, state: TourState): TourState | undefined {
  if (pasted.kind === "case") return undefined;
  if (pasted.kind === "moves") {
    const ordered = withMoves(changeMode(state, "explain").state, pasted.moves);
    // The lesson on the rules uses the order too. From anywhere else, the question is what that search costs.
    const isComparing = state.view.mode === "explain" && state.view.lesson === "rules";
    return isComparing ? ordered : withView(ordered, { lesson: "cost", rule: undefined });
  }
  const isTour = pasted.kind === "tour";
  const base = pasted.kind === "problem" ? pasted.signs?.base : undefined;
  return {
    problem: { ...EMPTY, ...pasted.problem, style: state.problem.style, base },
    play: { ...UNPLAYED, pasted: isTour ? { tour: pasted.tour, switched: false } : undefined },
    view: { ...state.view, mode: "watch", shade: false },
    // A wrong tour is there to be compared with its text.
    moments: isTour && pasted.fault ? { watch: AT_THE_END } : {},
  };
}

/** The start that the user chose. The corner that the page opens with does not count. */
const chosenStart = ({ start }: TourSetup): Square | undefined =>
  same(start, OPENING.problem.start) ? undefined : start;

/**
 * The problem to fit to a drawn shape. It keeps the user's choices, except a start or an end that is not on the shape.
 */
export function onDrawing(problem: TourSetup, drawing: Size & { blocked: Square[] }): TourSetup {
  const kept = (square?: Square): Square | undefined =>
    square && isOn(drawing, square) && indexIn(drawing.blocked, square) < 0 ? square : undefined;
  const { closed, style, seed, end } = problem;
  return { ...EMPTY, ...drawing, closed, style, seed, start: kept(chosenStart(problem)), end: kept(end) };
}

/** Shows a shape that the solver has fitted, and says what had to change for it to have a tour. */
export function withShape(before: TourState, { problem: fitted, changed }: FittedShape): Outcome<TourState> {
  const { style, symmetry, end } = before.problem;
  const problem = { ...EMPTY, ...fitted, style };
  const losesEnd = (chosenStart(before.problem) && !problem.start) || (end && !problem.end);
  const say: Message = ({ tour }) =>
    sentences(tour.fitted(changed), losesEnd && tour.endsFreed, symmetry && tour.symmetryDropped);
  const { view } = withView(before, { mode: "watch", sized: true });
  const state = { problem, play: UNPLAYED, view, moments: { watch: AT_THE_END } };
  return { state, refit: true, notice: { say, undoable: Boolean(losesEnd ?? symmetry) } };
}
