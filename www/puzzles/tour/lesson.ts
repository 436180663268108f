// What is true of a tour's lesson at one moment.
import { type Picture, type Square, type TourSetup, joiningLesson, searchLesson, searchStart } from "#solvers";
import type { Foresights, Knowledge, Numbering, SearchRule } from "#solvers";
import { ORDERS } from "../../../common/leaps.ts";
import type { Lab } from "../../state/lesson.ts";
import type { Sources } from "../../state/puzzle.ts";
import { type TourState, isMovable, plain } from "./state.ts";

/** On more squares than this, the joining lesson's loops are too small to see. */
export const MAX_JOINED = 10_000;
/** No search is foretold on more. */
const MAX_MAPPED = 144;

export interface Lesson {
  picture: Picture;
  /** The tour that it ends on, where that is not a walk. */
  numbering?: Numbering | undefined;
  lab?: Lab;
}

/** Made once for each problem, as a position is worked out for every frame. */
const boards = new WeakMap<TourSetup, TourSetup>();

/** The lessons are about the board alone, and a search needs a start. */
export function lessonBoard({ problem, view }: TourState): TourSetup {
  if (view.lesson === "joining") return { ...plain(problem), clues: [] };
  if (!boards.has(problem)) boards.set(problem, { ...plain(problem), clues: [], start: searchStart(problem) });
  return boards.get(problem)!;
}

export function joining(state: TourState, problem: TourSetup, sources: Sources): Lesson | undefined {
  const stages = problem.rows * problem.cols <= MAX_JOINED ? sources.ask("joiningStages", problem) : undefined;
  // A tour of one square has no cover to record.
  if (!stages?.links.length) return undefined;
  const picture = sources.picture([state.problem, stages], () => joiningLesson({ problem, stages })!);
  return { picture, numbering: stages.numbering };
}

export function race(state: TourState, problem: TourSetup, known: Knowledge, sources: Sources): Lesson | undefined {
  const { lesson, moves = ORDERS.clockwise } = state.view;
  const foresights: Foresights | undefined = problem.start && sources.ask("foreseeRace", { problem, moves });
  if (!foresights) return undefined;
  const [rule, movable] = [lesson as SearchRule, isMovable(state)];
  const make = (): Picture => searchLesson({ search: { problem, moves }, rule, foresights, known, movable })!;
  const picture = sources.picture([problem, moves, rule, movable, foresights], make);
  const { rows, cols } = problem;
  const costs = Array.from({ length: rows * cols <= MAX_MAPPED ? rows * cols : 0 }, (_, at) => {
    const start: Square = [Math.floor(at / cols), at % cols];
    return sources.askOptional("startCosts", { problem: { ...problem, start }, moves });
  });
  return {
    picture,
    lab: { board: problem, moves, costs, obstacles: foresights[Number(rule === "fixed")]?.obstacles ?? [] },
  };
}
