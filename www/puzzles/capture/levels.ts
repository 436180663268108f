// The capture game's levels.
import type { CaptureSetup } from "#page";
import { isEqual } from "../../state/edit.ts";
import type { Challenge, Game } from "../../state/levels.ts";
import levels from "./levels.json";
import { type CaptureState, OPENING } from "./state.ts";

export const LEVELS = levels as CaptureSetup[];

/** In a level the user is Alice, and Bob plays perfectly. */
export const gameOn = (problem: CaptureSetup, challenge: Challenge): Game<CaptureState> => ({
  problem,
  play: { taken: [], computer: "bob", challenge },
});

/** Whether Alice has no choice left. Bob's last reply is not in `taken`. */
export const isOver = ({ problem, play }: Game<CaptureState>): boolean => play.taken.length + 1 >= problem.pawns.length;

/** Whether the board is still the one that the page opens with, and nothing has been played on it. */
export const isUntouched = ({ problem, play }: CaptureState): boolean =>
  ["rows", "cols", "knight", "pawns", "toMove"].every((field) =>
    isEqual(problem[field as keyof CaptureSetup], OPENING.problem[field as keyof CaptureSetup]),
  ) &&
  play.taken.length === 0 &&
  play.answer === undefined;
