// A game's turns in words: on the timeline, and as the reason for the one on screen.
import type { ComponentChildren } from "preact";
import type { Player } from "#page";
import { same } from "../../../common/squares.ts";
import type { TimelineTurn } from "../../state/puzzle.ts";
import { NAMES, letter, sentences } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";

/** The text with each player's name in their colour. */
export const withPlayers = (text: string): ComponentChildren =>
  text.split(/(Alice|Bob)/).map((part) => {
    const player = Object.entries(NAMES).find(([, name]) => name === part)?.[0];
    return player ? <b class={player}>{part}</b> : part;
  });

export const timelineTurns = ({ position: { review }, words }: Props): TimelineTurn[] =>
  review.turns.map((turn, at) => ({
    step: review.choices[at]!.step,
    length: turn.path.length - 1,
    side: turn.player,
    name: letter(turn.pawn),
    description: words.capture.turn(at + 1, turn, review.choices[at]!.cost),
    isMistake: review.choices[at]!.cost > 0,
  }));

/** Why the turn on screen goes as it does in best play or, after the last, how the total came about. */
export function reason({ position: { state, review, over }, words }: Props): [title: string, body: string] | undefined {
  const turn = review.turns[over];
  const choices = review.choices[over];
  if (!turn || !choices) {
    const movesOf = (player: Player): number =>
      review.turns.reduce((sum, it) => sum + (it.player === player ? it.path.length - 1 : 0), 0);
    return over ? [words.capture.allTaken, words.capture.shares(movesOf("alice"), movesOf("bob"))] : undefined;
  }
  const [title, body] = words.capture.reason(turn, choices.rationale!, choices.totals[turn.pawn]!);
  const passed = state.problem.pawns.findIndex(
    (square, pawn) => choices.totals[pawn] !== undefined && turn.path.slice(1, -1).some((it) => same(it, square)),
  );
  return [title, sentences(body, passed < 0 ? undefined : words.capture.passes(passed))];
}
