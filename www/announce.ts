// What a screen reader hears beside the status: the square under the cursor, and the step that the timeline rests on.
import { stage } from "./board/stage.ts";
import { byId } from "./dom.ts";
import { timeline } from "./timeline.ts";

/** Only the last of a quick run of key presses is spoken. */
const QUIET_MS = 300;
let waiting: number | undefined;

export function announce(words: () => string): void {
  clearTimeout(waiting);
  waiting = window.setTimeout(() => (byId("announcer").textContent = words()), QUIET_MS);
}

/** A replay is silent while it plays. */
export function wireAnnouncer(): void {
  timeline.subscribe(() => {
    if (!timeline.playing)
      announce(() => stage.show?.card(timeline.step)?.sentence ?? stage.show?.caption(timeline.step) ?? "");
  });
}
