// Turns the pointer's events on the board into taps and drags, which act, and pans and pinches, which move the camera.
import type { Grip, Square } from "#page";
import { isTextField } from "./target.ts";
import type { App } from "../wiring/app.ts";
import type { Outcome, Position } from "../state/puzzle.ts";
import { same } from "../../common/squares.ts";
import type { Point } from "../board/geometry.ts";
import { LOUPE_RADIUS } from "../board/loupe.ts";

/** A press that strays less than this many pixels is a tap. */
const SLOP = { mouse: 6, finger: 8 };
/**
 * A finger that rests this long under the loupe then aims by sliding. If it rests on a piece and slides beyond the
 * loupe, it drags that piece.
 */
const REST_MS = 300;

interface Press {
  down: PointerEvent;
  /** What the press has turned out to be so far. An "aim" is a finger sliding under the loupe, and ends in a tap. */
  gesture: "tap" | "aim" | "drag" | "pan";
  /** The position that was pressed, which a drag acts on however long it lasts. */
  position: Position;
  /** The piece that was pressed, if any. */
  grip: Grip | undefined;
  /** Whether straying makes it a drag, and not a pan. */
  grabs: boolean;
  /** The square that a tap acts on. */
  target: Square | undefined;
  /** The squares that the pointer has passed, from the one pressed. */
  trail: Square[];
  /** Whether a finger that aims has left the place where it came down. */
  slid?: boolean;
  /** Whether letting go here would be refused. */
  refused?: boolean | undefined;
  /** Whether this press is the second of a double-click. */
  isSecondClick?: boolean;
}

const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType === "touch";

const strayed = (down: PointerEvent, now: PointerEvent): number =>
  Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY);

export function wirePointer({ store, camera, stage, settings }: App): void {
  const { canvas } = stage;
  let press: Press | undefined;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  const outcomeOfDrag = ({ position, grip, trail }: Press): Outcome =>
    store.session.puzzle.act(position, { type: "drag", grip, trail });

  /** In an embedded lesson, a stray click would replace the author's position and lose the step. */
  const isLocked = ({ editable, cardAt }: Position): boolean => settings.embedded && editable && cardAt !== undefined;

  function aim(event: PointerEvent): void {
    if (isLocked(store.position)) return;
    stage.isFinger = isFinger(event);
    stage.aimAt({ point: pointOf(event), finger: stage.isFinger ? (press?.slid ? "sliding" : "tapping") : undefined });
    const aimed = stage.aim;
    const grip = stage.gripAt(pointOf(event));
    const grabs = same(grip?.square, aimed?.square) && store.session.puzzle.grabs(store.position, grip);
    canvas.style.cursor = grabs ? "grab" : aimed?.effect ? "pointer" : "";
  }

  function abandon(): void {
    press = undefined;
    stage.held = undefined;
    if (store.session.draft) store.preview();
  }

  /** Previews a drag. An edit shows as it would come out. In Play, or off the board, the piece follows the pointer. */
  function drag(held: Press, point: Point): void {
    const square = stage.squareAt(point);
    const isNew = square && !same(square, held.trail.at(-1));
    if (isNew) held.trail.push(square);
    if (isNew || !store.session.draft) {
      const { state, notice } = outcomeOfDrag(held);
      held.refused = notice?.refused;
      store.preview(held.position.editable ? state : held.position.state);
    }
    const isPlaced = square && store.position.state.problem !== held.position.state.problem;
    stage.held = held.grip && !isPlaced ? [held.grip.piece, point] : undefined;
    canvas.style.cursor = !square || held.refused ? "not-allowed" : "grabbing";
    stage.redraw();
  }

  /** What a press that was a tap or an aim has become. */
  function gestureOf({ down, grip, grabs, gesture }: Press, event: PointerEvent): Press["gesture"] {
    const hasRested = isFinger(event) && stage.needsLoupe && event.timeStamp - down.timeStamp >= REST_MS;
    if (gesture === "aim" || hasRested) return grip && grabs && strayed(down, event) > LOUPE_RADIUS ? "drag" : "aim";
    if (strayed(down, event) < (isFinger(event) ? SLOP.finger : SLOP.mouse)) return "tap";
    return grabs ? "drag" : "pan";
  }

  /** Blurs a text field, and returns whether that submitted a change. If it did, the press does nothing more. */
  function leavesField(): boolean {
    const before = store.session;
    if (isTextField(document.activeElement)) (document.activeElement as HTMLElement).blur();
    return store.session !== before;
  }

  canvas.addEventListener("pointerdown", (event) => {
    abandon();
    if (!event.isPrimary || event.button !== 0 || leavesField()) return stage.aimAt();
    const point = pointOf(event);
    const { position } = store;
    const grip = stage.gripAt(point);
    const target = stage.targetAt(point);
    const first = stage.squareAt(point) ?? grip?.square ?? target;
    if (!first || isLocked(position)) return;
    const grabs = store.session.puzzle.grabs(position, grip);
    press = { down: event, gesture: "tap", position, grip, grabs, target, trail: [first] };
    canvas.setPointerCapture(event.pointerId);
    aim(event);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!press) {
      if (!isFinger(event) && !event.buttons) aim(event);
      return;
    }
    if (event.pointerId !== press.down.pointerId) return;
    if (press.gesture === "tap" || press.gesture === "aim") press.gesture = gestureOf(press, event);
    if (press.gesture === "tap") return;
    if (press.gesture === "aim") {
      const target = stage.targetAt(pointOf(event));
      press.slid ||= !same(target, press.target);
      press.target = target;
      return aim(event);
    }
    stage.aimAt(
      press.gesture === "drag" && isFinger(event) ? { point: pointOf(event), finger: "dragging" } : undefined,
    );
    if (press.gesture === "drag") drag(press, pointOf(event));
    else canvas.style.cursor = "grabbing";
  });

  canvas.addEventListener("pointerup", (event) => {
    const ended = press;
    abandon();
    if (isFinger(event)) stage.aimAt();
    if (!ended || ended.gesture === "pan") return;
    if (ended.gesture === "drag") {
      // A piece that is let go outside the board goes back. A stroke of blocked squares keeps what it painted.
      if (!ended.grip || stage.squareAt(pointOf(event))) store.apply(outcomeOfDrag(ended));
      return;
    }
    const grazed = isFinger(event) && ended.gesture === "tap" ? ended.grip : undefined;
    if (ended.target && !ended.isSecondClick)
      store.dispatch({ type: "tap", square: ended.target, grazed, slid: ended.slid });
    if (!isFinger(event)) stage.settle(pointOf(event));
  });

  // The second click of a double-click is ignored: it would undo the first, or land under a dialog that the first has
  // closed. Only a mouse event counts clicks, and a pointer event does not.
  function noteSecondClick({ detail }: MouseEvent): void {
    if (press) press.isSecondClick = detail === 2;
  }
  canvas.addEventListener("mousedown", noteSecondClick, { capture: true });
  canvas.addEventListener("contextmenu", (event) => press && isFinger(press.down) && event.preventDefault());
  canvas.addEventListener("pointercancel", () => {
    abandon();
    stage.aimAt();
  });
  canvas.addEventListener("pointerleave", () => stage.aimAt());
  addEventListener("keydown", ({ key }) => key === "Escape" && abandon(), { capture: true });

  // d3-zoom pans on these events, so they are kept from it until the press is known to be a pan.
  const holdBack = (event: Event): unknown => press && press.gesture !== "pan" && event.stopImmediatePropagation();
  for (const type of ["mousemove", "touchmove"]) addEventListener(type, holdBack, { capture: true });

  camera.wire((event) => {
    // In someone else's page, the wheel is for scrolling that page.
    if (event instanceof WheelEvent) return event.ctrlKey || !settings.embedded;
    return !press?.grabs && !(event instanceof MouseEvent && event.button !== 0);
  });
}
