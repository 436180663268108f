// Going into a level and out again. A level takes the place of the user's own board, which is kept meanwhile.
import { isEqual } from "./edit.ts";
import type { Notice, Outcome, State } from "./puzzle.ts";

/** A level by its number from 1, or the challenge of a day such as "2027-01-02". */
export type Challenge = { level: number } | { day: string };

/** A problem, and what has been played on it. */
export type Game<S extends State = State> = Pick<S, "problem" | "play">;

/** The level that was left last. Play goes back to it as long as the user's own problem is still the one `beside` it. */
export interface Paused {
  id: string;
  beside?: State["problem"];
}

export const idOf = (challenge: Challenge): string => ("level" in challenge ? String(challenge.level) : challenge.day);

/** A level in Play has no timeline. In Watch, where a lost one is explained, it has. */
export const hasTimeline = ({ play, view }: State): boolean => !play.challenge || view.mode !== "play";

const gameOf = <S extends State>({ problem, play }: Game<S>): Game<S> => ({ problem, play });

/** The levels that have been begun, with the one on screen as it stands. */
function begunLevels(state: State): State["view"]["begun"] {
  const { challenge } = state.play;
  return challenge ? { ...state.view.begun, [idOf(challenge)]: gameOf(state) } : state.view.begun;
}

/** The game of a level that was begun and is not over, or else the `fresh` one. */
export function resumed<S extends State>(state: S, fresh: Game<S>, isOver: (game: Game<S>) => boolean): Game<S> {
  const game = begunLevels(state)?.[idOf(fresh.play.challenge!)] as Game<S> | undefined;
  return game && !isOver(game) ? game : fresh;
}

/** Opens a level's game in Play. */
export function enterLevel<S extends State>(state: S, level: Game<S>): Outcome<S> {
  const own = state.play.challenge ? state.view.own : gameOf(state);
  const view = { ...state.view, mode: "play", own, begun: begunLevels(state), paused: undefined };
  return { state: { ...state, ...level, view, moments: {}, transient: undefined }, refit: true };
}

/** Puts the user's own board back, or else the one that the page opens with. The level is kept as it stands. */
export function leaveLevel<S extends State>(state: S, opening: S, purpose: "look" | "free-play"): S {
  const { challenge } = state.play;
  if (!challenge) return state;
  const own = state.view.own ?? gameOf(opening);
  const paused = { id: idOf(challenge), ...(purpose === "look" && { beside: own.problem }) };
  const view = { ...state.view, own: undefined, begun: begunLevels(state), paused };
  return { ...state, ...own, view, moments: {}, transient: undefined };
}

export const LEFT_LEVEL: Pick<Notice, "say"> = { say: ({ levels }) => levels.left };

/** The level that Play opens on: the one that was left, or else the `next`. A board of the user's own comes first. */
export function levelToPlay<S extends State>(state: S, isUntouched: boolean, next: Game<S>): Game<S> | undefined {
  const { paused, begun } = state.view;
  if (paused && (isUntouched || isEqual(paused.beside, state.problem))) return begun?.[paused.id] as Game<S>;
  return isUntouched ? next : undefined;
}

/** Whether what was played is only put aside, and so is no loss. */
export const isPutAside = (before: State, { view }: State): boolean =>
  [view.own, ...Object.values(view.begun ?? {})].some((game) => game?.play === before.play);
