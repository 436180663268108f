// How fast a replay runs.
import type { Position } from "./puzzle.ts";

/** The factors by which the user's choice of speed multiplies the pace. */
export const SPEEDS = { slow: 0.25, normal: 1, fast: 4 };
export type Speed = keyof typeof SPEEDS;

/** A replay opens at this many steps a second, slowly enough to see single moves, for its first few steps. */
const OPENING_PACE = 2.5;
const OPENING_STEPS = 5;
/** After the opening steps, the pace grows to its full value in about this long. */
const GROWTH_SECONDS = 5;
/** At full pace, a tour covers the visible part of the board in about this long. */
const FILLING_SECONDS = 13;

/** Steps a second at normal speed. `inView` is the share of the board that shows. */
export function paceAt({ time, steps, pace }: Pick<Position, "time" | "steps" | "pace">, inView: number): number {
  const full = Math.max(OPENING_PACE, (steps * inView) / FILLING_SECONDS);
  const growth = Math.log(full / OPENING_PACE) / GROWTH_SECONDS;
  return pace ?? Math.min(full, OPENING_PACE + Math.max(0, time - OPENING_STEPS) * growth);
}
