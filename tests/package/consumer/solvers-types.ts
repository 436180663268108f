// Compiled, never run.
import { readTourProblem } from "knightwork";
import { type KnightworkError, type TourAnswer, findTour, init, maxMoves } from "knightwork/solvers";
// @ts-expect-error: the readers are in the main entry only
export { checkTour } from "knightwork/solvers";

export const loading: Promise<void> = init();
export const answer: TourAnswer = findTour(readTourProblem(""));
export const code: KnightworkError["code"] = "no-tour";

// @ts-expect-error: a square has two numbers
maxMoves(1, 1, [[0, 0, 0]]);
// @ts-expect-error: a board has two sides
findTour({ rows: 8 });
