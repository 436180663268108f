// The parts of a replay that would run too small to follow.
import type { Square, View } from "#solvers";
import type { Position } from "../state/puzzle.ts";
import { regionOf } from "./geometry.ts";

/** On squares of this many pixels, each piece keeps within its own. */
const CLEAR_CELL = 24;
/** As shares of the view: the widest passage, and the widest turn that can be part of one in a larger game. */
const WIDEST = { passage: 0.27, turn: 0.13 };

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
  if (cell >= CLEAR_CELL || !routes.length) return [];
  function shareOf(squares: Square[]): number {
    const region = regionOf(board, squares, 0);
    return (Math.max(region.width, region.height) * cell) / Math.min(width, height);
  }
  const all = routes.flat();
  if (shareOf(all) <= WIDEST.passage) return [{ from: 0, to: steps, squares: all, isWholeGame: true }];

  const runs: (Passage & { turns: number })[] = [];
  let from = 0;
  for (const route of routes) {
    const to = from + route.length - 1;
    const run = runs.at(-1);
    if (shareOf(route) <= WIDEST.turn) {
      const squares = [...(run?.squares ?? []), ...route];
      const goesOn = run?.to === from && shareOf(squares) <= WIDEST.passage;
      if (goesOn) Object.assign(run, { to, squares, turns: run.turns + 1 });
      else runs.push({ from, to, squares: route, isWholeGame: false, turns: 1 });
    }
    from = to;
  }
  return runs.filter(({ turns }) => turns > 1);
}

/** The passage that is on screen. While a replay waits, and at its end, the whole game is. */
export function passageAt(replay: Replay, scale: Scale): Passage | undefined {
  const { time, motion } = replay;
  const isOnScreen = ({ from, to }: Passage): boolean => motion !== "pending" && from <= time && time < to;
  return passagesOf(replay, scale).find((passage) => passage.isWholeGame || isOnScreen(passage));
}
