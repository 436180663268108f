// Tells taps and drags from pans and pinches, which never edit.
import type { Hit, Square } from "#core";
import type { App } from "../shell/app.ts";
import type { Outcome, Position } from "../shell/puzzle.ts";
import { isTooSmallFor, wireFingerZoom } from "./finger.ts";
import { same } from "./squares.ts";
import type { Point } from "./stage.ts";

/** A press that strays less than this many pixels is a tap. */
const SLOP = { mouse: 7, finger: 10 };

interface Press {
  down: PointerEvent;
  hit: Hit;
  /** The position that was pressed, which a drag acts on however long it lasts. */
  position: Position;
  grabs: boolean;
  /** The squares that the pointer has passed, from the one pressed. */
  trail: Square[];
  strayed: boolean;
  /** Whether letting go here would be refused. */
  refused?: boolean | undefined;
  repeats?: boolean;
}

export function wirePointer({ store, camera, stage, settings }: App): void {
  const { canvas } = stage;
  let press: Press | undefined;
  const zoomForFinger = wireFingerZoom(store, camera);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  const dragged = ({ position, hit, trail }: Press): Outcome =>
    store.session.puzzle.act(position, { type: "drag", hit, trail });

  function hasEffect(hit: Hit): boolean {
    const { state, notice } = store.outcomeOf({ type: "tap", hit });
    return state !== store.position.state || notice !== undefined;
  }

  /** What a press here would act on. The cursor says beforehand what it would do. */
  function aim(point: Point): Hit | undefined {
    if (press?.strayed) return undefined;
    const hit = stage.hitAt(point);
    const grabs = hit?.piece && store.session.puzzle.grabs(store.position, hit);
    const acts = hit && store.outcomeOf({ type: "tap", hit }).state !== store.position.state;
    canvas.style.cursor = grabs ? "grab" : acts ? "pointer" : "";
    return hit;
  }

  function abandon(): void {
    press = stage.held = undefined;
    if (store.session.draft) store.preview();
  }

  function tap(event: PointerEvent, hit: Hit): void {
    if (hit.piece || !isTooSmallFor(event, camera)) store.dispatch({ type: "tap", hit });
    else if (hasEffect(hit)) zoomForFinger(hit.square, pointOf(event));
    else stage.point(() => hit);
  }

  /** Shows an edit as it would come out. For anything else, the position stays and the piece is in hand. */
  function drag(held: Press, square: Square | undefined, point: Point): void {
    const isNew = square && !same(square, held.trail.at(-1));
    if (isNew) held.trail.push(square);
    if (isNew || !store.session.draft) {
      const { state, notice } = dragged(held);
      held.refused = notice?.refused;
      store.preview(held.position.state.view.mode === "play" ? held.position.state : state);
    }
    const isPlaced = square && store.position.state.problem !== held.position.state.problem;
    stage.held = held.hit.piece && !isPlaced ? [held.hit.piece, point] : undefined;
    stage.redraw();
  }

  canvas.addEventListener("pointerdown", (event) => {
    abandon();
    const [hit, square, { position }] = [stage.hitAt(pointOf(event)), stage.squareAt(pointOf(event)), store];
    if (event.pointerType === "touch") stage.point();
    if (!hit || !event.isPrimary || event.button !== 0) return;
    const canAim = hit.piece !== undefined || !isTooSmallFor(event, camera);
    const grabs = canAim && store.session.puzzle.grabs(position, hit);
    press = { down: event, hit, position, grabs, trail: [square ?? hit.square], strayed: false };
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (event.pointerType !== "touch") stage.point(() => aim(point));
    if (!press || event.pointerId !== press.down.pointerId) return;
    const distance = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
    press.strayed ||= distance >= (event.pointerType === "touch" ? SLOP.finger : SLOP.mouse);
    if (!press.strayed) return;
    const square = stage.squareAt(point);
    if (press.grabs) drag(press, square, point);
    canvas.style.cursor = press.grabs && (!square || press.refused) ? "not-allowed" : "grabbing";
  });

  canvas.addEventListener("pointerup", (event) => {
    const ended = press;
    abandon();
    if (!ended) return;
    // A piece that is let go outside the view goes back. A stroke that began on a bare square keeps what it painted.
    if (ended.strayed && ended.hit.piece && !stage.squareAt(pointOf(event))) return;
    if (ended.strayed && ended.grabs) store.apply(dragged(ended));
    else if (!ended.strayed && !ended.repeats) tap(event, ended.hit);
  });

  // The second click of a double-click would undo the first, or land under a dialog that the first has closed.
  canvas.addEventListener("mousedown", ({ detail }) => press && (press.repeats = detail === 2), { capture: true });
  canvas.addEventListener("pointercancel", abandon);
  canvas.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || stage.point());
  addEventListener("keydown", ({ key }) => key === "Escape" && abandon(), { capture: true });

  camera.wire((event) => {
    // In someone else's page, the wheel is for scrolling that page.
    if (event instanceof WheelEvent) return event.ctrlKey || !settings.embedded;
    return !press?.grabs && !(event instanceof MouseEvent && event.button !== 0);
  });
}
