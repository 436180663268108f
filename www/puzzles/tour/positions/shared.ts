// What the kinds of tour position have in common: the board, its picture, and what to show where it has no tour.
import { tourPicture } from "#page";
import type { Prospect, Square, TourSetup, TourStudy, TourSubject } from "#page";
import type { TourOffer } from "#solvers";
import type { Position, Sources } from "../../../state/puzzle.ts";
import { type TourState, plain } from "../state.ts";

/** One list for every position, since pictures and the camera tell a change of marks by the list's identity. */
export const NO_SQUARES: Square[] = [];

/** In every kind of position, the result of a job is `undefined` until the job has finished. */
export interface BasePosition extends Position<TourState> {
  board: TourSetup;
}

type Drawn = Pick<BasePosition, "state" | "board" | "picture" | "pieces" | "marks" | "hasFooter" | "base">;

/**
 * The fields of a position that follow from what is drawn. `subject.walk` is a new list in every frame, so a caller
 * that gives one also gives `walkKey`: a value that stays the same for as long as the walk does.
 */
export function draw(state: TourState, subject: TourSubject, sources: Sources, walkKey?: unknown): Drawn {
  const { problem, numbering, ends, notes } = subject;
  // A walk in Play need not have the symmetry that was asked of the engine's tour.
  const shown = state.view.mode === "watch" ? problem : plain(problem);
  const ingredients = [problem, numbering, walkKey, ends, ...Object.entries(notes).flat()];
  return {
    state,
    board: problem,
    picture: sources.picture(ingredients, () => tourPicture({ ...subject, problem: shown })),
    pieces: NO_SQUARES,
    marks: notes.marks ?? NO_SQUARES,
    hasFooter: true,
    base: notes.base,
  };
}

/** The squares that a proof or an obstacle is about. */
export const marksOf = (result?: TourStudy | Prospect): Square[] =>
  result?.status === "impossible" ? result.squares : NO_SQUARES;

/** Whether the proof that there is no tour counts light and dark squares, which the picture must then show. */
export const isColourProof = (study?: TourStudy): boolean =>
  study?.status === "impossible" && study.reason === "colours";

/** For a problem with no tour, the nearest problem that has one. */
export const offerFor = (problem: TourSetup, study: TourStudy | undefined, sources: Sources): TourOffer | undefined =>
  study?.status === "impossible" ? sources.ask("nearestTour", problem)?.offer : undefined;
