// The position in Watch after a lost level: a tour that follows the user's walk for as long as that was sound.
import type { Numbering, Square } from "#page";
import { type Moment, within } from "../../../state/moment.ts";
import type { Sources } from "../../../state/puzzle.ts";
import { type TourState, walkOf } from "../state.ts";
import { attemptOf } from "./play.ts";
import { type BasePosition, NO_SQUARES, draw } from "./shared.ts";

/** Where the tour and the user's walk part, after `sound` squares in common. */
interface Fork {
  sound: number;
  right: Square;
  fatal: Square;
}

export interface LostLevelPosition extends BasePosition {
  kind: "lost-level";
  fork: Fork | undefined;
  numbering: Numbering | undefined;
  study: undefined;
}

const marksBySquare = new WeakMap<Square, Square[]>();

/** One list for each square, since a new list in each frame would make a new picture too. */
function marksOn(square: Square): Square[] {
  if (!marksBySquare.has(square)) marksBySquare.set(square, [square]);
  return marksBySquare.get(square)!;
}

export function lostLevelAt(state: TourState, moment: Moment, sources: Sources): LostLevelPosition {
  const { problem, play } = state;
  const played = walkOf(state);
  const prospect = sources.ask("finishTour", { problem, squares: played });
  const sound = prospect?.status === "impossible" ? prospect.sound : played.length;
  const walk = played.slice(0, sound);
  const finished = prospect && sources.ask("finishTour", { problem, squares: walk });
  const { numbering, next: right } = finished?.status === "found" ? finished : {};
  const fatal = played[sound];
  const fork = right && fatal && { sound, right, fatal };

  const now = within(moment, (numbering?.length ?? sound) - 1);
  const isAtFork = now.time === sound - 1;
  const marks = isAtFork && fatal ? marksOn(fatal) : NO_SQUARES;
  const notes = { base: 1, hint: isAtFork ? right : undefined, marks };
  return {
    kind: "lost-level",
    ...draw(state, { problem, numbering, walk, notes }, sources, play.path),
    ...now,
    editable: false,
    isFixed: true,
    pace: 2,
    attempt: attemptOf(state, { isWon: false, isHelped: true }),
    fork,
    numbering,
    study: undefined,
  };
}
