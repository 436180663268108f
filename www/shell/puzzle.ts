// What the shell needs from a puzzle. Nothing else under shell/ knows one puzzle from another.
import type { ComponentChildren } from "preact";
import type { Hit, Picture, Square } from "#core";
import type { Card, TextFormat } from "#extras";
import type { Size } from "../board/squares.ts";
import type { Saying, Words } from "../words/index.ts";
import type { Visit } from "./link-formats.ts";
import type { Job, JobGiving, JobName, Request, Result } from "./jobs.ts";
import type { Extras } from "./modules.ts";
import type { Moment, Now } from "./moment.ts";

export const MODES = ["watch", "play", "explain"] as const;
export type Mode = (typeof MODES)[number];

/** Everything about one puzzle. A state is never changed, only replaced. */
export interface State {
  /** The board and what stands on it. */
  problem: Size;
  /** What the user has done with that problem. Undo restores these two. */
  play: object;
  /** The way of looking, which undo leaves alone. */
  view: { mode: Mode };
  /** Where each of the puzzle's replays stands, unless it is still at its opening. */
  moments: Partial<Record<string, Moment>>;
  /** What lasts only until the next action, such as a lifted piece or a hint. */
  fleeting?: unknown;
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
  hope<Name extends JobName>(name: Name, request: Request<Name>): Result<Name> | undefined;
  /** The last result that a job of this name gave, to stand in while another is worked out. */
  latest<Name extends JobName>(name: Name): { request: Request<Name>; result: Result<Name> } | undefined;
  /** The module that the first screen does without. */
  extras(): Extras | undefined;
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
  /** The squares of a hint, a proof or a fault, which must be seen. */
  marks: Square[];
  /** In a lesson, what stands beside the board at any step. */
  cardAt?: (step: number) => Card;
  /** Steps a second, where the replay is not to gather pace. */
  pace?: number | undefined;
}

/** What every puzzle can be asked to do. An action names what was hit, never a point on the screen. */
export type CommonAction<Problem> =
  | { type: "tap"; hit: Hit }
  /** The trail holds the squares that the pointer has passed, the latest last. */
  | { type: "drag"; hit: Hit; trail: Square[] }
  | { type: "mode"; mode: Mode }
  | { type: "resize"; size: Size }
  | { type: "clear" }
  /** Puts a whole new problem on the board. */
  | { type: "open"; problem: Problem };

export interface Outcome<S extends State = State> {
  state: S;
  notice?: Notice<S> | undefined;
  /** The view is to be fitted afresh. */
  refit?: boolean;
  /** The change comes with a way of looking, so it is no edit to undo. */
  incidental?: boolean;
}

export interface Notice<S extends State = State> {
  say: Saying;
  /** The action was refused, and the board is as it was. */
  refused?: boolean;
  /** Something was lost, which Undo brings back. */
  undoable?: boolean;
  /** Something to copy by hand. */
  text?: string;
  /** A way out. */
  offer?: Offer<S> | undefined;
  /** Other ways to take what was done. */
  others?: Offer<S>[];
}

export interface Offer<S extends State = State> {
  label: Saying;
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

/** What stands beside the board, from the top down. */
export interface Screen {
  /** What the puzzle is, in a sentence. */
  intro?: string | undefined;
  /** Absent until the answer is known. */
  status: Status | undefined;
  /** One line on what to click. */
  prompt?: string | undefined;
  panel?: ComponentChildren;
  /** Folded away under the panel. */
  options?: ComponentChildren;
  /** What a screen reader hears of this step, where the picture's caption does not say it. */
  narration?: string | undefined;
}

/** What Export can save as text, or why there is nothing. */
export type Writing =
  | {
      title: Saying;
      /** Whether a format is small enough, where some may not be. */
      offers?: (format: TextFormat) => boolean;
      job: (format: TextFormat) => Job<JobGiving<string>>;
      /** Why LeetCode would take the text differently. */
      caveat?: Saying | undefined;
      drawings?: Drawings;
    }
  | { obstacle: Saying; drawings?: Drawings };

/** Jobs that give an SVG in black and white, to print or to plot. */
export type Drawings = Partial<Record<"line" | "puzzle" | "solution", () => Job<JobGiving<string>>>>;

export interface Puzzle<S extends State = State, P extends Position<S> = Position<S>, A = { type: string }> {
  /** As links give it. */
  name: string;
  opening: S;
  /** Lists each link key once, for both reading and writing. */
  keys(state: S, visit: Visit): S;
  /** Why the solvers would refuse a state that came from outside, if they would. */
  refusal(state: S): Saying | undefined;
  /** What of the user's play is gone, now that the problem is another. */
  loss(before: S, after: S): Saying | undefined;
  /** Names the replay that a state shows, and says how it opens. */
  replay(state: S): { name: string; opening: Moment };
  at(state: S, moment: Moment, sources: Sources): P;
  /** Pure: it sees only the position, and changes nothing. */
  act(position: P, action: A | CommonAction<S["problem"]>): Outcome<S>;
  /** Whether a press here begins a drag, and not a pan. */
  grabs(position: P, hit: Hit): boolean;
  /** The job that gives a random problem. */
  random(problem: S["problem"], seed: number): Job<JobGiving<Size>>;
  /** The problem alone, for an exercise sheet. The caller frees it. */
  unsolved(position: P): Picture;
  /** That sheet's task. */
  exercise(state: S, words: Words): string;
  writing(position: P): Writing;

  /** Its part of the catalogue that the shell shows. */
  titles(words: Words): { title: string; help: string };
  examples: { label: Saying; link: string }[];
  screen(props: ScreenProps<P, A>): Screen;
  /** What a square holds, for the keyboard's cursor. */
  describe(position: P, hit: Hit, words: Words): string;
}
