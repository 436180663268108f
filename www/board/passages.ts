// Finds passages: the parts of a replay that would run too small to follow, and so get a close-up.
import type { Square, View } from "#page";
import type { Position } from "../state/puzzle.ts";
import { regionOf } from "./geometry.ts";

/** On squares of at least this many pixels no piece overlaps another, so no close-up is needed. */
const MIN_CLEAR_CELL_PIXELS = 24;
/** A passage spans at most this share of the view's side. */
const MAX_PASSAGE_SHARE = 0.27;
/** Where the whole game is too wide to be one passage, a turn is part of one only if it spans at most this share. */
const MAX_TURN_SHARE = 0.13;

/** Turns that follow one another in a small part of the board. */
export interface Passage {
  /** Its first step, and the one after its last. */
  from: number;
  to: number;
  squares: Square[];
  isWholeGame: boolean;
}

type Replay = Pick<Position, "board" | "routes" | "steps" | "time" | "motion">;
type Scale = Pick<View, "cell" | "width" | "height">;

/** The whole game if it is small, or else each run of two or more small turns. */
export function passagesOf({ board, routes = [], steps }: Replay, { cell, width, height }: Scale): Passage[] {
  if (cell >= MIN_CLEAR_CELL_PIXELS || !routes.length) return [];
  function shareOf(squares: Square[]): number {
    const region = regionOf(board, squares, 0);
    return (Math.max(region.width, region.height) * cell) / Math.min(width, height);
  }
  const all = routes.flat();
  if (shareOf(all) <= MAX_PASSAGE_SHARE) return [{ from: 0, to: steps, squares: all, isWholeGame: true }];

  const runs: (Passage & { turns: number })[] = [];
  let from = 0;
  for (const route of routes) {
    const to = from + route.length - 1;
    const run = runs.at(-1);
    if (shareOf(route) <= MAX_TURN_SHARE) {
      const squares = [...(run?.squares ?? []), ...route];
      const goesOn = run?.to === from && shareOf(squares) <= MAX_PASSAGE_SHARE;
      if (goesOn) Object.assign(run, { to, squares, turns: run.turns + 1 });
      else runs.push({ from, to, squares: route, isWholeGame: false, turns: 1 });
    }
    from = to;
  }
  return runs.filter(({ turns }) => turns > 1);
}

/** The passage that is playing. A passage that is the whole game also counts before the replay and after it. */
export function passageAt(replay: Replay, scale: Scale): Passage | undefined {
  const { time, motion } = replay;
  const isOnScreen = ({ from, to }: Passage): boolean => motion !== "pending" && from <= time && time < to;
  return passagesOf(replay, scale).find((passage) => passage.isWholeGame || isOnScreen(passage));
}
