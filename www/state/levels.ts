// Going into a level and out again. A level takes the place of the user's own board, which is kept meanwhile.
import { isEqual } from "./edit.ts";
import type { Notice, Outcome, State } from "./puzzle.ts";

/** A level by its number from 1, or the challenge of a day such as "2027-01-02". */
export type Challenge = { level: number } | { day: string };

/** A problem, and what has been played on it. */
export type Game<S extends State = State> = Pick<S, "problem" | "play">;

/** A level that was left. Play goes back to it as long as the user's own problem is still the one `beside` it. */
export type Paused = Game & { beside?: State["problem"] };

export const idOf = (challenge: Challenge): string => ("level" in challenge ? String(challenge.level) : challenge.day);

const gameOf = <S extends State>({ problem, play }: Game<S>): Game<S> => ({ problem, play });

/** Opens a level's game in Play. */
export function enterLevel<S extends State>(state: S, level: Game<S>): Outcome<S> {
  const own = state.play.challenge ? state.view.own : gameOf(state);
  const view = { ...state.view, mode: "play", own, paused: undefined };
  return { state: { ...state, ...level, view, moments: {}, transient: undefined }, refit: true };
}

/** Puts the user's own board back, or else the one that the page opens with. The level is kept as it stands. */
export function leaveLevel<S extends State>(state: S, opening: S, purpose: "look" | "free-play"): S {
  const own = state.view.own ?? gameOf(opening);
  const paused = { ...gameOf(state), ...(purpose === "look" && { beside: own.problem }) };
  return { ...state, ...own, view: { ...state.view, own: undefined, paused }, moments: {}, transient: undefined };
}

export const LEFT_LEVEL: Pick<Notice, "say"> = { say: ({ levels }) => levels.left };

/** The level that Play opens on: the one that was left, or else the `next`. A board of the user's own comes first. */
export function levelToPlay<S extends State>(state: S, isUntouched: boolean, next: Game<S>): Game<S> | undefined {
  const { paused } = state.view;
  if (paused && (isUntouched || isEqual(paused.beside, state.problem))) return gameOf(paused as Game<S>);
  return isUntouched ? next : undefined;
}

/** Whether what was played is only put aside, and so is no loss. Leaving one level for another is none either. */
export const isPutAside = (before: State, { view, play }: State): boolean =>
  [view.own?.play, view.paused?.play].includes(before.play) || Boolean(before.play.challenge && play.challenge);
