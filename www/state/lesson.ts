// What a lesson shows beside the board at one step, and what its controls can do.
import type { Card, Obstacle, Rule, Square, StartCost, TourSetup } from "#page";
import type { Score } from "#solvers";

export interface LessonStep extends Card {
  /** The first step begins with a sentence on what the lesson is about. */
  isFirst: boolean;
  /** In the tour's lessons, the eight leaps in the order tried. */
  moves?: Square[];
  race?: Race;
  comparison?: Comparison;
  /** How the board differs from the LeetCode problem that the code solves. */
  differs?: "bob-first" | "board" | "conditions" | undefined;
}

/** The two searches that race, from left to right. */
export const RACERS = ["fixed", "warnsdorff"] as const;
export type Racer = (typeof RACERS)[number];

/** What the lesson on a search's cost needs beyond its card. */
export interface Race {
  board: TourSetup;
  /** The search on the board. */
  followed: Racer;
  /** Why the walk cannot be finished, after each fatal move of that search. */
  obstacles: Obstacle[];
  /** For each racer, the cost from each start by cell, as far as it is known. Empty if the board is too large. */
  costs: Record<Racer, (StartCost | undefined)[]>;
}

/** What the lesson on the rules needs beyond its card. */
export interface Comparison {
  /** Those that have been worked out so far, by side. */
  scores: Score[];
  /** Those of the board on screen, which come first whatever its side. */
  ranked: Score[];
  /** The greatest side in the plot. */
  lastSide: number;
  /** The rule and the side of the board on screen. */
  rule: Rule;
  side: number;
}

export type LessonAction =
  | { type: "race"; rule: Racer; start?: Square }
  | { type: "order"; moves: Square[] }
  /** Shows a rule's map of starts on a board of this side. */
  | { type: "compare"; rule: Rule; side: number }
  | { type: "plot-further" }
  /** Flips the bit of the pawn with this letter. */
  | { type: "flip"; letter: string };
