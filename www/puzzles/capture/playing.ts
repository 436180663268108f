// What the user's choices do to a game in Play.
import { autoplay, resting, withMoment } from "../../shell/moment.ts";
import type { Outcome } from "../../shell/puzzle.ts";
import type { CapturePosition } from "./position.ts";
import { COMPUTERS, type CaptureState, type Computer } from "./state.ts";

type Played = Outcome<CaptureState>;

const lineOf = ({ review }: CapturePosition): number[] => review.turns.map(({ pawn }) => pawn);

const withTaken = (state: CaptureState, taken: number[]): CaptureState => ({
  ...state,
  play: { ...state.play, taken },
});

/** The last turn before `limit` that a person chose, or -1. They may also choose for the computer's side. */
export function lastChoice({ state, review }: CapturePosition, limit: number): number {
  const computers: string[] = COMPUTERS[state.play.computer];
  const chosen = review.turns.slice(0, limit);
  return chosen.findLastIndex(
    ({ player, pawn }, turn) => !computers.includes(player) || pawn !== review.choices[turn]!.best,
  );
}

export function choose(position: CapturePosition, pawn: number): Played {
  const { state, solved, review, turn, choices, time } = position;
  const line = lineOf(position);
  if (!solved || !choices) return { state, notice: { say: (words) => words.page.stillSolving } };
  if (choices.totals[pawn] === undefined) {
    const { player } = review.turns[line.indexOf(pawn)]!;
    return { state, notice: { say: (words) => words.capture.takenFirst(player, state.problem.pawns[pawn]!) } };
  }
  const onward = autoplay(time);
  if (line[turn] === pawn) return { state: withMoment(state, "play", onward) };
  const replacesTurns = lastChoice(position, line.length) >= turn;
  return {
    state: withMoment(withTaken(state, [...line.slice(0, turn), pawn]), "play", onward),
    notice: replacesTurns ? { say: (words) => words.capture.newLine(turn + 1), undoable: true } : undefined,
  };
}

export function hint({ state, choices }: CapturePosition): Played {
  return { state: choices ? { ...withMoment(state, "play", resting(choices.step)), fleeting: "hint" } : state };
}

/** Goes back to before a turn. */
export function rewind(position: CapturePosition, turn: number): Played {
  const { state, review } = position;
  const step = review.choices[turn]?.step ?? 0;
  return { state: withMoment(withTaken(state, lineOf(position).slice(0, turn)), "play", autoplay(step)) };
}

/** The computer's replies so far stay played when the sides change. */
export function changeSides(position: CapturePosition, computer: Computer): Played {
  const { state, solved, time } = position;
  const play = { ...state.play, computer, taken: solved ? lineOf(position) : state.play.taken };
  return { state: withMoment({ ...state, play }, "play", autoplay(time)) };
}
