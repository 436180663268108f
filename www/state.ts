// Everything that undo restores and a link holds. A state is never changed, only replaced.
import type { Player, Square } from "../lib/types.ts";

export type Puzzle = "capture" | "tour";
export type Mode = "watch" | "play" | "explain";
export type CaptureLesson = "distances" | "recursion" | "table";
export type TourLesson = "warnsdorff" | "fixed" | "joining";
export type Computer = Player | "both" | "none";

export interface Size {
  rows: number;
  cols: number;
}

export interface Capture extends Size {
  knight: Square;
  pawns: Square[];
  toMove: Player;
}

export interface Tour extends Size {
  start?: Square | undefined;
  end?: Square | undefined;
  closed: boolean;
  blocked: Square[];
  seed: number;
}

export interface State {
  puzzle: Puzzle;
  mode: Mode;
  capture: Capture;
  tour: Tour;
  /** The pawns taken in play, up to the last that a person chose. The computer's replies follow from these. */
  taken: number[];
  computer: Computer;
  /** The user's own answer to the capture game, and the one that their text gave as right. */
  answer?: number | undefined;
  expected?: number | undefined;
  /** The text of a tour to check, in place of the engine's. */
  pasted?: string | undefined;
  /** The squares played in a tour, after its start. */
  path: Square[];
  /** Whether the engine has completed that path. */
  finish: boolean;
  captureLesson: CaptureLesson;
  tourLesson: TourLesson;
  /** How many of the last turns to explain, where the whole game is too long. */
  lastTurns: number;
  /** Label each pawn with the total if it is taken now. */
  values: boolean;
  /** Colour each square by the total if the knight started there. */
  heat: boolean;
  /** Show each move's number of onward moves. */
  onward: boolean;
  /** Shade the squares on which the tour can start or end. */
  shade: boolean;
  /** Show only the board, the answer and the timeline. */
  embed: boolean;
}

export type Flag = { [Key in keyof State]-?: State[Key] extends boolean ? Key : never }[keyof State];

export const EMPTY_CAPTURE: Capture = { rows: 50, cols: 50, knight: [0, 0], pawns: [], toMove: "alice" };
export const EMPTY_TOUR: Tour = { rows: 50, cols: 50, closed: false, blocked: [], seed: 0 };

export const OPENING: State = {
  puzzle: "capture",
  mode: "watch",
  capture: {
    ...EMPTY_CAPTURE,
    knight: [26, 22],
    // prettier-ignore
    pawns: [[6, 9], [5, 31], [13, 44], [17, 18], [29, 5], [31, 38], [43, 14], [45, 43]],
  },
  tour: { ...EMPTY_TOUR, start: [0, 0] },
  taken: [],
  computer: "bob",
  path: [],
  finish: false,
  captureLesson: "distances",
  tourLesson: "warnsdorff",
  lastTurns: 4,
  values: false,
  heat: false,
  onward: false,
  shade: false,
  embed: false,
};

/** A changed problem ends the game that was played on it, and whatever was said about it. */
export function withCapture(state: State, change: Partial<Capture>): State {
  return { ...state, capture: { ...state.capture, ...change }, taken: [], answer: undefined, expected: undefined };
}

export function withTour(state: State, change: Partial<Tour>): State {
  return { ...state, tour: { ...state.tour, ...change }, path: [], finish: false, pasted: undefined };
}

export const reseeded = (state: State): State => withTour(state, { seed: state.tour.seed + 1 });

/** The squares played in a tour, with its start. */
export const walked = ({ tour, path }: State): Square[] => (tour.start ? [tour.start, ...path] : []);

export const same = (one: Square | undefined, other: Square | undefined): boolean =>
  one !== undefined && one[0] === other?.[0] && one[1] === other[1];

/** A square's place in a list, or -1. */
export const indexIn = (squares: Square[], square: Square): number => squares.findIndex((other) => same(other, square));

export const isOn = ({ rows, cols }: Size, [row, col]: Square): boolean =>
  row >= 0 && col >= 0 && row < rows && col < cols;

export const isLeap = (from: Square, to: Square): boolean => Math.abs((from[0] - to[0]) * (from[1] - to[1])) === 2;

/** The squares of a numbered board, in order. */
export function pathOf({ cols }: Size, steps: Int32Array): Square[] {
  const path: Square[] = Array.from({ length: steps.reduce((most, step) => Math.max(most, step), -1) + 1 });
  steps.forEach((step, cell) => step >= 0 && (path[step] = [Math.floor(cell / cols), cell % cols]));
  return path;
}

/** The squares that a fitted view must show. */
export function landmarks({ puzzle, capture, tour }: State): Square[] {
  if (puzzle === "capture" && capture.pawns.length) return [capture.knight, ...capture.pawns];
  const { rows, cols } = puzzle === "capture" ? capture : tour;
  return [
    [0, 0],
    [rows - 1, cols - 1],
  ];
}
