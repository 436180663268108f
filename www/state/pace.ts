// How fast a replay runs.
import type { Position } from "./puzzle.ts";

/** Each is four times the one before. */
export const SPEEDS = { slow: 0.25, normal: 1, fast: 4 };
export type Speed = keyof typeof SPEEDS;

/** Steps a second at which single moves can be seen. */
const OPENING_PACE = 2.5;
const OPENING_STEPS = 5;
/** After those, the pace grows to its full in about this long. */
const GROWTH_SECONDS = 5;
/** At full pace, what is in view fills in about this long. */
const FILLING_SECONDS = 13;

/** Steps a second at normal speed. `inView` is the share of the board that shows. */
export function paceAt({ time, steps, pace }: Pick<Position, "time" | "steps" | "pace">, inView: number): number {
  const full = Math.max(OPENING_PACE, (steps * inView) / FILLING_SECONDS);
  const growth = Math.log(full / OPENING_PACE) / GROWTH_SECONDS;
  return pace ?? Math.min(full, OPENING_PACE + Math.max(0, time - OPENING_STEPS) * growth);
}
