// The tour's levels.
import type { TourSetup } from "#page";
import type { Challenge, Game } from "../../state/levels.ts";
import levels from "./levels.json";
import { EMPTY, type NumberedSetup, type TourState, UNPLAYED, openCount } from "./state.ts";

/** People count a puzzle's steps from 1. */
const numbered = (problem: TourSetup): NumberedSetup => ({
  ...EMPTY,
  ...problem,
  base: problem.clues.length ? 1 : undefined,
});

export const LEVELS = (levels as unknown as TourSetup[]).map(numbered);

export const gameOn = (problem: TourSetup, challenge: Challenge): Game<TourState> => ({
  problem: numbered(problem),
  play: { ...UNPLAYED, challenge },
});

export const isOver = ({ problem, play }: Game<TourState>): boolean => play.path.length + 1 === openCount(problem);
