// How fast a turn plays. It has three parts: a beat while the player weighs the pawns, the hops, and the capture.
import type { Review } from "#page";
import { BEAT_STEPS } from "../../state/moment.ts";
import type { Position } from "../../state/puzzle.ts";
import type { CaptureState } from "./state.ts";

const BEAT_SECONDS = { watch: 2.4, play: 0.25 };
/** The capture is the last 0.3 of a turn's last step, when the knight has landed. It is drawn out so as to be seen. */
const CAPTURE = { steps: 0.3, seconds: 0.4 };
/** A turn's hops take about `seconds` in all, at a pace between `slowest` and `fastest` hops a second. */
const ROUTE = { seconds: 2.5, slowest: 2.5, fastest: 8 };

export function paceIn(
  { view }: CaptureState,
  { choices }: Review,
  turn: number,
  time: number,
): Pick<Position, "pace" | "paceEnds"> {
  const firstStep = choices[turn]?.step ?? 0;
  const lastStep = choices[turn + 1]?.step ?? firstStep;
  const hopsBegin = firstStep + BEAT_STEPS;
  const hopsEnd = lastStep - CAPTURE.steps;
  const isPlay = view.mode === "play";
  if (time < hopsBegin) return { pace: BEAT_STEPS / BEAT_SECONDS[isPlay ? "play" : "watch"], paceEnds: hopsBegin };
  if (time >= hopsEnd) return { pace: CAPTURE.steps / CAPTURE.seconds, paceEnds: lastStep };
  const pace = Math.max(ROUTE.slowest, Math.min((lastStep - firstStep) / ROUTE.seconds, ROUTE.fastest));
  return { pace: isPlay ? 2 * pace : pace, paceEnds: hopsEnd };
}
