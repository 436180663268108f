// The knight's tour's state: what Undo restores and a link holds.
import { MAX_ESTIMATED_SQUARES } from "#limits";
import type { Attempt } from "#readers";
import { type Rule, type Square, type Style, type TourLook, type TourSetup, walkFault, tourRefusal } from "#page";
import { TOUR_KEYS, type TOUR_LESSONS, type Visit, shapeKey } from "../../../common/links/keys.ts";
import { MAX_BLOCKED_IN_SHAPE } from "../../../common/links/shape.ts";
import { AT_THE_END, type Moment, autoplay, resting } from "../../state/moment.ts";
import type { State } from "../../state/puzzle.ts";
import type { Message } from "../../../common/words/index.ts";

export const TOOLS = ["start", "end", "block"] as const;

/**
 * A setup with `base`, the number that its clues show for the first step: 0 or 1. Here `closed` is the user's own
 * choice, and may be false although a symmetry makes the tour closed. On a board with few tours, `nth` picks one from
 * their list, from 1, in place of the one that the seed gives.
 */
export type NumberedSetup = TourSetup & { base?: number | undefined; nth?: number | undefined };

export interface TourState extends State {
  problem: NumberedSetup;
  play: State["play"] & {
    /** The squares walked in Play, after the start. */
    path: Square[];
    /** Whether the engine has completed that walk. */
    finish: boolean;
    /** Whether the user has asked for the solution of a puzzle. */
    revealed?: boolean | undefined;
    /** A tour to check, in place of the engine's: as it was read, or as the `text` of an older link. */
    pasted?: { tour?: Attempt | undefined; text?: string | undefined; switched: boolean } | undefined;
  };
  view: State["view"] & {
    lesson: (typeof TOUR_LESSONS)[number];
    /** The order in which the searches try the leaps, if not clockwise. */
    moves?: Square[] | undefined;
    /** The rule on the board, in the lessons on cost and on the rules. */
    rule?: Rule | undefined;
    /** In the lesson on the rules: the side of its board, and the start whose walk is shown in place of the map. */
    side?: number | undefined;
    walkFrom?: Square | undefined;
    /** Whether its plot goes on to the greatest side. */
    plotsAll?: boolean | undefined;
    /** What a click on a square does. */
    tool: (typeof TOOLS)[number];
    /** Show each move's number of onward moves. */
    onward: boolean;
    /** Show how many ways to finish each move leaves. */
    ways?: boolean;
    /** Shade the squares on which the tour can start or end. */
    shade: boolean;
    /** How the tour is drawn, if the user has chosen. `lookOf` gives the default. */
    look?: TourLook | undefined;
    /** Whether the user has chosen the board's size, so that every mode must keep it. */
    sized?: boolean | undefined;
    /** Watch's board, while Explain shows a smaller one in its place. */
    parked?: TourSetup | undefined;
  };
  transient?: "hint" | undefined;
}

export const EMPTY: NumberedSetup = {
  rows: 50,
  cols: 50,
  start: undefined,
  end: undefined,
  closed: false,
  blocked: [],
  seed: 0,
  style: undefined,
  symmetry: undefined,
  clues: [],
  base: undefined,
  nth: undefined,
};
export const UNPLAYED: TourState["play"] = { path: [], finish: false };

export const OPENING: TourState = {
  problem: { ...EMPTY, start: [0, 0] },
  play: UNPLAYED,
  view: { mode: "watch", lesson: "warnsdorff", tool: "start", onward: false, shade: false },
  moments: {},
};

/** The squares walked in Play, with the start. */
export const walkOf = ({ problem, play }: TourState): Square[] => (problem.start ? [problem.start, ...play.path] : []);

/** How many squares are not blocked. It relies on `blocked` listing no square twice. */
export const openCount = ({ rows, cols, blocked }: TourSetup): number => rows * cols - blocked.length;

/** Whether the ways to finish a walk are worth counting. On a larger board without clues, that would say little. */
export const isCountable = (problem: TourSetup): boolean =>
  openCount(problem) <= MAX_ESTIMATED_SQUARES || problem.clues.length > 0;

export const baseOf = ({ clues: given, base = 0 }: NumberedSetup): number => (given.length ? base : 0);

/**
 * The style to solve with. The default is a spiral on boards large enough to show one, and small enough to be quick.
 */
export function styleOf({ rows, cols, style }: TourSetup): Style {
  return style ?? (Math.min(rows, cols) > 12 && rows * cols <= 500 * 500 ? "spiral" : "any");
}

/** The look to draw. A small board defaults to numbers, like LeetCode's answer, and so does any board with clues. */
export function lookOf({ rows, cols, clues: given }: TourSetup, { view }: TourState): TourLook {
  return view.look ?? (Math.max(rows, cols) <= 12 || given.length ? "numbers" : "line");
}

/** Whether the board is a puzzle whose solution the user has neither found nor asked for. */
export function keepsSolutionBack({ problem, play }: TourState): boolean {
  const isSolved = play.finish || play.path.length + 1 === openCount(problem);
  return problem.clues.length > 0 && !play.revealed && !isSolved;
}

export const revealed = (state: TourState): TourState =>
  state.view.mode === "watch" && keepsSolutionBack(state)
    ? { ...state, play: { ...state.play, revealed: true } }
    : state;

/** The problem without its style and symmetry, which apply only to the engine's own tour in Watch. */
export const plain = (problem: TourSetup): TourSetup => ({ ...problem, style: undefined, symmetry: undefined });

/** Whether the start and the end can be dragged. With the Block tool, a drag blocks squares instead. */
export const isMovable = ({ view }: TourState): boolean => view.tool !== "block";

/** A link lists up to this many blocked squares one by one. It holds more as a shape, which is shorter. */
const MAX_LISTED_SQUARES = 24;

const distinct = (list: Square[]): Square[] => [...new Map(list.map((it) => [String(it), it])).values()];

function visitProblem(problem: NumberedSetup, visit: Visit): NumberedSetup {
  const size = visit(TOUR_KEYS.size, { rows: problem.rows, cols: problem.cols });
  const isShape = problem.blocked.length > MAX_LISTED_SQUARES && problem.blocked.length <= MAX_BLOCKED_IN_SHAPE;
  const setup = {
    ...size,
    start: visit(TOUR_KEYS.start, problem.start),
    end: visit(TOUR_KEYS.end, problem.end),
    closed: visit(TOUR_KEYS.closed, problem.closed),
    blocked: distinct([
      ...visit(TOUR_KEYS.blocked, isShape ? [] : problem.blocked),
      ...visit(shapeKey(size), isShape ? problem.blocked : []),
    ]),
    seed: visit(TOUR_KEYS.seed, problem.seed),
    nth: visit(TOUR_KEYS.nth, problem.nth),
    style: visit(TOUR_KEYS.style, problem.style),
    clues: visit(TOUR_KEYS.clues, problem.clues),
    base: visit(TOUR_KEYS.base, problem.clues.length ? problem.base : undefined),
  };
  const symmetry = visit(TOUR_KEYS.symmetry, problem.symmetry);
  return { ...setup, symmetry: symmetry === "none" ? undefined : symmetry };
}

export function keys({ problem, play, view, moments }: TourState, visit: Visit): TourState {
  const setup = visitProblem(problem, visit);
  const path = visit(TOUR_KEYS.path, play.path);
  const finish = visit(TOUR_KEYS.finish, play.finish);
  const isRevealed = visit(TOUR_KEYS.revealed, play.revealed);
  const onward = visit(TOUR_KEYS.onward, view.onward);
  const text = visit(TOUR_KEYS.pastedText, play.pasted?.text);
  const tour = visit(TOUR_KEYS.pastedTour, play.pasted?.tour);
  const switched = visit(TOUR_KEYS.switched, play.pasted?.switched ?? false);
  const pasted = (tour ?? text) === undefined ? undefined : { tour, text, switched };
  return {
    problem: setup,
    play: { path, finish, revealed: isRevealed, pasted },
    view: {
      ...view,
      onward,
      ways: visit(TOUR_KEYS.ways, view.ways ?? false),
      lesson: visit(TOUR_KEYS.lesson, view.lesson),
      moves: visit(TOUR_KEYS.moves, view.moves),
      rule: visit(TOUR_KEYS.rule, view.rule),
      side: visit(TOUR_KEYS.side, view.side),
      walkFrom: visit(TOUR_KEYS.walkFrom, view.walkFrom),
      plotsAll: visit(TOUR_KEYS.plotsAll, view.plotsAll),
      quiet: visit(TOUR_KEYS.quiet, view.quiet),
      shade: visit(TOUR_KEYS.shade, view.shade),
      look: visit(TOUR_KEYS.look, view.look) ?? (visit(TOUR_KEYS.numbers, false) ? "numbers" : undefined),
    },
    moments,
  };
}

export function refusal(state: TourState): Message | undefined {
  const { problem, play } = state;
  const refused = tourRefusal(problem);
  if (refused) return (words) => words.library.error(refused);
  if (play.path.length && !problem.start) return (words) => words.tour.pathNeedsStart;
  const fault = walkFault({ problem, squares: walkOf(state) });
  return fault && ((words) => words.proofs.stepFault(fault));
}

export function loss({ problem, play }: TourState, after: TourState): Message | undefined {
  const source = ({ pasted }: TourState["play"]): unknown => pasted?.tour ?? pasted?.text;
  if (play.pasted && source(play) !== source(after.play)) return (words) => words.tour.pastedEnded;
  if (play.path.length && play.path !== after.play.path) return (words) => words.tour.walkEnded;
  return problem.clues.length && !after.problem.clues.length ? (words) => words.tour.puzzleEnded : undefined;
}

export function replay({ view }: TourState): { name: string; opening: Moment } {
  if (view.mode === "explain")
    return { name: `${view.lesson} ${view.rule} ${String(view.moves)}`, opening: resting(0) };
  return view.mode === "play" ? { name: "play", opening: AT_THE_END } : { name: "watch", opening: autoplay(0) };
}
