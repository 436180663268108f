// The one clock. Time is counted in steps; a fraction is a knight in the air.

/** At normal speed a replay takes about this long, unless that would be slower than `SLOWEST_NORMAL`. */
const SECONDS = 30;
const SLOWEST_NORMAL = 3;
/** A replay that sets its own pace still takes no longer than this. */
const MOST_SECONDS = 400;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const listeners: (() => void)[] = [];
let frame = 0;

export const timeline = {
  time: 0,
  steps: 0,
  playing: false,
  /** A multiple of normal speed; 0 is one step a second. */
  speed: 1,
  /** Normal speed in steps a second, where the length of the replay should not set it. */
  pace: undefined as number | undefined,

  /** A step from a link, to pause at as soon as its replay is known. */
  bookmark: undefined as number | undefined,

  get step(): number {
    return Math.floor(timeline.time);
  },

  /** The moment to draw. With reduced motion the knight is never in the air. */
  get moment(): number {
    return calm.matches ? timeline.step : timeline.time;
  },

  subscribe(listener: () => void): void {
    listeners.push(listener);
  },

  /** Pauses at a step. */
  seek(step: number): void {
    move(step, false);
  },

  toggle(): void {
    if (timeline.playing) move(Math.round(timeline.time), false);
    else move(timeline.time < timeline.steps ? timeline.time : 0, true);
  },

  /** Plays on from `time` unasked; with reduced motion, goes straight to the end. */
  autoplay(time: number): void {
    move(calm.matches ? timeline.steps : time, true);
  },
};

function move(time: number, playing: boolean, now = performance.now()): void {
  timeline.time = Math.max(0, Math.min(time, timeline.steps));
  timeline.playing = playing && timeline.time < timeline.steps;
  cancelAnimationFrame(frame);
  if (timeline.playing) frame = requestAnimationFrame((next) => tick(next - now, next));
  for (const listener of listeners) listener();
}

function tick(elapsedMs: number, now: number): void {
  const normal = Math.max(timeline.pace ?? SLOWEST_NORMAL, timeline.steps / (timeline.pace ? MOST_SECONDS : SECONDS));
  // A tab that was hidden resumes where it was.
  const seconds = Math.max(0, Math.min(elapsedMs, 250)) / 1000;
  move(timeline.time + seconds * (timeline.speed ? normal * timeline.speed : Math.min(1, normal / 4)), true, now);
}
