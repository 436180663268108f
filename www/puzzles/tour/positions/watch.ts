// The position in Watch: the engine's tour of the board, or the proof that there is none.
import { MAX_ALBUM_TOURS } from "#limits";
import type { Ends, Numbering, TourCount, TourSetup, TourStudy } from "#page";
import type { TourOffer } from "#solvers";
import { type Moment, within } from "../../../state/moment.ts";
import type { Sources } from "../../../state/puzzle.ts";
import {
  type NumberedSetup,
  type TourState,
  baseOf,
  isCountable,
  isMovable,
  keepsSolutionBack,
  lookOf,
  styleOf,
} from "../state.ts";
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
  count: TourCount | undefined;
  /** If that is only an estimate, and for a chosen start: the same for the whole board. */
  boardCount: TourCount | undefined;
  /** Where the tour stands in the list of them all, if they are few: the 17th of 304. */
  place: { nth: number; total: number } | undefined;
}

/** On a board this narrow, Rust counts the tours exactly at far greater lengths. */
const MAX_NARROW_SIDE = 5;

type Counts = Pick<WatchPosition, "count" | "boardCount" | "place">;

const NO_COUNTS: Counts = { count: undefined, boardCount: undefined, place: undefined };

function countsOf({ nth, ...problem }: NumberedSetup, sources: Sources): Counts {
  if (!isCountable(problem) && Math.min(problem.rows, problem.cols) > MAX_NARROW_SIDE) return NO_COUNTS;
  // Neither the seed nor the style changes a count, so another tour needs no new one.
  const counted: TourSetup = { ...problem, seed: 0, style: undefined };
  const count = sources.askOptional("countQuickly", counted);
  const different = count?.loops ?? count?.tours;
  const total = different?.kind === "exactly" ? Number(different.digits) : Infinity;
  const page = total <= MAX_ALBUM_TOURS ? sources.askOptional("albumPage", { problem, nth }) : undefined;
  const isFromStart = problem.start && !problem.end && !problem.clues.length && !count?.loops;
  const isVast = isFromStart && different?.kind === "about";
  const boardCount = isVast ? sources.askOptional("countQuickly", { ...counted, start: undefined }) : undefined;
  return { count, boardCount, place: page && { nth: page.nth, total } };
}

function studyOf({ nth, ...problem }: NumberedSetup, sources: Sources): TourStudy | undefined {
  const study = sources.ask("studyTour", { ...problem, style: styleOf(problem) });
  if (nth === undefined || study?.status !== "found") return study;
  return sources.ask("albumPage", { problem, nth })?.study ?? study;
}

export function watchAt(state: TourState, moment: Moment, sources: Sources): WatchPosition {
  const { problem, view } = state;
  const study = studyOf(problem, sources);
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
  const counts = isFound ? countsOf(problem, sources) : NO_COUNTS;
  const drawn = draw(state, { problem, numbering, ends, notes }, sources);
  const now = within(moment, drawn.picture.steps);
  return { kind: "watch", ...drawn, ...now, editable: true, board, study, offer, numbering, ends, ...counts };
}
