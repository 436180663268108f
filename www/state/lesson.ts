// What a lesson shows beside the board at one step.
import type { Card, SearchRule, Obstacle, Square, StartCosts, TourSetup } from "#page";

export interface LessonStep extends Card {
  lab?: Lab;
  /** How the board differs from the LeetCode problem that the code solves. */
  differs?: "bob-first" | "board" | "conditions" | undefined;
}

/** What the lab needs beyond its card. The lab is the tour's lesson in which two searches race. */
export interface Lab {
  board: TourSetup;
  /** The eight leaps, in the order tried. */
  moves: Square[];
  /** Why the walk cannot be finished, after each fatal move of the search on screen. */
  obstacles: Obstacle[];
  /** The cost of the searches from each start, by cell, as far as it is known. Empty if the board is too large. */
  costs: (StartCosts | undefined)[];
}

export type LabAction = { type: "race"; rule: SearchRule; start?: Square } | { type: "order"; moves: Square[] };
