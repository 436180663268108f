// The entry `knightwork/solvers`: the package without the readers. It may import their types, but none of their code.
import * as bindings from "../pkg/solvers.js";
import base64 from "../pkg/solvers-base64.js";
import { inlinedModule } from "./inlined-module.js";
import type { CaptureCase } from "./readers-types.js";
import type * as Solve from "./solvers-types.js";
import type {
  CaptureSolution,
  Clue,
  Count,
  ErrorCode,
  EveryStart,
  Forecast,
  Square,
  TourAnswer,
} from "./solvers-types.js";

export type { CaptureSolution, Clue, Count, ErrorCode, Player, Square } from "./solvers-types.js";
export type { EveryStart, Forecast, Rule, Style, Symmetry, TourAnswer, Turn } from "./solvers-types.js";

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** A Rust type as a function's argument: only the `Needed` fields must be given, and its lists may be read-only. */
type Argument<T, Needed extends keyof T> = { [Key in keyof Pick<T, Needed>]: Frozen<T[Key]> } & {
  [Key in keyof Omit<T, Needed>]?: Frozen<T[Key]> | undefined;
};

/** A capture game, on 50 × 50 with Alice to move unless it says otherwise. A case's name and answers are ignored. */
export type CaptureSetup = Argument<
  Solve.CaptureSetup & Pick<CaptureCase, "name" | "output" | "expected">,
  "knight" | "pawns"
>;

/** A request for a tour. */
export type TourSetup = Argument<Solve.TourSetup, "rows" | "cols">;

/** A rule that a search can be foretold for: any that is not random. */
export type SearchRule = Exclude<Solve.Rule, "random" | "warnsdorff-random">;

/** A rule on a board. `moves` holds the eight leaps as (row, col), in the order that breaks ties. */
export type RuleSetup = Argument<
  { rows: number; cols: number; rule: Solve.Rule; moves: Square[]; seed: number },
  "rows" | "cols" | "rule"
>;

/** A backtracking search. `moves` holds the eight leaps as (row, col), in the order tried. */
export type SearchSetup = Argument<
  { rows: number; cols: number; start: Square; moves: Square[]; rule: SearchRule },
  "rows" | "cols" | "start"
>;

/** What every function throws on bad input. */
export interface KnightworkError extends Error {
  code: ErrorCode;
  /** Set where `too-large` is for want of memory, and not for a limit. */
  outOfMemory?: true;
}

const solvers = inlinedModule(bindings, base64);

/** Loads the solvers. Await it before any other call; calling it again does no harm. */
export function init(): Promise<void> {
  return solvers.load();
}

/** LeetCode 3283: the total number of moves with best play on a 50 × 50 board, Alice first. */
export function maxMoves(kx: number, ky: number, positions: readonly Readonly<Square>[]): number {
  return solvers.functions().maxMoves(kx, ky, positions);
}

/** The capture game's total, a best line with its routes, and the worth of each first choice. */
export function solveCapture(setup: CaptureSetup): CaptureSolution {
  return solvers.functions().solveCapture(setup);
}

/** LeetCode 2664: an m × n board numbered by a tour from (r, c). Throws `no-tour` where there is none. */
export function tourOfKnight(m: number, n: number, r: number, c: number): number[][] {
  return solvers.functions().tourOfKnight(m, n, r, c);
}

/** A tour, or the reason why there is none. */
export function findTour(setup: TourSetup): TourAnswer {
  return solvers.functions().findTour(setup);
}

/**
 * How many numbered boards solve a problem. It stops at `atMost` or after some seconds, and is then not `exact`.
 * `digits` is the exact number wherever that is known, and otherwise there may be an `estimate`.
 */
export function countTours(setup: TourSetup, atMost?: number): Count {
  return solvers.functions().countTours(setup, atMost);
}

/**
 * Up to `atMost` different tours, each as `findTour` gives one, and always in the same order. A shorter list holds every
 * tour that there is. Throws `undecided` where the search cannot tell that, and `too-large` past 2^26 squares in all.
 */
export function listTours(setup: TourSetup, atMost = 1000): Int32Array[] {
  return solvers.functions().listTours(setup, atMost);
}

/**
 * Clues that exactly one tour of the board keeps. `seed` picks the puzzle. Throws `no-tour` where there is no tour, and
 * `undecided` where the search cannot tell.
 */
export function makePuzzle(setup: TourSetup): Clue[] {
  return solvers.functions().makePuzzle(setup);
}

/**
 * The nearest board of the same size that has a tour; unchanged if it has one. Throws `no-tour` where every square is
 * blocked, and `too-large` where a board of over 65,536 squares needs a change.
 */
export function fitShape(setup: TourSetup): TourSetup {
  return solvers.functions().fitShape(setup);
}

/** What the textbook recursion would do on a board of up to 144 squares, however long that would take. */
export function forecastSearch(search: SearchSetup): Forecast {
  return solvers.functions().forecastSearch(search);
}

/** Walks a rule from each square of a board of up to 22,500 squares, and never steps back. */
export function tryEveryStart(setup: RuleSetup): EveryStart {
  return solvers.functions().tryEveryStart(setup);
}
