// Tells taps and drags from pans and pinches, which never edit.
import type { Grip, Square } from "#solvers";
import { isTextField } from "./target.ts";
import type { App } from "../wiring/app.ts";
import type { Outcome, Position } from "../state/puzzle.ts";
import { same } from "../../common/squares.ts";
import type { Point } from "../board/geometry.ts";
import { LOUPE_RADIUS } from "../board/loupe.ts";

/** A press that strays less than this many pixels is a tap. */
const SLOP = { mouse: 6, finger: 8 };
/** A finger that rests this long under the loupe then aims by sliding. From a piece, it drags beyond the loupe. */
const REST_MS = 300;

interface Press {
  down: PointerEvent;
  /** What it has turned out to be so far. A slide that aims ends in a tap too. */
  gesture: "tap" | "aim" | "drag" | "pan";
  /** The position that was pressed, which a drag acts on however long it lasts. */
  position: Position;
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
  repeats?: boolean;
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

  const dragged = ({ position, grip, trail }: Press): Outcome =>
    store.session.puzzle.act(position, { type: "drag", grip, trail });

  function aim(event: PointerEvent): void {
    stage.isFinger = isFinger(event);
    stage.aimAt({ point: pointOf(event), finger: stage.isFinger ? (press?.slid ? "sliding" : "tapping") : undefined });
    const [aimed, grip] = [stage.aim, stage.gripAt(pointOf(event))];
    const grabs = same(grip?.square, aimed?.square) && store.session.puzzle.grabs(store.position, grip);
    canvas.style.cursor = grabs ? "grab" : aimed?.effect ? "pointer" : "";
  }

  function abandon(): void {
    press = stage.held = undefined;
    if (store.session.draft) store.preview();
  }

  /** Shows an edit as it would come out. For anything else, the position stays and the piece is in hand. */
  function drag(held: Press, point: Point): void {
    const square = stage.squareAt(point);
    const isNew = square && !same(square, held.trail.at(-1));
    if (isNew) held.trail.push(square);
    if (isNew || !store.session.draft) {
      const { state, notice } = dragged(held);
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

  /** Whether leaving a field has sent what was typed in it, which is then all that the press does. */
  function leavesField(): boolean {
    const before = store.session;
    if (isTextField(document.activeElement)) (document.activeElement as HTMLElement).blur();
    return store.session !== before;
  }

  canvas.addEventListener("pointerdown", (event) => {
    abandon();
    if (!event.isPrimary || event.button !== 0 || leavesField()) return stage.aimAt();
    const [point, { position }] = [pointOf(event), store];
    const [grip, target] = [stage.gripAt(point), stage.targetAt(point)];
    const first = stage.squareAt(point) ?? grip?.square ?? target;
    if (!first) return;
    const grabs = store.session.puzzle.grabs(position, grip);
    press = { down: event, gesture: "tap", position, grip, grabs, target, trail: [first] };
    canvas.setPointerCapture(event.pointerId);
    aim(event);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!press) return isFinger(event) || event.buttons ? undefined : aim(event);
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
    // A piece that is let go outside the board goes back. A stroke keeps what it painted.
    if (ended.gesture === "drag")
      return ended.grip && !stage.squareAt(pointOf(event)) ? undefined : store.apply(dragged(ended));
    const grazed = isFinger(event) && ended.gesture === "tap" ? ended.grip : undefined;
    if (ended.target && !ended.repeats) store.dispatch({ type: "tap", square: ended.target, grazed, slid: ended.slid });
    if (!isFinger(event)) stage.settle(pointOf(event));
  });

  // The second click of a double-click would undo the first, or land under a dialog that the first has closed.
  canvas.addEventListener("mousedown", ({ detail }) => press && (press.repeats = detail === 2), { capture: true });
  canvas.addEventListener("contextmenu", (event) => press && isFinger(press.down) && event.preventDefault());
  canvas.addEventListener("pointercancel", () => (abandon(), stage.aimAt()));
  canvas.addEventListener("pointerleave", () => stage.aimAt());
  addEventListener("keydown", ({ key }) => key === "Escape" && abandon(), { capture: true });

  // The camera hears of no movement until the press is known to be a pan.
  const holdBack = (event: Event): unknown => press && press.gesture !== "pan" && event.stopImmediatePropagation();
  for (const type of ["mousemove", "touchmove"]) addEventListener(type, holdBack, { capture: true });

  camera.wire((event) => {
    // In someone else's page, the wheel is for scrolling that page.
    if (event instanceof WheelEvent) return event.ctrlKey || !settings.embedded;
    return !press?.grabs && !(event instanceof MouseEvent && event.button !== 0);
  });
}
