// What the user's choices do to a game in Play.
import { withView } from "../../state/edit.ts";
import { autoplay, resting, withMoment } from "../../state/moment.ts";
import type { Outcome } from "../../state/puzzle.ts";
import type { Words } from "../../../common/words/index.ts";
import type { CapturePosition } from "./position.ts";
import { COMPUTERS, type CaptureState, type Computer } from "./state.ts";

type Played = Outcome<CaptureState>;

/** The pawns of the game on the timeline, in the order taken. */
const lineOf = ({ review }: CapturePosition): number[] => review.turns.map(({ pawn }) => pawn);

const withTaken = (state: CaptureState, taken: number[]): CaptureState => ({
  ...state,
  play: { ...state.play, taken },
});

/**
 * The last turn before `limit` that a person chose, or -1. The computer always takes the best pawn, so any other pawn
 * on its side was a person's choice.
 */
function lastChoice({ state, review }: CapturePosition, limit: number): number {
  const computers: string[] = COMPUTERS[state.play.computer];
  const chosen = review.turns.slice(0, limit);
  return chosen.findLastIndex(
    ({ player, pawn }, turn) => !computers.includes(player) || pawn !== review.choices[turn]!.best,
  );
}

/** Takes a pawn at the turn on screen. If the game had gone on differently from there, the rest of it is dropped. */
export function choose(position: CapturePosition, pawn: number): Played {
  const { state, solved, review, turn, choices, time } = position;
  const line = lineOf(position);
  if (!solved || !choices) return { state, notice: { say: (words) => words.page.stillSolving } };
  if (choices.totals[pawn] === undefined) {
    const { player } = review.turns[line.indexOf(pawn)]!;
    return { state, notice: { say: (words) => words.capture.takenFirst(player, pawn) } };
  }
  const onward = autoplay(time);
  if (line[turn] === pawn) return { state: withMoment(state, "play", onward) };
  const replacesTurns = lastChoice(position, line.length) >= turn;
  return {
    state: withMoment(withTaken(state, [...line.slice(0, turn), pawn]), "play", onward),
    notice: replacesTurns ? { say: (words) => words.capture.newLine(turn + 1), undoable: true } : undefined,
  };
}

/** Switches from Watch to Play by taking a pawn at the turn on screen. The user gets the side whose turn that is. */
export function playFrom(position: CapturePosition, pawn: number): Played {
  const { state, solved, turn, choices } = position;
  if (!solved || !choices) return { state, notice: { say: (words) => words.page.stillSolving } };
  const taken = [...lineOf(position).slice(0, turn), pawn];
  const computer: Computer = state.play.computer === "none" ? "none" : choices.player === "alice" ? "bob" : "alice";
  const played = withView({ ...state, play: { ...state.play, taken, computer } }, { mode: "play" });
  const losesGame = state.play.taken.some((it, at) => it !== taken[at]);
  return {
    state: withMoment(played, "play", autoplay(choices.step)),
    notice: losesGame ? { say: (words) => words.capture.gameEnded, undoable: true } : undefined,
  };
}

/** The user's choice that the screen is about: the one at the turn on screen, or else the last before it. */
export const shownChoice = (position: CapturePosition): number => lastChoice(position, position.over + 1);

/** Takes back the `shownChoice`, with a notice if later choices go with it. */
export function takeBack(position: CapturePosition): Played {
  const turn = Math.max(0, shownChoice(position));
  const dropsMore = lastChoice(position, Infinity) > turn;
  const notice = { say: (words: Words) => words.capture.tookBack(turn + 1), undoable: true };
  return { ...rewind(position, turn), notice: dropsMore ? notice : undefined };
}

export function hint({ state, choices }: CapturePosition): Played {
  return { state: choices ? { ...withMoment(state, "play", resting(choices.step)), transient: "hint" } : state };
}

/** Goes back to before a turn. */
export function rewind(position: CapturePosition, turn: number): Played {
  const { state, review } = position;
  const step = review.choices[turn]?.step ?? 0;
  return { state: withMoment(withTaken(state, lineOf(position).slice(0, turn)), "play", autoplay(step)) };
}

/** Changes which side the computer plays. Its replies so far are added to `taken`, so that they stay played. */
export function changeSides(position: CapturePosition, computer: Computer): Played {
  const { state, solved, time } = position;
  const play = { ...state.play, computer, taken: solved ? lineOf(position) : state.play.taken };
  return { state: withMoment({ ...state, play }, "play", autoplay(time)) };
}
