// The entry `knightwork`: all of `knightwork/solvers`, and the readers.
import * as bindings from "../pkg/readers.js";
import base64 from "../pkg/readers-base64.js";
import { inlinedModule } from "./inlined-module.js";
import type { CaptureCase, FlatReport } from "./readers-types.js";
import { type Square, type TourSetup, init as initSolvers } from "./solvers-entry.js";

// The `init` below takes the place of the solvers' own.
export * from "./solvers-entry.js";
export type { CaptureCase } from "./readers-types.js";

/** What a text's tour is, and what is wrong with it. */
export interface TourReport extends Omit<FlatReport, "path"> {
  /** The squares in order, up to the first fault. */
  path: Square[];
}

/** A path of more squares than this gets its `[row, col]` pairs on first use, as making them is slower than the check. */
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
      pairs ??= pairsOf(report.path);
      return pairs;
    },
    set path(path) {
      pairs = path;
    },
  };
}

const readers = inlinedModule(bindings, base64);

/** Loads the solvers and the readers. Await it before any other call; calling it again does no harm. */
export async function init(): Promise<void> {
  await Promise.all([initSolvers(), readers.load()]);
}

/** The capture cases in text from a problem page, a failed submission, JSON, code or standard input. */
export function readCaptureCases(text: string): CaptureCase[] {
  return readers.functions().readCaptureCases(text);
}

/** Reads a numbered board or a list of moves, and finds its first fault. Of several tours, a faulty one comes first. */
export function checkTour(text: string): TourReport {
  return withPairs(readers.functions().checkTour(text));
}

/** A report on each tour in a text, or on one board, against `problem` or else the problem that the text states. */
export function checkTours(input: string | readonly (readonly number[])[], problem?: TourSetup): TourReport[] {
  return readers.functions().checkTours(input, problem).map(withPairs);
}

/** The request in LeetCode 2664's input, or in a shape or a grid of clues drawn as text, fit to pass to `findTour`. */
export function readTourProblem(text: string): TourSetup {
  const { closed, seed, clues, ...stated } = readers.functions().readTourProblem(text);
  // Fields that hold their default are left out, or they would overwrite the caller's own in `{ seed: 7, ...problem }`.
  return { ...stated, ...(closed && { closed }), ...(seed !== 0 && { seed }), ...(clues.length > 0 && { clues }) };
}
