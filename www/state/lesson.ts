// What a lesson shows beside the board at one step.
import type { Card, SearchRule, Obstacle, Square, StartCosts, TourSetup } from "#solvers";

export interface LessonStep extends Card {
  lab?: Lab;
  /** How the board differs from the LeetCode problem that the code solves. */
  differs?: "bob-first" | "board" | "conditions" | undefined;
}

/** What the race of two searches needs beyond its card. */
export interface Lab {
  board: TourSetup;
  /** The eight leaps, in the order tried. */
  moves: Square[];
  /** For each fatal move of the search that is followed. */
  obstacles: Obstacle[];
  /** For each square, row by row, as far as they are known; none on a board too large. */
  costs: (StartCosts | undefined)[];
}

export type LabAction = { type: "race"; rule: SearchRule; start?: Square } | { type: "order"; moves: Square[] };
