// Moves a replay on while it plays, and starts one that an edit has left waiting.
import type { App } from "./app.ts";
import { autoplay } from "../state/moment.ts";
import { SPEEDS, paceAt } from "../state/pace.ts";

/** A longer gap between frames counts as this long, so that a tab that was hidden resumes where it was. */
const MAX_FRAME_MS = 250;
/** After an edit, the replay waits until the board has been left alone for this long. */
const QUIET_MS = 2000;

export function wireClock({ store, camera, stage, settings, dialogs }: App): void {
  let frameRequest: number | undefined;
  /** When the last frame was, unless the replay has stopped since. */
  let lastTick: number | undefined;
  let quietTimer: number | undefined;

  // A replay waits while a dialog is open, so that Share saves what was on screen and a tested program has the CPU.
  const runs = (): boolean =>
    store.position.playing && store.session.pointed?.by !== "row" && !dialogs.current && !stage.awaitsWatch;

  function tick(now: number): void {
    const { position } = store;
    const seconds = Math.min(now - (lastTick ?? now), MAX_FRAME_MS) / 1000;
    frameRequest = undefined;
    lastTick = runs() ? now : undefined;
    if (!runs()) return;
    const time = position.time + seconds * SPEEDS[settings.speed] * paceAt(position, camera.inView);
    store.advance({ motion: position.motion, time: Math.min(time, position.paceEnds ?? position.steps) });
    // `advance` has called `wake`, which asks for another frame if the replay goes on.
    if (frameRequest === undefined) lastTick = undefined;
  }

  function awaitQuiet(): void {
    clearTimeout(quietTimer);
    const { position, session } = store;
    const isHeld = session.draft || dialogs.current || store.isCalm || stage.awaitsWatch;
    if (position.motion === "pending" && position.steps > 0 && !isHeld)
      quietTimer = window.setTimeout(() => store.advance(autoplay(0)), QUIET_MS);
  }

  function wake(): void {
    if (runs()) frameRequest ??= requestAnimationFrame(tick);
    awaitQuiet();
  }

  store.subscribe(wake);
  camera.subscribe(wake);
  for (const type of ["pointerdown", "pointermove"]) stage.canvas.addEventListener(type, awaitQuiet);
}
