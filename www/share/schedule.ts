// Which moments of a replay a film shows, and for how long.
import { paceAt } from "../state/pace.ts";
import type { Position } from "../state/puzzle.ts";

/** One frame: the `time` on the timeline that it shows, in steps, and how long it stays. */
export interface Cue {
  time: number;
  seconds: number;
}

type Replay = Pick<Position, "steps" | "beats" | "cardAt" | "pace" | "paceEnds">;

export const FRAME_RATE = 30;
/** A longer replay is sped up. */
const MAX_REPLAY_SECONDS = 30;
/** A replay of more steps than this skips some in a GIF. The last frame comes on top. */
const MAX_GIF_FRAMES = 160;
const LAST_FRAME_SECONDS = 2.5;
/** How long a film rests on one of a replay's `beats`. */
const BEAT_SECONDS = 1.2;

export const lengthOf = (cues: Cue[]): number => cues.reduce((sum, { seconds }) => sum + seconds, 0);

/** The timeline's time in each frame of the replay at normal speed, without the end itself. */
function frameTimes({ steps, beats = [], pace, paceEnds }: Replay): number[] {
  // With `paceEnds`, the pace holds only round the moment on screen, and so not for the whole film.
  const steady = paceEnds === undefined ? pace : undefined;
  const times: number[] = [];
  for (let time = 0; time < steps;) {
    const frames = beats.includes(time) ? BEAT_SECONDS * FRAME_RATE : 1;
    for (let frame = 0; frame < frames; frame++) times.push(time);
    const nextBeat = beats.find((beat) => beat > time) ?? steps;
    time = Math.min(time + paceAt({ time, steps, pace: steady }, 1) / FRAME_RATE, nextBeat);
  }
  return times;
}

/**
 * A video's cues: one for each frame, as editors and chats expect a steady rate. A lesson's are whole steps, as it has
 * nothing to show between them.
 */
export function videoCues(replay: Replay): Cue[] {
  const times = frameTimes(replay);
  const count = Math.min(times.length, MAX_REPLAY_SECONDS * FRAME_RATE);
  return Array.from({ length: count + LAST_FRAME_SECONDS * FRAME_RATE }, (_, frame) => {
    const time = times[Math.floor((frame * times.length) / count)] ?? replay.steps;
    return { time: replay.cardAt ? Math.floor(time) : time, seconds: 1 / FRAME_RATE };
  });
}

/** A GIF's cues. They are few and of uneven length, as each frame adds much to the file. */
export function gifCues({ steps, beats, cardAt }: Replay): Cue[] {
  const perStep = cardAt ? 1 : Math.max(1, Math.min(6, Math.floor(MAX_GIF_FRAMES / steps)));
  const count = Math.min(steps * perStep, MAX_GIF_FRAMES);
  const usualSeconds = cardAt && steps <= 100 ? 0.8 : perStep > 1 ? Math.max(0.06, 0.24 / perStep) : 0.12;
  return Array.from({ length: count + 1 }, (_, frame) => {
    const time = perStep > 1 ? frame / perStep : Math.round((frame * steps) / (count || 1));
    return {
      time,
      seconds: frame === count ? LAST_FRAME_SECONDS : beats?.includes(time) ? BEAT_SECONDS : usualSeconds,
    };
  });
}
