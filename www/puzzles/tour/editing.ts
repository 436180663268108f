// What clicks and drags do to a tour's problem.
import { type Effect, type Grip, type Square, type TourSetup, symmetries, tourRefusal } from "#page";
import { ORDERS } from "../../../common/leaps.ts";
import { type Size, indexIn, isOn, same } from "../../../common/squares.ts";
import { isEqual, refuse, withProblem, withView } from "../../state/edit.ts";
import { LEFT_LEVEL, enterLevel, leaveLevel, levelToPlay } from "../../state/levels.ts";
import { AT_THE_END } from "../../state/moment.ts";
import type { Mode, Outcome } from "../../state/puzzle.ts";
import type { Message, Words } from "../../../common/words/index.ts";
import { LEVELS, gameOn } from "./levels.ts";
import { EMPTY, OPENING, type NumberedSetup, type TourState, UNPLAYED } from "./state.ts";

type Edited = Outcome<TourState>;

/** The board of free play, where the user has set up none. Every start on it has a tour, and a person can finish one. */
export const PLAYABLE: TourSetup = { ...EMPTY, rows: 6, cols: 6, start: [0, 0] };

/** The board that Explain opens on, which is that of the usual homework. */
const CHESSBOARD: TourSetup = { ...PLAYABLE, rows: 8, cols: 8 };

const SYMMETRY_DROPPED = { say: (words: Words) => words.tour.symmetryDropped };

/** Changes the problem, or refuses to. A change ends the walk that was made on the board, and any pasted tour. */
export function edit(state: TourState, change: Partial<NumberedSetup>): Edited {
  const problem = { ...state.problem, ...change };
  // A place in the list of tours means nothing on another problem.
  if (!isEqual(problem, state.problem)) problem.nth = undefined;
  if (!problem.clues.length) problem.base = undefined;
  if (problem.symmetry && !change.symmetry && !symmetries(problem).includes(problem.symmetry))
    return { notice: SYMMETRY_DROPPED, ...edit(state, { ...change, symmetry: undefined }) };
  const refusal = tourRefusal(problem);
  if (refusal) {
    const say: Message = (words) => words.library.refusedEdit(refusal.data) ?? words.library.error(refusal);
    // If only the chosen end is in the way, the refusal offers to free it.
    const freed = problem.end && !("end" in change) ? edit(state, { ...change, end: undefined }) : undefined;
    const helps = freed && !freed.notice?.refused;
    return refuse(state, say, helps ? { label: (words) => words.tour.freeTheEnd, outcome: freed } : undefined);
  }
  return { state: withProblem(state, problem, UNPLAYED) };
}

/** Replaces the problem with one that the solver made. Only the style and the first step's number carry over. */
export function replace(state: TourState, problem: TourSetup): Edited {
  const { style, base, symmetry } = state.problem;
  // shape-source.ts finds a board's word or picture by the identity of its `blocked` list, so an equal list is kept.
  const blocked = isEqual(problem.blocked, state.problem.blocked) ? state.problem.blocked : problem.blocked;
  const replaced = edit(state, { ...EMPTY, ...problem, blocked, style, base });
  return { notice: symmetry && !problem.symmetry ? SYMMETRY_DROPPED : undefined, ...replaced };
}

/** A symmetric tour is closed, so opening it ends the symmetry. */
export function setClosed(state: TourState, closed: boolean): Edited {
  if (closed || !state.problem.symmetry) return edit(state, { closed });
  return { notice: SYMMETRY_DROPPED, ...edit(state, { closed, symmetry: undefined }) };
}

export const withMoves = (state: TourState, moves: Square[]): TourState =>
  withView(state, { moves: isEqual(moves, ORDERS.clockwise) ? undefined : moves });

export type OtherTour = Pick<Partial<NumberedSetup>, "seed" | "style" | "nth">;

/** Shows another tour of the same problem. A walk in Play is kept, and the new line shows whole and does not replay. */
export function anotherTour(state: TourState, change: OtherTour): TourState {
  return { ...state, problem: { ...state.problem, nth: undefined, ...change }, moments: { watch: AT_THE_END } };
}

/** The squares on the straight line between two, so that a fast drag leaves no gaps. */
function stroke([fromRow, fromCol]: Square, [toRow, toCol]: Square): Square[] {
  const length = Math.max(Math.abs(toRow - fromRow), Math.abs(toCol - fromCol), 1);
  const between = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / length);
  return Array.from({ length: length + 1 }, (_, step) => [
    between(fromRow, toRow, step),
    between(fromCol, toCol, step),
  ]);
}

/** Blocks the squares of a drag, but not the start or the end. A drag that begins on a blocked square frees them. */
function paint(state: TourState, trail: Square[]): Edited {
  const { start, end } = state.problem;
  const blocked = new Map(state.problem.blocked.map((square) => [String(square), square]));
  const erasing = blocked.has(String(trail[0]));
  for (const square of trail.flatMap((to, at) => stroke(trail[at - 1] ?? to, to))) {
    if (erasing) blocked.delete(String(square));
    else if (trail.length === 1 || !(same(square, start) || same(square, end))) blocked.set(String(square), square);
  }
  return edit(state, { blocked: [...blocked.values()] });
}

export function effectOn({ problem, view }: TourState, square: Square): Effect {
  if (view.tool === "start") return "knight";
  if (view.tool === "end") return same(square, problem.end) ? "remove" : "end";
  return indexIn(problem.blocked, square) < 0 ? "block" : "remove";
}

export function place(state: TourState, square: Square): Edited {
  const { tool } = state.view;
  if (tool === "block") return paint(state, [square]);
  return edit(state, { [tool]: effectOn(state, square) === "remove" ? undefined : square });
}

export function dragOver(state: TourState, grip: Grip | undefined, trail: Square[]): Edited {
  if (!grip) return paint(state, trail);
  const to = trail.at(-1)!;
  return same(to, grip.square) ? { state } : edit(state, { [grip.piece === "end" ? "end" : "start"]: to });
}

/** A size that would cut off an end, a blocked square or a clue is refused, with an offer to crop them. */
export function resize(before: TourState, size: Size): Edited {
  const state = withView(before, { sized: true, parked: undefined });
  const { start, end, blocked } = state.problem;
  const kept = (square?: Square): Square | undefined => (square && isOn(size, square) ? square : undefined);
  const uncropped = edit(state, size);
  if (!uncropped.notice?.refused) return uncropped;
  const outcome = edit(state, {
    ...size,
    start: kept(start),
    end: kept(end),
    blocked: blocked.filter(kept),
    clues: [],
  });
  const offer = outcome.notice?.refused ? undefined : { label: (words: Words) => words.page.crop(size), outcome };
  return refuse(before, uncropped.notice.say, offer);
}

/** Whether the board is still the one that the page opens with, which is too large to play or explain. */
const isUntouched = ({ problem, play, view }: TourState): boolean =>
  !view.sized && isEqual(play, UNPLAYED) && isEqual(essentials(problem), essentials(OPENING.problem));

const swapped = (state: TourState, shown: TourSetup, parked?: TourSetup): TourState =>
  withProblem(
    withView(state, { parked }),
    { ...shown, style: state.problem.style, seed: state.problem.seed },
    UNPLAYED,
  );

/** Gives back the board that Explain has parked, unless the user has changed its small one meanwhile. */
function unparked(state: TourState): TourState {
  const { parked } = state.view;
  return parked && isEqual(essentials(state.problem), essentials(CHESSBOARD)) ? swapped(state, parked) : state;
}

/** Changes the mode. In place of the page's opening board, Play shows a level and Explain a chessboard. */
export function changeMode(before: TourState, mode: Mode, level = 1): Edited {
  if (mode === before.view.mode) return { state: before };
  const leaves = before.play.challenge !== undefined;
  const state = withView(leaves ? leaveLevel(before, OPENING, "look") : unparked(before), { mode });
  const kind = leaves ? { refit: true, notice: LEFT_LEVEL } : { incidental: true };
  const game = mode === "play" && levelToPlay(state, isUntouched(state), gameOn(LEVELS[level - 1]!, { level }));
  if (game) return enterLevel(state, game);
  if (mode !== "explain" || !isUntouched(state)) return { state, ...kind };
  const outcome = { state: withView(state, { sized: true }), incidental: true };
  const offer = { label: (words: Words) => words.tour.keepBoard(state.problem), outcome };
  const say: Message = ({ tour }) => tour.smallerBoard(CHESSBOARD);
  return { state: swapped(state, CHESSBOARD, state.problem), ...kind, notice: leaves ? LEFT_LEVEL : { say, offer } };
}

/** The parts of a problem by which to tell whether the user has changed it. A style or a seed does not count. */
function essentials({ rows, cols, start = [0, 0], end, closed, blocked, clues, symmetry }: TourSetup): unknown {
  return { rows, cols, start, end, closed, blocked, clues, symmetry };
}

/** Leaves a level for the user's own board or, if there is none, for one that a person can finish. */
export function playFreely(before: TourState): Edited {
  const state = leaveLevel(before, OPENING, "free-play");
  return { state: isUntouched(state) ? { ...state, problem: PLAYABLE } : state, refit: true };
}
