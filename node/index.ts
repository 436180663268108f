import loadReaders, * as readersModule from "../pkg/readers.js";
import readersBase64 from "../pkg/readers-base64.js";
import loadSolvers, * as solversModule from "../pkg/solvers.js";
import solversBase64 from "../pkg/solvers-base64.js";
import type * as Solve from "./solvers-types.js";
import type { CaptureCase, FlatReport } from "./readers-types.js";
import type { CaptureSolution, Clue, Count, ErrorCode, Forecast, Square, TourAnswer } from "./solvers-types.js";

export type { CaptureCase } from "./readers-types.js";
export type { CaptureSolution, Clue, Count, ErrorCode, Player, Square } from "./solvers-types.js";
export type { Forecast, SearchRule, Style, Symmetry, TourAnswer, Turn } from "./solvers-types.js";

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** Only the `Needed` fields must be given, and no list is changed. */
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

/** A backtracking search. `moves` holds the eight leaps as (row, col), in the order tried. */
export type SearchSetup = Argument<
  { rows: number; cols: number; start: Square; moves: Square[]; rule: Solve.SearchRule },
  "rows" | "cols" | "start"
>;

/** What every function throws on bad input. */
export interface KnightworkError extends Error {
  code: ErrorCode;
  /** Set where `too-large` is for want of memory, and not for a limit. */
  outOfMemory?: true;
}

/** What a text's tour is, and what is wrong with it. */
export interface TourReport extends Omit<FlatReport, "path"> {
  /** The squares in order, up to the first fault. */
  path: Square[];
}

/** The pairs of a longer path are made on first use, as they cost more than checking it does. */
const MAX_EAGER_PATH_LENGTH = 10_000;

function pairsOf(flat: Int32Array): Square[] {
  const path: Square[] = [];
  for (let at = 0; at < flat.length; at += 2) path.push([flat[at]!, flat[at + 1]!]);
  return path;
}

function withPairs(report: FlatReport): TourReport {
  if (report.path.length <= 2 * MAX_EAGER_PATH_LENGTH) return { ...report, path: pairsOf(report.path) };
  let pairs: Square[] | undefined;
  return {
    ...report,
    get path() {
      return (pairs ??= pairsOf(report.path));
    },
    set path(path) {
      pairs = path;
    },
  };
}

/** `Uint8Array.from` takes ten times as long. */
function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the solvers. Await it before any other call; calling it again does no harm. */
export function init(): Promise<void> {
  // The modules are inlined so that Node, browsers and every bundler load them the same way.
  loading ??= Promise.all([
    loadSolvers({ module_or_path: bytesOf(atob(solversBase64)) }),
    loadReaders({ module_or_path: bytesOf(atob(readersBase64)) }),
  ]).then(() => {
    loaded = true;
  });
  return loading;
}

function ready<Module>(module: Module): Module {
  if (!loaded) throw new Error("Knightwork is not loaded yet. Call `await init()` first.");
  return module;
}

/** LeetCode 3283: the total number of moves with best play on a 50 × 50 board, Alice first. */
export function maxMoves(kx: number, ky: number, positions: readonly Readonly<Square>[]): number {
  return ready(solversModule).maxMoves(kx, ky, positions);
}

/** The capture game's total, a best line with its routes, and the worth of each first choice. */
export function solveCapture(setup: CaptureSetup): CaptureSolution {
  return ready(solversModule).solveCapture(setup);
}

/** LeetCode 2664: an m × n board numbered by a tour from (r, c). Throws `no-tour` where there is none. */
export function tourOfKnight(m: number, n: number, r: number, c: number): number[][] {
  return ready(solversModule).tourOfKnight(m, n, r, c);
}

/** A tour, or the reason why there is none. */
export function findTour(setup: TourSetup): TourAnswer {
  return ready(solversModule).findTour(setup);
}

/** How many numbered boards solve a problem. It stops at `atMost` or after some seconds, and is then not `exact`. */
export function countTours(setup: TourSetup, atMost?: number): Count {
  return ready(solversModule).countTours(setup, atMost);
}

/**
 * Clues that exactly one tour of the board keeps. `seed` picks the puzzle. Throws `no-tour` where there is no tour, and
 * `undecided` where the search cannot tell.
 */
export function makePuzzle(setup: TourSetup): Clue[] {
  return ready(solversModule).makePuzzle(setup);
}

/**
 * The nearest board of the same size that has a tour; unchanged if it has one. Throws `no-tour` where every square is
 * blocked, and `too-large` where a board of over 65,536 squares needs a change.
 */
export function fitShape(setup: TourSetup): TourSetup {
  return ready(solversModule).fitShape(setup);
}

/** What the textbook recursion would do on a board of up to 144 squares, however long that would take. */
export function forecastSearch(search: SearchSetup): Forecast {
  return ready(solversModule).forecastSearch(search);
}

/** The capture cases in text from a problem page, a failed submission, JSON, code or standard input. */
export function readCaptureCases(text: string): CaptureCase[] {
  return ready(readersModule).readCaptureCases(text);
}

/** Reads a numbered board or a list of moves, and finds its first fault. Of several tours, a faulty one comes first. */
export function checkTour(text: string): TourReport {
  return withPairs(ready(readersModule).checkTour(text));
}

/** A report on each tour in a text, or on one board, against `problem` or else the problem that the text states. */
export function checkTours(input: string | readonly (readonly number[])[], problem?: TourSetup): TourReport[] {
  return ready(readersModule).checkTours(input, problem).map(withPairs);
}

/** The request in LeetCode 2664's input, or in a shape or a grid of clues drawn as text, fit to pass to `findTour`. */
export function readTourProblem(text: string): TourSetup {
  const { closed, seed, clues, ...stated } = ready(readersModule).readTourProblem(text);
  // A default would overwrite the caller's own in `{ seed: 7, ...problem }`.
  return { ...stated, ...(closed && { closed }), ...(seed !== 0 && { seed }), ...(clues.length > 0 && { clues }) };
}
