// A place on the timeline. Time is counted in steps; a fraction is a knight in the air.
import type { Position, State } from "./puzzle.ts";

export interface Moment {
  /** It may lie past the end, as the replay may not be known yet. */
  time: number;
  /** `autoplay` is playing that nobody asked for, which reduced motion skips. */
  motion: "resting" | "playing" | "autoplay";
}

/** A moment within a replay whose length is known. */
export interface Now {
  time: number;
  step: number;
  steps: number;
  playing: boolean;
}

export const resting = (time: number): Moment => ({ time, motion: "resting" });
export const autoplay = (time: number): Moment => ({ time, motion: "autoplay" });
export const AT_THE_END = resting(Infinity);

export function within(moment: Moment, steps: number): Now {
  const time = Math.max(0, Math.min(moment.time, steps));
  return { time, step: Math.floor(time), steps, playing: moment.motion !== "resting" && time < steps };
}

export const withMoment = <S extends State>(state: S, replay: string, moment: Moment): S => ({
  ...state,
  moments: { ...state.moments, [replay]: moment },
});

/** A pause lets the knight land. */
export const paused = ({ time }: Position): Moment => resting(Math.ceil(time));

export const toggled = (position: Position): Moment =>
  position.playing ? paused(position) : { time: position.time < position.steps ? position.time : 0, motion: "playing" };
