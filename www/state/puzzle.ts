// The contract between the page and a puzzle. The rest of the page knows a puzzle only through these types.
import type { ComponentChildren } from "preact";
import type { Pasted, TextFormat } from "#readers";
import type { CaptureSetup, Change, Effect, Grip, Picture, Square } from "#page";
import type { Size } from "../../common/squares.ts";
import type { Message, Words } from "../../common/words/index.ts";
import type { MODES, Visit } from "../../common/links/keys.ts";
import type { Job, JobGiving, JobName, Request, Result } from "../jobs/jobs.ts";
import type { LessonStep } from "./lesson.ts";
import type { Challenge, Game, Paused } from "./levels.ts";
import type { Moment, Now } from "./moment.ts";

export type Mode = (typeof MODES)[number];

/** Everything about one puzzle. A state is never changed, only replaced. */
export interface State {
  /** The board and what stands on it. */
  problem: Size;
  /** What the user has done with that problem, such as the moves made in Play. Undo restores `problem` and `play`. */
  play: { challenge?: Challenge | undefined };
  /** How the problem is shown. Undo leaves this alone, except for fields that the undone edit itself changed. */
  view: {
    mode: Mode;
    tool: string;
    /** In free play, whether the user has asked not to hear of a mistake until the game is over or the knight is stuck. */
    quiet?: boolean | undefined;
    /** During a level, the board that the user had before it. */
    own?: Game | undefined;
    /** Outside one, the level that Play goes back to. */
    paused?: Paused | undefined;
    /** The game of each level as it was left, by the level's `idOf`. */
    begun?: Record<string, Game> | undefined;
  };
  /** Where each replay stands, by the name that `Puzzle.replay` gives it. One that is absent is at its opening. */
  moments: Partial<Record<string, Moment>>;
  /** What lasts only until the next action, such as a hint. */
  transient?: unknown;
}

/**
 * Where a position gets its results. One that is not there yet is `undefined`: its job is then run, and the position is
 * worked out again.
 */
export interface Sources {
  /**
   * A job's result. A `shortcut` holds more fields for the request that save the job work and cannot change its result,
   * such as the turns already solved. The result is filed under the request without them.
   */
  ask<Name extends JobName>(
    name: Name,
    request: Request<Name>,
    shortcut?: Partial<Request<Name>>,
  ): Result<Name> | undefined;
  /** A result that the position can do without. It is fetched last, and nothing waits for it. */
  askOptional: Sources["ask"];
  /** The last result that was asked for under this name, to stand in while another is worked out. */
  latest<Name extends JobName>(name: Name): { request: Request<Name>; result: Result<Name> } | undefined;
  /** The last picture if every one of the `ingredients` is identical to the last call's, or else a new one. */
  picture<P extends Picture>(ingredients: unknown[], make: () => P): P;
}

/** What is true at the moment on screen. The picture, the words, the clicks and the exports all read this. */
export interface Position<S extends State = State> extends Now {
  state: S;
  board: Size;
  picture: Picture;
  /** The squares that "fit the pieces" must show. If there are none, it shows the whole board. */
  pieces: Square[];
  /** The knight's route in each turn, for a replay that gets a close-up where it would run too small. */
  routes?: Square[][] | undefined;
  /** The squares of a hint, a proof or a fault, which the camera brings into view. */
  marks: Square[];
  /** The number that the first step shows, if not 0. */
  base?: number | undefined;
  /** Whether a click places something. */
  editable: boolean;
  /** In a level, how the game stands. It is absent while that is not known. */
  attempt?: Attempt | undefined;
  /** Whether the board is not the user's own, so that Random and Clear do not apply. */
  isFixed?: boolean;
  /** In Play, the squares that the user can choose. A click near one counts as a click on it. */
  targets?: Square[] | undefined;
  /** Whether the picture needs its caption or its legend under it. */
  hasFooter: boolean;
  /** The steps at which the replay pauses before a turn. */
  beats?: number[] | undefined;
  /** In a lesson, what stands beside the board at any step. */
  cardAt?: (step: number) => LessonStep;
  /** Steps a second. Without it, the replay starts slowly and speeds up, as pace.ts says. */
  pace?: number | undefined;
  /** The time at which `pace` stops applying. The clock stops there for a frame, so as not to skip the next pace. */
  paceEnds?: number | undefined;
}

export interface Attempt {
  challenge: Challenge;
  /** The moves so far, each as any text that tells it from the others. */
  moves: string[];
  isWon: boolean;
  /** Whether a hint or the solution is on screen. */
  isHelped: boolean;
}

/** What every puzzle can be asked to do. An action names squares and pieces, never a point on the screen. */
export type CommonAction<Problem> =
  | ({ type: "tap" } & Tap)
  /** The trail holds the squares that the pointer has passed, the latest last. */
  | { type: "drag"; grip: Grip | undefined; trail: Square[] }
  | { type: "tool"; tool: string }
  /** Play opens on `level`, unless the user has set up a board or has a level under way. */
  | { type: "mode"; mode: Mode; level?: number }
  /** Opens a level, or a day's challenge with the result of the puzzle's `daily` job. */
  | { type: "challenge"; challenge: Challenge; problem: Problem }
  /** Leaves a level for the user's own board, and stays in Play. */
  | { type: "free-play" }
  | { type: "resize"; size: Size }
  | { type: "clear" }
  /** Takes the result of the puzzle's `random` job. */
  | { type: "random"; problem: Problem; change?: Change | undefined };

export interface Tap {
  square: Square;
  /** A piece that the finger touched, even if the middle of the finger was on another square. */
  grazed?: Grip | undefined;
  /** Whether the finger came down on another square, and slid to this one under the loupe. */
  slid?: boolean | undefined;
}

/** The piece or the choice that the user points at: on the board, or by its row in the panel. */
export interface Pointed {
  square: Square;
  by: "board" | "row";
}

/** What a paste can open: a case, a tour, a tour's problem, or a program's table of moves. */
export type Openable = Pasted | { kind: "moves"; moves: Square[] };

/** What comes of an action. */
export interface Outcome<S extends State = State> {
  state: S;
  notice?: Notice<S> | undefined;
  /** Whether the camera is to fit the board afresh, as for a new problem. */
  refit?: boolean;
  /** Whether the change is a side effect that Undo skips, such as the smaller board that Play opens on. */
  incidental?: boolean;
}

export interface Notice<S extends State = State> {
  say: Message;
  /** The action was refused, and the board is as it was. */
  refused?: boolean;
  /** Something was lost, which Undo brings back. */
  undoable?: boolean;
  /**
   * Whether the notice stays until it is dismissed. By default a refusal or one with a button does, and others fade.
   */
  stays?: boolean;
  /** Something to copy by hand. */
  text?: string;
  /** A button that does something near what was asked, such as cropping the board where resizing it was refused. */
  offer?: Offer<S> | undefined;
  /** More buttons, for other ways to take what the user did, such as another reading of a pasted text. */
  others?: Offer<S>[];
}

export interface Offer<S extends State = State> {
  label: Message;
  outcome: Outcome<S>;
}

export interface Status {
  headline: string;
  detail: string;
}

/** What a screen, and each part of one, is made from. */
export interface ScreenProps<P, A> {
  position: P;
  words: Words;
  dispatch(this: void, action: A): void;
}

export interface TimelineTurn {
  step: number;
  /** In steps. */
  length: number;
  /** The CSS class that colours the turn: "alice" or "bob". */
  side: string;
  name: string;
  description: string;
  isMistake: boolean;
}

/** What stands beside the board, from the top down. */
export interface Screen {
  /** What the puzzle is, in a sentence. */
  intro?: ComponentChildren;
  /** Absent until the answer is known. */
  status: Status | undefined;
  /** Whether the answer that the user gave is right. */
  verdict?: ComponentChildren;
  /** What happens at the present step, and why. */
  sentence?: ComponentChildren;
  panel?: ComponentChildren;
  /** One line on what to click. */
  prompt?: string | undefined;
  /**
   * The prompt in a few words, on the board itself. It shows until the first edit, and whenever the board `isEmpty`.
   */
  invitation?: { text: string; isEmpty: boolean } | undefined;
  /** Folded away under the panel. */
  options?: ComponentChildren;
  /** What the timeline is made of, where it is more than steps. */
  turns?: TimelineTurn[] | undefined;
  /** What a screen reader hears of this step, where the picture's caption does not say it. */
  narration?: string | undefined;
}

/** What Share can save as text, or why there is nothing. */
export type Writing =
  | {
      title: Message;
      /** Whether a format can be chosen. By default all can; a large tour is too long for some. */
      offers?: (format: TextFormat) => boolean;
      job: (format: TextFormat) => Job<JobGiving<string>>;
      /** A warning if LeetCode's form cannot hold the whole problem, as when Bob moves first. */
      leetCodeLoses?: Message | undefined;
      drawings?: Drawings;
    }
  | { obstacle: Message; drawings?: Drawings };

/** Jobs that give an SVG in black and white, to print or to plot. */
export type Drawings = Partial<Record<"line" | "puzzle" | "solution", () => Job<JobGiving<string>>>>;

export interface Puzzle<S extends State = State, P extends Position<S> = Position<S>, A = { type: string }> {
  /** The name in a link: `tour` in `#tour?size=8x8`. */
  name: string;
  /** The state that the page opens with. */
  opening: S;
  /** Pairs each of the puzzle's link keys with its field of the state, for both reading and writing. */
  keys(state: S, visit: Visit): S;
  /** Why the solvers would refuse a state that came from outside, if they would. */
  refusal(state: S): Message | undefined;
  /** Says what the user has lost by a change of problem, if anything, such as a game in progress. */
  loss(before: S, after: S): Message | undefined;
  /** The state that shows something pasted, if that is this puzzle's. */
  open(pasted: Openable, present: S): S | undefined;
  /** Whether a pasted program is wanted for its table of moves, and not to be tested. */
  studiesMoves?(state: S): boolean;
  /** The state with its hidden solution shown. It is used for a link that names a step of that solution. */
  revealed?(state: S): S;
  /** The problem against which to mark a pasted table of names and totals, which states no problem of its own. */
  question?(state: S): CaptureSetup | undefined;
  /** Names the replay that a state shows, and says how it opens. */
  replay(state: S): { name: string; opening: Moment };
  /** Works out the position. It is called for every frame, so anything slow must be a job. */
  at(state: S, moment: Moment, sources: Sources, pointed?: Pointed): P;
  /** What an action would do. It changes nothing, so previews call it too. */
  act(position: P, action: A | CommonAction<S["problem"]>): Outcome<S>;
  /** Whether a press here begins a drag, and not a pan. */
  grabs(position: P, grip: Grip | undefined): boolean;
  /** What a tap on a square does, if anything, unless `act` refuses it. */
  effect(position: P, square: Square): Effect | undefined;
  /** What a click can place. */
  tools: { name: S["view"]["tool"]; icon: "pawn" | "knight" | "end" | "block"; label: Message }[];
  /** The job that gives a random problem. */
  random(problem: S["problem"], seed: number): Job<JobGiving<{ problem: Size }>>;
  /** The problems of the levels, from the first. */
  levels: S["problem"][];
  /** The job that gives a day's challenge. The seed is the date's digits. */
  daily(seed: number): Job<JobGiving<Size>>;
  /** The problem alone, for an exercise sheet. The caller frees it. */
  unsolved(position: P): Picture;
  /** The task that is printed on the exercise sheet. */
  exercise(state: S, words: Words): string;
  writing(position: P): Writing;

  /** The puzzle's words for its tab, its credit and the Help dialog. */
  titles(words: Words): { title: string; source: string; help: string };
  examples: { label: Message; link: string }[];
  screen(props: ScreenProps<P, A>): Screen;
  /** What a square holds, for the keyboard's cursor. */
  describe(position: P, square: Square, words: Words): string;
}
