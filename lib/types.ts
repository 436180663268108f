/** Counted from 0, with row 0 at the top. LeetCode's (x, y) is [row, col]. */
export type Square = [row: number, col: number];

/** Alice wants the total high, and Bob wants it low. */
export type Player = "alice" | "bob";

export interface CaptureSetup {
  /** From 1 to 200. The default is 50. */
  rows?: number | undefined;
  /** From 1 to 200. The default is 50. */
  cols?: number | undefined;
  knight: Readonly<Square>;
  /** At most 24. */
  pawns: readonly Readonly<Square>[];
  /** The default is Alice. */
  toMove?: Player | undefined;
}

export interface Turn {
  player: Player;
  /** An index into the pawns. */
  pawn: number;
  /** A shortest route, with both its ends. */
  path: Square[];
}

export interface CaptureSolution {
  /** The number of knight moves with best play; 0 with no pawns. */
  total: number;
  turns: Turn[];
  /** For each pawn, the total if it is taken first. */
  totalIfTaken: number[];
}

export interface TourSetup {
  /** From 1 to 4096. */
  rows: number;
  /** From 1 to 4096. */
  cols: number;
  start?: Readonly<Square> | undefined;
  end?: Readonly<Square> | undefined;
  /** Whether the last square must be a knight move from the first. */
  closed?: boolean | undefined;
  blocked?: readonly Readonly<Square>[] | undefined;
  /** A whole number that picks among the tours. The default is 0. */
  seed?: number | undefined;
}

export type TourAnswer =
  | {
      status: "found";
      /** Each square's step from 0, row by row; -1 on a blocked square. */
      steps: Int32Array;
    }
  | {
      status: "impossible";
      /** The kind of proof. Later releases may add kinds. */
      reason: string;
      message: string;
      /** The squares that the message speaks of; at most 10,000. */
      squares: Square[];
    }
  | {
      /** Only with blocked squares, when the search runs out of budget. */
      status: "undecided";
      message: string;
    };

export type ErrorCode =
  "bad-argument" | "off-board" | "overlap" | "unreachable" | "too-large" | "no-tour" | "unreadable";

/** What every function throws on bad input. */
export interface KnightworkError extends Error {
  code: ErrorCode;
}

export interface CaptureCase {
  knight: Square;
  pawns: Square[];
  /** The number labelled Output: your answer in a failed submission, the right one on a problem page. */
  output?: number;
  /** The number that the text gives as the right answer. */
  expected?: number;
  /** Present only where the text gives it, as are `cols` and `toMove`. */
  rows?: number;
  cols?: number;
  toMove?: Player;
}

export interface TourReport {
  valid: boolean;
  rows: number;
  cols: number;
  /** Whether the tour is valid and ends a knight move from its start. */
  closed: boolean;
  /** The squares in order, up to the first fault. */
  path: Square[];
  /** Later releases may add kinds. */
  fault?: { kind: string; message: string; squares: Square[] };
}
