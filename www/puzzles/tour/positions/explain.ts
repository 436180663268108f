// The position in Explain: a step of one search, of the race between two, or of the joining of loops.
import { MAX_FORECAST_AREA } from "#limits";
import { type Picture, type Square, type TourSetup, joiningLesson, searchLesson, searchStart } from "#page";
import type { Knowledge, Numbering, Rule, TourStudy } from "#page";
import { ORDERS } from "../../../../common/leaps.ts";
import { type LessonStep, RACERS, type Race, type Racer } from "../../../state/lesson.ts";
import { type Moment, within } from "../../../state/moment.ts";
import type { Sources } from "../../../state/puzzle.ts";
import { type TourState, isMovable, plain } from "../state.ts";
import { type BasePosition, NO_SQUARES, draw, marksOf } from "./shared.ts";

/** On more squares than this, the joining lesson's loops are too small to see. */
export const MAX_JOINING_AREA = 10_000;

export interface ExplainPosition extends BasePosition {
  kind: "explain";
  /** Whether the lesson's board has a tour. */
  study: TourStudy | undefined;
  /** The finished tour, at the last step of the joining lesson. */
  numbering: Numbering | undefined;
}

interface Lesson {
  picture: Picture;
  /** The tour that the joining lesson ends on. */
  numbering?: Numbering | undefined;
  /** What its cards show besides their own. */
  extras?: Pick<LessonStep, "moves" | "race" | "differs">;
}

/** A position is worked out for every frame, and a new board each time would make a new picture each time. */
const raceBoards = new WeakMap<TourSetup, TourSetup>();

/** The problem as a lesson takes it: with no style, symmetry or clues and, for a search, with a start. */
function lessonBoard({ problem, view }: TourState): TourSetup {
  if (view.lesson === "joining") return { ...plain(problem), clues: [] };
  const board = raceBoards.get(problem) ?? { ...plain(problem), clues: [], start: searchStart(problem) };
  raceBoards.set(problem, board);
  return board;
}

function joining(state: TourState, problem: TourSetup, sources: Sources): Lesson | undefined {
  const stages = problem.rows * problem.cols <= MAX_JOINING_AREA ? sources.ask("joiningStages", problem) : undefined;
  // A tour of one square has no cover to record.
  if (!stages?.links.length) return undefined;
  const picture = sources.picture([state.problem, stages], () => joiningLesson({ problem, stages })!);
  return { picture, numbering: stages.numbering };
}

/** The cost of a search from each start, as far as it is known yet. */
function costsOf(problem: TourSetup, moves: Square[], rule: Racer, sources: Sources): Race["costs"][Racer] {
  const { rows, cols } = problem;
  return Array.from({ length: rows * cols <= MAX_FORECAST_AREA ? rows * cols : 0 }, (_, cell) => {
    const start: Square = [Math.floor(cell / cols), cell % cols];
    return sources.askOptional("startCost", { problem: { ...problem, start }, moves, rule });
  });
}

/** One search beside its code or, in the lesson on cost, two in a race. */
function search(state: TourState, problem: TourSetup, known: Knowledge, sources: Sources): Lesson | undefined {
  const { lesson, moves = ORDERS.clockwise } = state.view;
  if (!problem.start) return undefined;
  const isRace = lesson === "cost";
  const followed: Racer = state.view.rule === "warnsdorff" ? "warnsdorff" : "fixed";
  const rule = isRace ? followed : (lesson as Rule);
  const rules = isRace ? RACERS : [rule];
  const searches = rules.flatMap((it) => sources.ask("foreseeSearch", { problem, moves, rule: it }) ?? []);
  if (searches.length < rules.length) return undefined;
  const movable = isMovable(state);
  const make = (): Picture => searchLesson({ search: { problem, moves, rule }, searches, known, movable })!;
  const picture = sources.picture([problem, moves, rule, movable, ...searches], make);
  if (!isRace) {
    const differs = problem.end || problem.closed || problem.blocked.length ? "conditions" : undefined;
    return { picture, extras: { moves, differs } };
  }
  const obstacles = searches.find((it) => it.rule === rule)!.foresight?.obstacles ?? [];
  const costs = {
    fixed: costsOf(problem, moves, "fixed", sources),
    warnsdorff: costsOf(problem, moves, "warnsdorff", sources),
  };
  return { picture, extras: { moves, race: { board: problem, followed, obstacles, costs } } };
}

export function explainAt(state: TourState, moment: Moment, sources: Sources): ExplainPosition {
  const board = lessonBoard(state);
  const study = sources.ask("studyTour", board);
  const isJoining = state.view.lesson === "joining";
  const lesson = study && (isJoining ? joining(state, board, sources) : search(state, board, study.status, sources));
  if (!lesson) {
    const notes = { marks: marksOf(study), movable: isMovable(state) };
    const drawn = draw(state, { problem: state.problem, notes }, sources);
    return { kind: "explain", ...drawn, ...within(moment, 0), editable: true, study, numbering: undefined };
  }
  const { picture, extras, numbering } = lesson;
  const now = within(moment, picture.steps);
  return {
    kind: "explain",
    ...now,
    state,
    board,
    picture,
    pieces: NO_SQUARES,
    marks: NO_SQUARES,
    editable: true,
    hasFooter: false,
    study,
    numbering: now.step === now.steps ? numbering : undefined,
    cardAt: (step) => ({ ...picture.card(step)!, ...extras, isFirst: step === 0 }),
    // A long search gathers pace, so that its first moves can be followed and its end is reached.
    pace: Math.max(1, Math.min(now.steps / 40, now.time / 6)),
  };
}
