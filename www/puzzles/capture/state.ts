// The capture game's state: what Undo restores and a link holds.
import { LEETCODE_SIDE, MAX_PAWNS_EXPLAINED } from "#limits";
import { type CaptureSetup, type Player, captureRefusal } from "#page";
import {
  CAPTURE_KEYS,
  type CAPTURE_LESSONS,
  type COMPUTER_SIDES,
  type LAST_TURNS,
  type Visit,
} from "../../../common/links/keys.ts";
import { withView } from "../../state/edit.ts";
import { AT_THE_END, type Moment, autoplay, resting } from "../../state/moment.ts";
import type { Openable, State } from "../../state/puzzle.ts";
import type { Message } from "../../../common/words/index.ts";

export const TOOLS = ["knight", "pawn"] as const;

export type Computer = (typeof COMPUTER_SIDES)[number];

/** The players that the computer moves for, under each choice. */
export const COMPUTERS: Record<Computer, Player[]> = {
  bob: ["bob"],
  alice: ["alice"],
  both: ["alice", "bob"],
  none: [],
};

export interface CaptureState extends State {
  problem: CaptureSetup;
  play: State["play"] & {
    /** The pawns taken in Play, up to the last that a person chose. The computer's replies follow from these. */
    taken: number[];
    computer: Computer;
    /** The user's own answer, and the one that their text gave as right. */
    answer?: number | undefined;
    expected?: number | undefined;
    /** An answer that is no number, such as `inf`. */
    odd?: string | undefined;
    /** Whether `answer` is what a known mistake would give, and not the user's own. */
    supposed?: boolean | undefined;
    /** The mistake that a test of the program has named, or `none`. */
    mistake?: string | undefined;
  };
  view: State["view"] & {
    /** What a click places. */
    tool: (typeof TOOLS)[number];
    lesson: (typeof CAPTURE_LESSONS)[number];
    /**
     * The turn that a lesson or a lost level explains, from 1. Without it a lesson takes the whole game, or the
     * `lastTurns` of a long one.
     */
    turn?: number | undefined;
    /** Whether the lesson follows the game that was played in Play, and not the best one. */
    played?: boolean | undefined;
    /** Whether Explain has been open, so that it goes back to its last lesson and not to the first. */
    hasExplained?: boolean | undefined;
    lastTurns: (typeof LAST_TURNS)[number];
    /** Show the total that each pawn leads to. Unless the user has said, Watch does and Play does not. */
    values?: boolean | undefined;
    /** Colour each square by the total if the knight started there. Only the Knight tool has it. */
    heat: boolean;
  };
  /** In the lesson on the mask, `tapped` lists the pawns whose bits the user has flipped at this step. */
  transient?: "cleared" | "hint" | { tapped: number[] } | undefined;
}

export const EMPTY: CaptureSetup = {
  rows: LEETCODE_SIDE,
  cols: LEETCODE_SIDE,
  knight: [0, 0],
  pawns: [],
  toMove: "alice",
};

export const OPENING: CaptureState = {
  // prettier-ignore
  problem: { ...EMPTY, knight: [26, 22], pawns: [[6, 9], [5, 31], [13, 44], [17, 18], [29, 5], [31, 38], [43, 14], [45, 43]] },
  play: { taken: [], computer: "bob" },
  view: { mode: "watch", tool: "pawn", lesson: "distances", lastTurns: 4, heat: false },
  moments: {},
};

export function keys({ problem, play, view, moments }: CaptureState, visit: Visit): CaptureState {
  const state: CaptureState = {
    problem: {
      knight: visit(CAPTURE_KEYS.knight, problem.knight) ?? EMPTY.knight,
      pawns: visit(CAPTURE_KEYS.pawns, problem.pawns),
      ...visit(CAPTURE_KEYS.size, { rows: problem.rows, cols: problem.cols }),
      toMove: visit(CAPTURE_KEYS.toMove, problem.toMove),
    },
    play: {
      taken: visit(CAPTURE_KEYS.taken, play.taken),
      computer: visit(CAPTURE_KEYS.computer, play.computer),
      answer: visit(CAPTURE_KEYS.answer, play.answer),
      expected: visit(CAPTURE_KEYS.expected, play.expected),
      odd: visit(CAPTURE_KEYS.odd, play.odd),
      supposed: visit(CAPTURE_KEYS.supposed, play.supposed),
      mistake: visit(CAPTURE_KEYS.mistake, play.mistake),
    },
    view: {
      ...view,
      lesson: visit(CAPTURE_KEYS.lesson, view.lesson),
      turn: visit(CAPTURE_KEYS.turn, view.turn),
      played: visit(CAPTURE_KEYS.played, view.played),
      lastTurns: visit(CAPTURE_KEYS.lastTurns, view.lastTurns),
      values: visit(CAPTURE_KEYS.values, view.values),
      quiet: visit(CAPTURE_KEYS.quiet, view.quiet),
      heat: visit(CAPTURE_KEYS.heat, view.heat),
    },
    moments,
  };
  return state.view.heat ? withView(state, { tool: "knight" }) : state;
}

/** The turn that a lesson or a lost level explains, from 0. It is never the last turn, which has no choice. */
export function lessonTurn({ problem: { pawns }, view }: CaptureState): number {
  const usual = pawns.length > MAX_PAWNS_EXPLAINED ? pawns.length - view.lastTurns : 0;
  return Math.max(0, Math.min(view.turn === undefined ? usual : view.turn - 1, pawns.length - 2));
}

export function refusal({ problem, play: { taken } }: CaptureState): Message | undefined {
  const refused = captureRefusal(problem);
  if (refused) return (words) => words.library.error(refused);
  const stray = taken.find((pawn, turn) => !problem.pawns[pawn] || taken.indexOf(pawn) < turn);
  return stray === undefined ? undefined : (words) => words.capture.strayPawn(stray);
}

/** The answer that is being checked, in whichever form it came. */
export const answerOf = ({ play }: CaptureState): number | string | undefined =>
  play.answer ?? play.odd ?? play.expected;

export function loss(before: CaptureState, after: CaptureState): Message | undefined {
  if (before.play.taken.length && !after.play.taken.length) return (words) => words.capture.gameEnded;
  const answer = answerOf(before);
  return answer !== undefined && answerOf(after) === undefined ? (words) => words.capture.answerDropped : undefined;
}

export function replay(state: CaptureState): { name: string; opening: Moment } {
  const { view } = state;
  if (view.mode === "explain") return { name: `${view.lesson} ${lessonTurn(state)}`, opening: resting(0) };
  if (view.mode === "play") return { name: "play", opening: AT_THE_END };
  // A user who has asked for the totals or the heat map wants to study them, so the replay does not start by itself.
  return { name: "watch", opening: view.values || view.heat ? resting(0) : autoplay(0) };
}

export function open(pasted: Openable, { play, view }: CaptureState): CaptureState | undefined {
  if (pasted.kind !== "case") return undefined;
  const { output, expected, name: _, ...position } = pasted.case;
  return {
    problem: { ...EMPTY, ...position },
    play: { taken: [], computer: play.computer, answer: output, odd: pasted.oddOutput, expected },
    view: { ...view, mode: "watch", tool: "pawn", heat: false, turn: undefined },
    moments: {},
  };
}
