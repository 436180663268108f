// Going into a level and out again. A level takes the place of the user's own board, which is kept meanwhile.
import type { Outcome, State } from "./puzzle.ts";

/** A level by its number from 1, or the challenge of a day such as "2027-01-02". */
export type Challenge = { level: number } | { day: string };

/** A problem, and what has been played on it. */
export type Game<S extends State = State> = Pick<S, "problem" | "play">;

export const idOf = (challenge: Challenge): string => ("level" in challenge ? String(challenge.level) : challenge.day);

const gameOf = <S extends State>({ problem, play }: S): Game<S> => ({ problem, play });

/** Opens a level's game in Play. */
export function enterLevel<S extends State>(state: S, level: Game<S>): Outcome<S> {
  const own = state.play.challenge ? state.view.own : gameOf(state);
  const view = { ...state.view, mode: "play", own, paused: undefined };
  return { state: { ...state, ...level, view, moments: {}, transient: undefined }, refit: true };
}

/** Puts the user's own board back, or else the one that the page opens with. The level is kept as it stands. */
export function leaveLevel<S extends State>(state: S, opening: S): S {
  const view = { ...state.view, own: undefined, paused: gameOf(state) };
  return { ...state, ...(state.view.own ?? gameOf(opening)), view, moments: {}, transient: undefined };
}

/** Whether what was played is only put aside, and so is no loss. Leaving one level for another is none either. */
export const isPutAside = (before: State, { view, play }: State): boolean =>
  [view.own?.play, view.paused?.play].includes(before.play) || Boolean(before.play.challenge && play.challenge);
