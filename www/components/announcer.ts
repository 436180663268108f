// What a screen reader hears beside the status: the square under the cursor, and the step that the timeline rests on.

/** Only the last of a quick run of key presses is spoken. */
const QUIET_MS = 300;
let timer: number | undefined;

export function announce(text: () => string): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => document.getElementById("announcer")?.replaceChildren(text()), QUIET_MS);
}
