// The options that `compare` and `forecast` share.
import type { Square } from "#solvers";
import { leaps } from "../../common/links/formats.ts";
import { BadUsage } from "./status.ts";

/** The order of moves, as a link spells it. Undefined stands for the clockwise one. */
export function readMoves(given: string | undefined): Square[] | undefined {
  const moves = given === undefined ? undefined : leaps.read(given);
  if (given === undefined || moves) return moves;
  throw new BadUsage(
    `--moves must hold the knight's eight leaps once each, as in "2,1;1,2;-1,2;-2,1;-2,-1;-1,-2;1,-2;2,-1", but it is "${given}".`,
  );
}
