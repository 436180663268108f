// What the puzzles' actions have in common.
import type { Message } from "../../common/words/index.ts";
import type { Notice, Outcome, State } from "./puzzle.ts";

export const isEqual = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const withView = <S extends State>(state: S, change: Partial<S["view"]>): S => ({
  ...state,
  view: { ...state.view, ...change },
});

/** Leaves the state as it is and says why. The `offer` is a button that does something near what was asked. */
export const refuse = <S extends State>(state: S, say: Message, offer?: Notice<S>["offer"]): Outcome<S> => ({
  state,
  notice: { say, refused: true, offer },
});

/** Puts another problem on the board, with `play` in place of what was played. An equal problem changes nothing. */
export const withProblem = <S extends State>(state: S, problem: S["problem"], play: S["play"]): S =>
  isEqual(problem, state.problem) ? state : { ...state, problem, play, moments: {} };
