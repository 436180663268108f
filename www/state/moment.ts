// A place on the timeline. Time is counted in steps; a fraction is a knight in the air.
import type { Position, State } from "./puzzle.ts";

export interface Moment {
  /** It may lie past the end, as the replay may not be known yet. */
  time: number;
  /**
   * - `resting`: the replay stands still.
   * - `playing`: the user has pressed Play.
   * - `autoplay`: it has started by itself. With reduced motion it skips to its end.
   * - `pending`: after an edit, it waits to start by itself, and meanwhile the whole line shows.
   */
  motion: "resting" | "playing" | "autoplay" | "pending";
}

/** A moment within a replay whose length is known. */
export interface Now extends Moment {
  step: number;
  steps: number;
  playing: boolean;
}

export const resting = (time: number): Moment => ({ time, motion: "resting" });
export const autoplay = (time: number): Moment => ({ time, motion: "autoplay" });
export const AT_THE_END = resting(Infinity);
export const PENDING: Moment = { time: 0, motion: "pending" };

/** A beat is a pause before a turn. The replay makes it by crawling through this much of a step, too little to see. */
export const BEAT_STEPS = 0.001;

/** Clamps a moment to a replay of so many steps. */
export function within(moment: Moment, steps: number): Now {
  const time = Math.max(0, Math.min(moment.time, steps));
  const { motion } = moment;
  const playing = (motion === "playing" || motion === "autoplay") && time < steps;
  return { time, motion, step: Math.floor(time), steps, playing };
}

export const withMoment = <S extends State>(state: S, replay: string, moment: Moment): S => ({
  ...state,
  moments: { ...state.moments, [replay]: moment },
});

/** Where a replay rests when it is paused: at the end of a move that is under way, or at the start of a beat. */
const paused = ({ time }: Position): Moment => resting(Math.max(0, Math.ceil(time - 2 * BEAT_STEPS)));

/** The moment after pressing Forward (1) or Back (-1). */
export const stepped = (position: Position, by: 1 | -1): Moment =>
  resting(Math.max(0, Math.min(position.steps, (by > 0 ? position.step : paused(position).time) + by)));

/** The moment after pressing Play or Pause. A replay that has ended starts again. */
export function toggled(position: Position): Moment {
  if (position.playing) return paused(position);
  return { time: position.time < position.steps ? position.time : 0, motion: "playing" };
}
