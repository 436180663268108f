// What the shell needs from a puzzle. Nothing else under shell/ knows one puzzle from another.
import type { ComponentChildren } from "preact";
import type { Pasted, TextFormat } from "#readers";
import type { CaptureSetup, Change, Effect, Grip, Picture, Square } from "#solvers";
import type { Size } from "../../common/squares.ts";
import type { Message, Words } from "../../common/words/index.ts";
import type { MODES, Visit } from "../../common/links/keys.ts";
import type { Job, JobGiving, JobName, Request, Result } from "../jobs/jobs.ts";
import type { LessonStep } from "./lesson.ts";
import type { Moment, Now } from "./moment.ts";

export type Mode = (typeof MODES)[number];

/** Everything about one puzzle. A state is never changed, only replaced. */
export interface State {
  /** The board and what stands on it. */
  problem: Size;
  /** What the user has done with that problem. Undo restores these two. */
  play: object;
  /** The way of looking. Undo restores only what the edit itself changed of it. */
  view: { mode: Mode; tool: string };
  /** Where each of the puzzle's replays stands, unless it is still at its opening. */
  moments: Partial<Record<string, Moment>>;
  /** What lasts only until the next action, such as a hint. */
  transient?: unknown;
}

/** What a position is worked out from. What is not there yet is `undefined`, and is fetched. */
export interface Sources {
  /** A job's result. A `shortcut` only saves work, so the result is not filed under it. */
  ask<Name extends JobName>(
    name: Name,
    request: Request<Name>,
    shortcut?: Partial<Request<Name>>,
  ): Result<Name> | undefined;
  /** A result that the position can do without. It is fetched last, and nothing waits for it. */
  askOptional: Sources["ask"];
  /** The last result that was asked for under this name, to stand in while another is worked out. */
  latest<Name extends JobName>(name: Name): { request: Request<Name>; result: Result<Name> } | undefined;
  /** The picture, made again only when one of its `ingredients` is another. */
  picture<P extends Picture>(ingredients: unknown[], make: () => P): P;
}

/** What is true at the moment on screen. The picture, the words, the clicks and the exports all read this. */
export interface Position<S extends State = State> extends Now {
  state: S;
  board: Size;
  picture: Picture;
  /** The squares that "fit the pieces" must show; none for the whole board. */
  pieces: Square[];
  /** The knight's way in each turn of a replay that may be too small to follow on the whole board. */
  routes?: Square[][] | undefined;
  /** The squares of a hint, a proof or a fault, which must be seen. */
  marks: Square[];
  /** The number that the first step shows, if not 0. */
  base?: number | undefined;
  /** Whether a click places something. */
  editable: boolean;
  /** In Play, the choices. A click near one takes it. */
  targets?: Square[] | undefined;
  /** Whether the picture needs its caption or its legend under it. */
  hasFooter: boolean;
  /** The steps at which the replay dwells. */
  beats?: number[] | undefined;
  /** In a lesson, what stands beside the board at any step. */
  cardAt?: (step: number) => LessonStep;
  /** Steps a second, where the replay is not to gather pace. */
  pace?: number | undefined;
  /** The time from which another pace holds. */
  paceEnds?: number | undefined;
}

/** What every puzzle can be asked to do. An action names squares and pieces, never a point on the screen. */
export type CommonAction<Problem> =
  | ({ type: "tap" } & Tap)
  /** The trail holds the squares that the pointer has passed, the latest last. */
  | { type: "drag"; grip: Grip | undefined; trail: Square[] }
  | { type: "tool"; tool: string }
  | { type: "mode"; mode: Mode }
  | { type: "resize"; size: Size }
  | { type: "clear" }
  /** Takes the result of the puzzle's `random` job. */
  | { type: "random"; problem: Problem; change?: Change | undefined };

export interface Tap {
  square: Square;
  /** A piece that a finger came down on, whether or not it hit that piece's small square. */
  grazed?: Grip | undefined;
  /** A finger came down elsewhere, and slid here. */
  slid?: boolean | undefined;
}

/** The piece or the choice that the user points at: on the board, or by its row in the panel. */
export interface Pointed {
  square: Square;
  by: "board" | "row";
}

/** What a paste can open: a case, a tour, a tour's problem, or a program's table of moves. */
export type Openable = Pasted | { kind: "moves"; moves: Square[] };

export interface Outcome<S extends State = State> {
  state: S;
  notice?: Notice<S> | undefined;
  /** The view is to be fitted afresh. */
  refit?: boolean;
  /** The change comes with a way of looking, so it is no edit to undo. */
  incidental?: boolean;
}

export interface Notice<S extends State = State> {
  say: Message;
  /** The action was refused, and the board is as it was. */
  refused?: boolean;
  /** Something was lost, which Undo brings back. */
  undoable?: boolean;
  /** Whether it stays until it is dismissed. Unless this says, it does if it is a refusal or has a button. */
  stays?: boolean;
  /** Something to copy by hand. */
  text?: string;
  /** A way out. */
  offer?: Offer<S> | undefined;
  /** Other ways to take what was done. */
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
  /** The class that colours it. */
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
  /** On the user's own answer. */
  verdict?: ComponentChildren;
  /** About the present step. */
  sentence?: ComponentChildren;
  panel?: ComponentChildren;
  /** One line on what to click. */
  prompt?: string | undefined;
  /** The same in a few words on the board itself, until the first edit or for as long as the board `isEmpty`. */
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
      /** Whether a format is small enough, where some may not be. */
      offers?: (format: TextFormat) => boolean;
      job: (format: TextFormat) => Job<JobGiving<string>>;
      /** What LeetCode's form would lose, if anything. */
      leetCodeLoses?: Message | undefined;
      drawings?: Drawings;
    }
  | { obstacle: Message; drawings?: Drawings };

/** Jobs that give an SVG in black and white, to print or to plot. */
export type Drawings = Partial<Record<"line" | "puzzle" | "solution", () => Job<JobGiving<string>>>>;

export interface Puzzle<S extends State = State, P extends Position<S> = Position<S>, A = { type: string }> {
  /** As links give it. */
  name: string;
  opening: S;
  /** Pairs each of the puzzle's link keys with its field of the state, for both reading and writing. */
  keys(state: S, visit: Visit): S;
  /** Why the solvers would refuse a state that came from outside, if they would. */
  refusal(state: S): Message | undefined;
  /** What of the user's play is gone, now that the problem is another. */
  loss(before: S, after: S): Message | undefined;
  /** The state that shows something pasted, if that is this puzzle's. */
  open(pasted: Openable, present: S): S | undefined;
  /** The state with the solution that it keeps back shown. A link that rests on a step of it asks for that. */
  revealed?(state: S): S;
  /** What a pasted table of names and totals may be the answers to. */
  question?(state: S): CaptureSetup | undefined;
  /** Names the replay that a state shows, and says how it opens. */
  replay(state: S): { name: string; opening: Moment };
  at(state: S, moment: Moment, sources: Sources, pointed?: Pointed): P;
  /** Pure: it sees only the position, and changes nothing. */
  act(position: P, action: A | CommonAction<S["problem"]>): Outcome<S>;
  /** Whether a press here begins a drag, and not a pan. */
  grabs(position: P, grip: Grip | undefined): boolean;
  /** What a tap on a square does, if anything, unless `act` refuses it. */
  effect(position: P, square: Square): Effect | undefined;
  /** What a click can place. */
  tools: { name: S["view"]["tool"]; icon: "pawn" | "knight" | "end" | "block"; label: Message }[];
  /** The job that gives a random problem. */
  random(problem: S["problem"], seed: number): Job<JobGiving<{ problem: Size }>>;
  /** The problem alone, for an exercise sheet. The caller frees it. */
  unsolved(position: P): Picture;
  /** That sheet's task. */
  exercise(state: S, words: Words): string;
  writing(position: P): Writing;

  /** Its part of the catalogue that the shell shows. */
  titles(words: Words): { title: string; source: string; help: string };
  examples: { label: Message; link: string }[];
  screen(props: ScreenProps<P, A>): Screen;
  /** What a square holds, for the keyboard's cursor. */
  describe(position: P, square: Square, words: Words): string;
}
