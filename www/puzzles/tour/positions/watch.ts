// The position in Watch: the engine's tour of the board, or the proof that there is none.
import type { Ends, ExactCount, Numbering, TourOffer, TourStudy } from "#solvers";
import { type Moment, within } from "../../../state/moment.ts";
import type { Sources } from "../../../state/puzzle.ts";
import { type TourState, baseOf, isCountable, isMovable, keepsSolutionBack, lookOf, styleOf } from "../state.ts";
import { type BasePosition, draw, isColourProof, marksOf, offerFor } from "./shared.ts";

/** With more blocked squares than this, the board is a shape such as a word, and only its line is drawn. */
const MAX_BLOCKED_SQUARES_DRAWN = 24;

export interface WatchPosition extends BasePosition {
  kind: "watch";
  /** Whether the board has a tour. */
  study: TourStudy | undefined;
  /** If it has none, the nearest problem that has. */
  offer: TourOffer | undefined;
  /** The tour on the timeline. A puzzle has none until its solution is asked for. */
  numbering: Numbering | undefined;
  /** The squares on which a tour can start or end, if the user has asked to shade them. */
  ends: Ends | undefined;
  /** How many tours there are, if the board is small enough to count them. */
  count: ExactCount | undefined;
}

export function watchAt(state: TourState, moment: Moment, sources: Sources): WatchPosition {
  const { problem, view } = state;
  const study = sources.ask("studyTour", { ...problem, style: styleOf(problem) });
  const offer = offerFor(problem, study, sources);
  const board = problem.symmetry ? { ...problem, closed: true } : problem;
  const ends = view.shade ? sources.ask("possibleEnds", { ...board, seed: 0 }) : undefined;
  const isFound = study?.status === "found";
  const numbering = isFound && !keepsSolutionBack(state) ? study.numbering : undefined;
  const notes = {
    marks: marksOf(study),
    movable: isMovable(state),
    look: lookOf(problem, state),
    foreshadow: !problem.clues.length,
    silhouette: problem.blocked.length > MAX_BLOCKED_SQUARES_DRAWN && view.tool !== "block",
    colours: isColourProof(study),
    base: baseOf(problem),
  };
  const count = isFound && isCountable(problem) ? sources.askOptional("countQuickly", problem) : undefined;
  const drawn = draw(state, { problem, numbering, ends, notes }, sources);
  const now = within(moment, drawn.picture.steps);
  return { kind: "watch", ...drawn, ...now, editable: true, board, study, offer, numbering, ends, count };
}
