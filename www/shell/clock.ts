// Moves a replay on while it plays.
import type { Camera } from "../board/camera.ts";
import { SPEEDS, paceAt } from "./pace.ts";
import { momentOf } from "./session.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store.ts";

/** A tab that was hidden resumes where it was. */
const LONGEST_FRAME_MS = 250;

export function wireClock(store: Store, camera: Camera, settings: Settings): void {
  let frame: number | undefined;
  let ticked: number | undefined;

  function tick(now: number): void {
    const { session, position } = store;
    const seconds = Math.min(now - (ticked ?? now), LONGEST_FRAME_MS) / 1000;
    [frame, ticked] = [undefined, position.playing ? now : undefined];
    if (!position.playing) return;
    const time = position.time + seconds * SPEEDS[settings.speed] * paceAt(position, camera.inView);
    store.seek({ ...momentOf(session.puzzle, position.state), time: Math.min(time, position.steps) });
    if (frame === undefined) ticked = undefined;
  }

  store.subscribe(() => {
    if (store.position.playing) frame ??= requestAnimationFrame(tick);
  });
}
