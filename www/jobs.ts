// The work that the worker does. Each job takes one request, and a function that hears its progress.
import type { CaptureCase, Player, Square, TourAnswer, TourReport, Turn } from "../lib/types.ts";
import * as wasm from "../pkg/wasm.js";
import type { Capture, Tour } from "./state.ts";

type Progress = (share: number) => void;

export interface Review {
  turns: Turn[];
  /** Before each turn and after the last: for each pawn that remains, the final total if it is taken then. */
  outcomes: (number | undefined)[][];
}

export const NO_REVIEW: Review = { turns: [], outcomes: [] };

export type TourStudy = TourAnswer & {
  turns?: number;
  crossings?: number;
  /** The nearest problem that has a tour. */
  offer?: { label: string; change: Partial<Tour> };
};

export type Finish = TourAnswer & {
  /** The next square of the tour that was found. */
  next?: Square;
  /** Without a tour: how many squares of the path are known to begin one. */
  sound?: number;
};

export interface Ends {
  shading: Uint8Array;
  /** How many squares a tour was found for. */
  found: number;
  /** How many more are not ruled out. */
  open: number;
}

export type Reading = { cases: CaptureCase[] } | { tour: Tour };

export interface PastedTour extends Omit<TourReport, "path"> {
  tour: Tour;
  /** The steps up to the first fault. */
  steps: Int32Array;
  /** The number that the text gives to the first step. */
  base: number;
  /** What the text has on each square of the fault. */
  numbers?: number[];
  /** How many of its squares are known to begin a tour. */
  sound: number;
}

export interface WrongTurn {
  player: Player;
  pawn: number;
  moves: number;
}

/** What one known mistake does on a position. */
export interface Suspect {
  name: string;
  total: number;
  line: WrongTurn[];
  smaller?: { pawns: Square[]; total: number };
}

export const JOBS = {
  read: ({ text }: { text: string }): Reading => wasm.readEither(text),
  pasted: ({ text }: { text: string }, progress: Progress): PastedTour => wasm.studyPastedTour(text, progress),
  suspects: ({ capture, answer }: { capture: Capture; answer: number }): Suspect[] => wasm.suspects(capture, answer),
  review: (
    request: { capture: Capture; taken: number[]; computers: Player[]; known: Review },
    progress: Progress,
  ): Review =>
    wasm.reviewGame(request.capture, Uint32Array.from(request.taken), request.computers, request.known, progress),
  tour: (tour: Tour, progress: Progress): TourStudy => wasm.studyTour(tour, progress),
  finish: ({ tour, path }: { tour: Tour; path: Square[] }, progress: Progress): Finish =>
    wasm.finishTour(tour, path, progress),
  ends: (tour: Tour, progress: Progress): Ends => wasm.possibleEnds(tour, progress),
};

export type JobName = keyof typeof JOBS;
export type Request<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Result<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export type ToWorker = { module: ArrayBuffer } | { name: JobName; request: unknown };
export type FromWorker = { progress: number } | { result: unknown; memory: number } | { failure: string };
