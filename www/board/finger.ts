// A finger cannot pick out a small square, so its first tap zooms in.
import type { Square } from "#core";
import type { Notice } from "../shell/puzzle.ts";
import type { Store } from "../shell/store.ts";
import type { Camera } from "./camera.ts";
import { showKnight } from "./director.ts";
import type { Point } from "./stage.ts";

const CELL = { least: 22, zoomed: 38 };
const ZOOMED_IN: Notice = { say: (words) => words.page.zoomedIn };

export const isTooSmallFor = ({ pointerType }: PointerEvent, camera: Camera): boolean =>
  pointerType === "touch" && camera.view.cell < CELL.least;

/** Gives the function that zooms in on a square. The view comes back with the next action, or if none comes. */
export function wireFingerZoom(store: Store, camera: Camera): (square: Square, point: Point) => void {
  let visit: { back: () => void; place: string; problem: unknown } | undefined;

  store.subscribe(() => {
    const { notice, draft } = store.session;
    if (!visit || draft || notice === ZOOMED_IN || notice?.refused) return;
    const { back, place, problem } = visit;
    const hasEdited = store.position.state.problem !== problem;
    // Whoever has panned is still looking for their square, and whoever has pinched has chosen a view.
    if (!hasEdited && String(camera.place) !== place) return;
    visit = undefined;
    if (Math.abs(camera.view.cell - CELL.zoomed) < 0.01) back();
  });

  return (square, point) => {
    const { state } = store.position;
    const back = camera.bookmark();
    // In Play the next move is near the knight too, so the view stays close and follows it.
    const staysClose = state.view.mode === "play";
    camera.setFollowing(staysClose);
    camera.zoomBy(CELL.zoomed / camera.view.cell, point);
    if (staysClose) showKnight(camera, store.position);
    camera.reveal(square);
    store.notify(ZOOMED_IN);
    visit = staysClose ? undefined : { back, place: String(camera.place), problem: state.problem };
  };
}
