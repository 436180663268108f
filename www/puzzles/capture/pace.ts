// A turn's rhythm: a beat in which the player weighs the pawns, the hops, and a moment for the capture to be felt.
import type { Review } from "#solvers";
import { BEAT_STEPS } from "../../state/moment.ts";
import type { Position } from "../../state/puzzle.ts";
import type { CaptureState } from "./state.ts";

const BEAT_SECONDS = { watch: 2.4, play: 0.25 };
/** The end of a step, in which the knight has landed. */
const CAPTURE = { steps: 0.3, seconds: 0.4 };
/** A route takes about this long, unless its hops would then be too slow to hold the eye, or too fast to count. */
const ROUTE = { seconds: 2.5, slowest: 2.5, fastest: 8 };

export function paceIn(
  { view }: CaptureState,
  { choices }: Review,
  turn: number,
  time: number,
): Pick<Position, "pace" | "paceEnds"> {
  const [opens = 0, ends = opens] = [choices[turn]?.step, choices[turn + 1]?.step];
  const isPlay = view.mode === "play";
  const [sets, lands] = [opens + BEAT_STEPS, ends - CAPTURE.steps];
  if (time < sets) return { pace: BEAT_STEPS / BEAT_SECONDS[isPlay ? "play" : "watch"], paceEnds: sets };
  if (time >= lands) return { pace: CAPTURE.steps / CAPTURE.seconds, paceEnds: ends };
  const pace = Math.max(ROUTE.slowest, Math.min((ends - opens) / ROUTE.seconds, ROUTE.fastest));
  return { pace: isPlay ? 2 * pace : pace, paceEnds: lands };
}
