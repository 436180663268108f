// Tells taps and drags from pans and pinches, which never edit.
import type { Square } from "../../lib/types.ts";
import { mention } from "../notice.ts";
import type { Drag, Screen } from "../screens/screen.ts";
import { isOn, same } from "../state.ts";
import { store } from "../store.ts";
import { camera, canvas } from "./camera.ts";
import { stage } from "./stage.ts";

/** A press that strays less than this many pixels is a tap. */
const SLOP = { mouse: 4, finger: 10 };

/** A finger cannot pick out a square smaller than this, so its first tap zooms in. */
const FINGER_CELL = { least: 22, zoomed: 38 };

interface Press {
  down: PointerEvent;
  square: Square;
  drag: Drag | undefined;
  /** The latest square, once the press has strayed. */
  over?: Square;
}

let press: Press | undefined;

function squareUnder({ clientX, clientY }: PointerEvent): Square | undefined {
  const { left, top } = canvas.getBoundingClientRect();
  const square = camera.squareAt(clientX - left, clientY - top);
  return square && isOn(store.state[store.state.puzzle], square) ? square : undefined;
}

const isTooSmallFor = ({ pointerType }: PointerEvent): boolean =>
  pointerType === "touch" && camera.view.cell < FINGER_CELL.least;

function zoomInOn({ offsetX, offsetY }: PointerEvent): void {
  camera.zoomBy(FINGER_CELL.zoomed / camera.view.cell, [offsetX, offsetY]);
  mention("Zoomed in. Now tap your square.");
}

/** In someone else's page, the wheel is for scrolling that page. */
const mayMoveCamera = (event: Event): boolean =>
  event instanceof WheelEvent ? event.ctrlKey || !store.state.embed : !press?.drag;

function abandon(): void {
  press = undefined;
  if (store.drafting) store.preview();
}

function move(event: PointerEvent): void {
  const square = squareUnder(event);
  if (event.pointerType !== "touch" && !same(square, stage.hover)) stage.point(square);
  if (!press || event.pointerId !== press.down.pointerId) return;
  const strayed = Math.hypot(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
  if (!press.over && strayed < (event.pointerType === "touch" ? SLOP.finger : SLOP.mouse)) return;
  press.over ??= press.square;
  if (!press.drag || !square || same(square, press.over)) return;
  press.over = square;
  store.preview(press.drag(square));
}

export function wirePointer(screen: () => Screen): void {
  canvas.addEventListener("pointerdown", (event) => {
    abandon();
    const square = squareUnder(event);
    if (!square || !event.isPrimary || event.button !== 0) return;
    press = { down: event, square, drag: isTooSmallFor(event) ? undefined : screen().grab?.(square) };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", (event) => {
    if (!press) return;
    const { square, drag, over } = press;
    press = undefined;
    if (store.drafting) store.commit(drag && over ? drag(over) : store.state);
    else if (!over && isTooSmallFor(event)) zoomInOn(event);
    else if (!over || (drag && same(over, square))) screen().tap?.(square);
  });
  canvas.addEventListener("pointercancel", abandon);
  canvas.addEventListener("pointerleave", () => stage.point(undefined));
  camera.wire(mayMoveCamera, stage.redraw);
}
