// Compiled, never run.
import { type KnightworkError, type Square, checkTour, findTour, maxMoves, readCaptureCases } from "knightwork";
import { countTours, makePuzzle, solveCapture, tourOfKnight } from "knightwork";

export const total: number = maxMoves(1, 1, [[0, 0]] as const);
export const board: number[][] = tourOfKnight(5, 5, 0, 0);
export const routes: Square[][] = solveCapture({ knight: [0, 0], pawns: [] }).turns.map(({ path }) => path);
export const expected: number | undefined = readCaptureCases("")[0]?.expected;
export const fault: string | undefined = checkTour("").fault?.message;
export const count: number = countTours({ rows: 5, cols: 5, clues: makePuzzle({ rows: 5, cols: 5 }) }).count;

const answer = findTour({ rows: 8, cols: 8 });
export const outcome: Int32Array | string = answer.status === "found" ? answer.steps : answer.message;

// @ts-expect-error: only a tour that was found has steps
export const steps = answer.steps;
// @ts-expect-error: a square has two numbers
maxMoves(1, 1, [[0, 0, 0]]);
// @ts-expect-error: there are two players
solveCapture({ knight: [0, 0], pawns: [], toMove: "carol" });
// @ts-expect-error: there is no such code
export const code: KnightworkError["code"] = "oops";
