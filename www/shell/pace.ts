// How fast a replay runs.
import type { Position } from "./puzzle.ts";

/** Each is four times the one before. */
export const SPEEDS = { slow: 0.25, normal: 1, fast: 4 };
export type Speed = keyof typeof SPEEDS;

/** Steps a second at which single moves can be seen. */
const OPENING_PACE = 2.5;
/** Past its opening, a replay's pace grows by itself once in this many seconds. */
const GROWTH_SECONDS = 4;
/** At full pace, what is in view fills in about this long. */
const FILLING_SECONDS = 40;

/** Steps a second at normal speed. `inView` is the share of the board that shows. */
export function paceAt({ time, steps, pace }: Pick<Position, "time" | "steps" | "pace">, inView: number): number {
  return pace ?? Math.max(OPENING_PACE, Math.min(time / GROWTH_SECONDS, (steps * inView) / FILLING_SECONDS));
}
