// The list of the page's puzzles.
import type { Puzzle } from "../state/puzzle.ts";
import { capture } from "./capture/index.ts";
import { tour } from "./tour/index.ts";

/** In the order of their tabs. The page opens on the first. */
export const PUZZLES: [Puzzle, ...Puzzle[]] = [capture, tour];
