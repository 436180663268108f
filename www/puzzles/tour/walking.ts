// What the user's moves do to a walk in Play. Each begins from the step on screen.
import { type Square, walkFault } from "#page";
import { indexIn, same } from "../../../common/squares.ts";
import type { Message, Words } from "../../../common/words/index.ts";
import { refuse } from "../../state/edit.ts";
import { type Moment, autoplay, resting, withMoment } from "../../state/moment.ts";
import type { Outcome } from "../../state/puzzle.ts";
import { edit } from "./editing.ts";
import type { PlayPosition } from "./positions/play.ts";
import { type TourState, walkOf } from "./state.ts";

type Walked = Outcome<TourState>;

/** The squares visited by the step on screen. */
export const walkSoFar = ({ picture, visited }: PlayPosition): Square[] => (visited ? picture.walk(visited - 1) : []);

const goTo = (state: TourState, moment: Moment): TourState => withMoment(state, "play", moment);

/** Replaces the walk, and says so if that drops moves of the user's beyond the step on screen. */
function withWalk({ state, visited }: PlayPosition, walk: Square[], finish: boolean, moment: Moment): Walked {
  const dropped = walkOf(state).length - visited;
  return {
    state: goTo({ ...state, play: { ...state.play, path: walk.slice(1), finish } }, moment),
    notice: dropped > 0 ? { say: (words) => words.tour.movesDropped(dropped), undoable: true } : undefined,
  };
}

/** Says which clue a move to this square is against, if any: the one for the next step, or else the square's own. */
function brokenClue({ board, visited, base }: PlayPosition, square: Square): Message | undefined {
  const due = board.clues.find(({ step }) => step === visited);
  if (due) return same(due.square, square) ? undefined : ({ levels }) => levels.clueIsDue(visited + base);
  const own = board.clues.find((clue) => same(clue.square, square));
  return own && (({ levels }) => levels.squareIsKept(own.step + base, visited + base));
}

/** Goes back to the step of an earlier visit. A level has no timeline to come forward on again, so it asks first. */
function revisit(position: PlayPosition, square: Square, visit: number): Walked {
  const { state, visited } = position;
  if (visit === visited - 1) return { state };
  if (!state.play.challenge) return { state: goTo(state, resting(visit)) };
  const offer = { label: ({ levels }: Words) => levels.backTo(visit + 1), outcome: keep(position, visit + 1) };
  return refuse(state, ({ proofs }) => proofs.stepFault({ kind: "visited", square }), offer);
}

/** A click on a square in Play. It makes a move, goes back to a visited square, or chooses the start. */
export function move(position: PlayPosition, square: Square): Walked {
  const { state, visited, steps, picture, study, isQuiet } = position;
  const walk = [...walkSoFar(position), square];
  const fault = visited ? walkFault({ problem: state.problem, squares: walk }) : undefined;
  if (visited && !fault && !study) {
    // Where mistakes are not told, a move against a clue would pass for a good one.
    const clash = isQuiet && brokenClue(position, square);
    if (clash) return refuse(state, clash);
    const isRetraced = visited <= steps && same(picture.knight(visited), square);
    return isRetraced
      ? { state: goTo(state, resting(visited)) }
      : withWalk(position, walk, false, autoplay(visited - 1));
  }
  const visit = indexIn(picture.walk(steps), square);
  if (visit >= 0 && visit < visited) return revisit(position, square, visit);
  // A click chooses the start before the first move, unless clues or a level have fixed it, and on a board with no tour.
  return fault && (steps || state.problem.clues.length || state.play.challenge) && !study
    ? refuse(state, (words) => words.proofs.stepFault(fault))
    : edit(state, { start: square });
}

export const hint = ({ state, visited }: PlayPosition): Walked => ({
  state: { ...goTo(state, resting(visited - 1)), transient: "hint" },
});

export const finish = (position: PlayPosition): Walked =>
  withWalk(position, walkSoFar(position), true, autoplay(position.visited - 1));

/** Keeps the first squares of the walk. */
export const keep = (position: PlayPosition, count: number): Walked =>
  withWalk(position, walkOf(position.state).slice(0, count), false, resting(Infinity));

/** Takes back the last move on screen. All the moves that the engine added count as one. */
export function takeBack(position: PlayPosition): Walked {
  return keep(position, Math.min(walkOf(position.state).length, position.visited - 1));
}
