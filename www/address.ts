// Keeps the address and the page in step, both ways.
import { byId } from "./dom.ts";
import { writeLink } from "./link.ts";
import { copy, warn } from "./notice.ts";
import { openLink } from "./open.ts";
import { store } from "./store.ts";
import { timeline } from "./timeline.ts";

/** Browsers limit how often the address may change, so a scrub or a burst of edits is written once it settles. */
const SETTLE_MS = 250;
const MOST_WRITES_AT_ONCE = 20;
/** Chromium cuts an address off at 2 MB. */
const LONGEST_LINK = 1_900_000;
let settling: number | undefined;
let recentWrites = 0;

function write(): void {
  clearTimeout(settling);
  const { playing, step, steps } = timeline;
  // A replay that has run to its end plays again from a link. A lesson stays where it is.
  const isLesson = store.state.mode === "explain";
  const paused = !playing && step > 0 && (step < steps || isLesson) ? step : undefined;
  const link = writeLink({ state: store.state, step: timeline.bookmark ?? paused });
  if (store.drafting || link === location.hash) return;
  if (link.length > LONGEST_LINK)
    return warn("This board is too large for a link, so a reload will not bring it back.");
  history.replaceState(null, "", link);
  recentWrites++;
  setTimeout(() => recentWrites--, 10_000);
}

function writeSoon(): void {
  clearTimeout(settling);
  if (recentWrites < MOST_WRITES_AT_ONCE) write();
  else settling = window.setTimeout(write, SETTLE_MS);
}

export function wireAddress(): void {
  store.subscribe(writeSoon);
  timeline.subscribe(() => timeline.playing || writeSoon());

  addEventListener("hashchange", ({ newURL }) => new URL(newURL).hash && openLink(new URL(newURL).hash));
  byId("copy-link").addEventListener("click", () => {
    write();
    void copy(location.href, "Link");
  });
  if (location.hash.length > 1) openLink(location.hash, store.adjust);
  else store.refresh();
}
