// Keeps the address and the page in step, both ways.
import { byId } from "./dom.ts";
import { readLink, writeLink } from "./link.ts";
import { copy, warn } from "./notice.ts";
import { openLink } from "./open.ts";
import type { State } from "./state.ts";
import { faultOf, store } from "./store.ts";
import { timeline } from "./timeline.ts";

/** Browsers limit how often the address may change, so a scrub or a burst of edits is written once it settles. */
const SETTLE_MS = 250;
const MOST_WRITES_AT_ONCE = 20;
/** Chromium cuts an address off at 2 MB. */
const LONGEST_LINK = 1_900_000;
const TOO_LARGE = "This board is too large for a link, so a reload will not bring it back.";
let settling: number | undefined;
let recentWrites = 0;
let tooLarge: State | undefined;

/** Says whether the address now holds what is on screen. */
function write(): boolean {
  clearTimeout(settling);
  const { state } = store;
  const { playing, step, steps } = timeline;
  // A replay that has run to its end plays again from a link. A lesson stays where it is.
  const paused = !playing && step > 0 && (step < steps || state.mode === "explain") ? step : undefined;
  if (store.drafting || state === tooLarge) return false;
  const link = writeLink({ state, step: timeline.bookmark ?? paused });
  if (link.length > LONGEST_LINK) {
    tooLarge = state;
    warn(TOO_LARGE);
    return false;
  }
  if (link === location.hash) return true;
  // The puzzle that is not on screen rides along in the history entry, so that a reload keeps it too.
  const hidden = writeLink({ state: { ...state, puzzle: state.puzzle === "tour" ? "capture" : "tour" } });
  history.replaceState(hidden.length > LONGEST_LINK ? null : hidden, "", link);
  recentWrites++;
  setTimeout(() => recentWrites--, 10_000);
  return true;
}

function writeSoon(): void {
  clearTimeout(settling);
  if (recentWrites < MOST_WRITES_AT_ONCE) write();
  else settling = window.setTimeout(write, SETTLE_MS);
}

/** The state with the puzzle that was not on screen before a reload. */
function restored(): State {
  try {
    const { state } = readLink(history.state, store.state);
    return faultOf(state) ? store.state : state;
  } catch {
    return store.state;
  }
}

export function wireAddress(): void {
  store.subscribe(writeSoon);
  timeline.subscribe(() => timeline.playing || writeSoon());

  addEventListener("hashchange", ({ newURL }) => new URL(newURL).hash && openLink(new URL(newURL).hash));
  byId("copy-link").addEventListener("click", () => (write() ? copy(location.href, "Link") : warn(TOO_LARGE)));
  if (location.hash.length > 1) openLink(location.hash, store.adjust, restored());
  else store.refresh();
}
