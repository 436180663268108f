// What is true of a tour at one moment.
import { tourPicture } from "#solvers";
import type { Ends, Numbering, Square, TourNotes, TourSetup, TourStudy, TourSubject } from "#solvers";
import type { PastedTour } from "#readers";
import type { Prospect, ExactCount, TourOffer, Ways } from "#solvers";
import { type Moment, within } from "../../state/moment.ts";
import type { Position, Sources } from "../../state/puzzle.ts";
import { tally } from "../../../common/words/format.ts";
import { joining, lessonBoard, race } from "./lesson.ts";
import {
  type TourState,
  baseOf,
  isMovable,
  keepsSolutionBack,
  lookOf,
  openCount,
  plain,
  styleOf,
  walkOf,
} from "./state.ts";

/** Counts on more squares than this would say little, and slowly. */
const MAX_COUNTED = 144;
/** With more blocked squares than this, the board is a shape, which its line shows by itself. */
const MAX_OBSTACLES = 24;
const NONE: Square[] = [];

export interface TourPosition extends Position<TourState> {
  board: TourSetup;
  /** Whether the board has a tour. */
  study?: TourStudy | undefined;
  /** Where it has none, the nearest problem that has. */
  offer?: TourOffer | undefined;
  /** The whole tour that is on the timeline, if one is. */
  numbering?: Numbering | undefined;
  ends?: Ends | undefined;
  count?: ExactCount | undefined;
  pasted?: PastedTour | undefined;
  /** In Play: how many squares the knight has visited or is landing on, and whether that walk can be finished. */
  visited: number;
  prospect?: Prospect | undefined;
  hint?: Square | undefined;
}

type Drawn = Pick<
  TourPosition,
  "state" | "board" | "picture" | "pieces" | "marks" | "visited" | "editable" | "hasFooter" | "base"
>;

/** `line` says when the subject's walk is another, as that list is made afresh each time. */
function draw(state: TourState, subject: TourSubject, sources: Sources, line?: unknown): Drawn {
  const { problem, numbering, ends, notes } = subject;
  // Only the engine's own tour has the symmetry.
  const shown = state.view.mode === "watch" ? problem : plain(problem);
  const picture = sources.picture([problem, numbering, line, ends, ...Object.entries(notes).flat()], () =>
    tourPicture({ ...subject, problem: shown }),
  );
  return {
    state,
    board: problem,
    picture,
    pieces: NONE,
    marks: notes.marks ?? NONE,
    visited: 0,
    editable: false,
    hasFooter: true,
    base: notes.base,
  };
}

const marksOf = (result?: TourStudy | Prospect): Square[] => (result?.status === "impossible" ? result.squares : NONE);

const isByColours = (study?: TourStudy): boolean => study?.status === "impossible" && study.reason === "colours";

const offerFor = (problem: TourSetup, study: TourStudy | undefined, sources: Sources): TourOffer | undefined =>
  study?.status === "impossible" ? sources.ask("nearestTour", problem)?.offer : undefined;

export const isCountable = (problem: TourSetup): boolean =>
  openCount(problem) <= MAX_COUNTED || problem.clues.length > 0;

function watchAt(state: TourState, moment: Moment, sources: Sources): TourPosition {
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
    silhouette: problem.blocked.length > MAX_OBSTACLES && view.tool !== "block",
    colours: isByColours(study),
    base: baseOf(problem),
  };
  const count = isFound && isCountable(problem) ? sources.askOptional("countQuickly", problem) : undefined;
  const drawn = draw(state, { problem, numbering, ends, notes }, sources);
  return {
    ...drawn,
    ...within(moment, drawn.picture.steps),
    board,
    study,
    offer,
    numbering,
    ends,
    count,
    editable: true,
  };
}

function pastedOf({ play: { pasted } }: TourState, sources: Sources): PastedTour | undefined {
  if (!pasted) return undefined;
  const read = pasted.tour === undefined ? sources.ask("readLinkedTour", { text: pasted.text ?? "" }) : pasted;
  return read && sources.ask("studyPastedTour", { tour: read.tour ?? "", switched: pasted.switched });
}

function pastedAt(state: TourState, moment: Moment, sources: Sources): TourPosition {
  const pasted = pastedOf(state, sources);
  const read = pasted?.status === "read" ? pasted : undefined;
  const problem = read?.problem ?? state.problem;
  const notes = {
    marks: read?.fault?.squares ?? NONE,
    numbers: read?.fault?.numbers,
    base: read?.base ?? 0,
    look: lookOf(problem, state),
    foreshadow: true,
  };
  const study = read?.fault && !read.sound ? sources.ask("studyTour", plain(read.problem)) : undefined;
  const drawn = draw(state, { problem, numbering: read?.numbering, notes }, sources);
  return { ...drawn, ...within(moment, drawn.picture.steps), pasted, study, numbering: read?.numbering };
}

const prices = new WeakMap<Ways, TourNotes["prices"]>();

/** The same list for the same result, so that the picture is kept. */
function pricesOf(ways: Ways): TourNotes["prices"] {
  if (!prices.has(ways))
    prices.set(
      ways,
      ways.moves.map(([to, it]) => [to, tally(it), it.count > 0 || !it.exact]),
    );
  return prices.get(ways);
}

function playAt(state: TourState, moment: Moment, sources: Sources): TourPosition {
  const { problem, play, view, transient } = state;
  const walk = walkOf(state);
  const whole = sources.ask("finishTour", { problem, squares: walk });
  const numbering = play.finish && whole?.status === "found" ? whole.numbering : undefined;
  const now = within(moment, Math.max(0, (numbering?.length ?? walk.length) - 1));
  const visited = walk.length && Math.ceil(now.time) + 1;

  let prospect = whole;
  if (whole && visited < (numbering?.length ?? walk.length)) {
    // The beginning of a tour needs no search of its own.
    if (whole.status === "found") prospect = { ...whole, next: walk[visited] };
    else prospect = sources.ask("finishTour", { problem, squares: walk.slice(0, visited) });
  }
  const hasNoTour = prospect?.status === "impossible" && prospect.obstacle.kind === "no-tour";
  const study = hasNoTour ? sources.ask("studyTour", plain(problem)) : undefined;
  const offer = offerFor(problem, study, sources);
  const hint = transient === "hint" && prospect?.status === "found" ? prospect.next : undefined;
  const choices = !hasNoTour && !(numbering && visited >= walk.length);
  // A pasted tour and a puzzle keep their numbers. Any other walk counts its squares.
  const pasted = pastedOf(state, sources);
  const base = pasted?.status === "read" ? pasted.base : problem.clues.length ? baseOf(problem) : 1;
  const isPriced = view.ways && choices && visited > 0 && isCountable(problem);
  const ways = isPriced ? sources.askOptional("countWays", { problem, squares: walk.slice(0, visited) }) : undefined;
  const notes = {
    marks: marksOf(prospect),
    hint,
    onward: view.onward,
    choices,
    colours: isByColours(study),
    movable: true,
    base,
    ...(ways && { prices: pricesOf(ways) }),
  };
  const drawn = draw(state, { problem, numbering, walk, notes }, sources, play.path);
  const targets = drawn.picture.choices(Math.ceil(now.time));
  const pace = numbering ? Math.max(6, openCount(problem) / 15) : 5;
  return {
    ...drawn,
    ...now,
    ...(hint && { marks: [hint] }),
    study,
    offer,
    numbering,
    visited,
    prospect,
    hint,
    pace,
    targets,
  };
}

function lessonAt(state: TourState, moment: Moment, sources: Sources): TourPosition {
  const board = lessonBoard(state);
  const study = sources.ask("studyTour", board);
  const isJoining = state.view.lesson === "joining";
  const lesson = study && (isJoining ? joining(state, board, sources) : race(state, board, study.status, sources));
  if (!lesson) {
    const notes = { marks: marksOf(study), movable: isMovable(state) };
    return { ...draw(state, { problem: state.problem, notes }, sources), ...within(moment, 0), study, editable: true };
  }
  const { picture, lab, numbering } = lesson;
  const differs = board.end || board.closed || board.blocked.length ? "conditions" : undefined;
  const now = within(moment, picture.steps);
  return {
    ...now,
    state,
    board,
    picture,
    pieces: NONE,
    marks: NONE,
    visited: 0,
    editable: true,
    hasFooter: false,
    study,
    numbering: now.step === now.steps ? numbering : undefined,
    cardAt: (step) => ({ ...picture.card(step)!, ...(lab && { lab, differs }) }),
    // A long search gathers pace, so that its first moves can be followed and its end is reached.
    pace: Math.max(1, Math.min(now.steps / 40, now.time / 6)),
  };
}

export function at(state: TourState, moment: Moment, sources: Sources): TourPosition {
  const { play, view } = state;
  if (view.mode === "watch") return play.pasted ? pastedAt(state, moment, sources) : watchAt(state, moment, sources);
  return (view.mode === "play" ? playAt : lessonAt)(state, moment, sources);
}
