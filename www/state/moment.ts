// A place on the timeline. Time is counted in steps; a fraction is a knight in the air.
import type { Position, State } from "./puzzle.ts";

export interface Moment {
  /** It may lie past the end, as the replay may not be known yet. */
  time: number;
  /**
   * `autoplay` is playing that nobody asked for, which reduced motion skips. `pending` is the wait for that after an
   * edit, in which the whole line shows.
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

/** A replay makes a beat by dwelling on this much of a step, in which the knight is not seen to move. */
export const BEAT_STEPS = 0.001;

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

/** A pause lets the knight land. */
const paused = ({ time }: Position): Moment => resting(Math.max(0, Math.ceil(time - 2 * BEAT_STEPS)));

export const stepped = (position: Position, by: 1 | -1): Moment =>
  resting(Math.max(0, Math.min(position.steps, (by > 0 ? position.step : paused(position).time) + by)));

export const toggled = (position: Position): Moment =>
  position.playing ? paused(position) : { time: position.time < position.steps ? position.time : 0, motion: "playing" };
