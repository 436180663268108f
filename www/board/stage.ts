// Paints the position on the canvas, and says what a click or a drag at a point of it is for.
import type { Aim, Frame, Grip, Square } from "#solvers";
import type { Settings } from "../shell/settings.ts";
import type { Store } from "../shell/store.ts";
import type { Camera } from "./camera.ts";
import { LOUPE_CELL, Loupe } from "./loupe.ts";
import { indexIn } from "../../common/squares.ts";

export type Point = [x: number, y: number];

/** Where the user aims: with the mouse or a finger at a point, or with the keyboard at a square. */
export type Aiming = { point: Point; isFinger?: boolean } | { square: Square };

/** iOS refuses a larger canvas. */
const LONGEST_SIDE = 4096;
/** In Play, a click this many pixels from a choice still takes it. */
const REACH = 28;

export class Stage {
  /** A piece in hand that is not drawn on a square, and where it is held. */
  held: Frame["held"];
  private aiming: Aiming | undefined;
  private route: [Square, Square] | undefined;
  private loupe = new Loupe();
  private requested = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private store: Store,
    private camera: Camera,
    private settings: Settings,
  ) {
    store.subscribe(this.redraw);
    camera.subscribe(this.redraw);
  }

  get frame(): Frame {
    const { store, camera, settings } = this;
    const whole = store.position.motion === "pending";
    return { time: store.time, view: camera.view, dark: settings.dark, medium: "screen", whole };
  }

  /** Whether the squares are too small for a finger. */
  get needsLoupe(): boolean {
    return this.camera.view.cell < LOUPE_CELL;
  }

  /** The square under a point, whatever is drawn over it. */
  squareAt([x, y]: Point): Square | undefined {
    return this.store.position.picture.squareAt(this.camera.view, x, y);
  }

  /** The square that a click acts on: the nearest choice within reach, or else the one under it. */
  targetAt(point: Point): Square | undefined {
    const [{ x, y, cell }, { targets = [] }] = [this.camera.view, this.store.position];
    const away = ([row, col]: Square): number =>
      Math.hypot(x + (col + 0.5) * cell - point[0], y + (row + 0.5) * cell - point[1]);
    const [nearest] = targets.filter((it) => away(it) <= REACH).sort((one, other) => away(one) - away(other));
    return nearest ?? this.squareAt(point);
  }

  gripAt([x, y]: Point): Grip | undefined {
    return this.store.position.picture.grip(this.frame, x, y);
  }

  /** What a click would do now. It is worked out for each frame, as the position moves on under a pointer that rests. */
  get aim(): Aim | undefined {
    const { aiming, store } = this;
    const square = aiming && ("square" in aiming ? aiming.square : this.targetAt(aiming.point));
    if (!square) return undefined;
    const isRefused = store.outcomeOf({ type: "tap", square }).notice?.refused;
    const effect = isRefused ? undefined : store.session.puzzle.effect(store.position, square);
    return { square, effect, placing: store.position.editable };
  }

  /** Also tells the puzzle which piece or choice is pointed at. */
  aimAt(aiming?: Aiming): void {
    if (!aiming && !this.aiming) return;
    this.aiming = aiming;
    this.store.point(aiming && this.pointed(aiming));
    this.redraw();
  }

  /** Draws a shortest route between two squares, until it is called without them. */
  trace(route?: [Square, Square]): void {
    this.route = route;
    this.redraw();
  }

  /** Requests merge into one frame. */
  redraw = (): void => {
    if (!this.requested) requestAnimationFrame(() => this.paint());
    this.requested = true;
  };

  private pointed(aiming: Aiming): Square | undefined {
    if ("square" in aiming) return aiming.square;
    // A finger on the board is placing, and points by the rows.
    if (aiming.isFinger) return undefined;
    const [target, { targets = [] }] = [this.targetAt(aiming.point), this.store.position];
    return target && indexIn(targets, target) >= 0 ? target : this.gripAt(aiming.point)?.square;
  }

  private paint(): void {
    this.requested = false;
    const { canvas, loupe, aiming, aim, held, route } = this;
    const frame = { ...this.frame, aim, held, route };
    this.paintOn(canvas, frame);
    if (!aim || !aiming || !("point" in aiming) || !aiming.isFinger || !this.needsLoupe) return loupe.hide();
    this.paintOn(loupe.canvas, { ...frame, medium: "loupe", view: loupe.show(canvas, aiming.point, frame.view) });
  }

  private paintOn(canvas: HTMLCanvasElement, frame: Frame): void {
    const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(frame.view.width, frame.view.height));
    const [width, height] = [Math.round(frame.view.width * density), Math.round(frame.view.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { alpha: false });
    if (context && width && height) this.store.position.picture.paint(context, frame, this.settings.words.board);
  }
}
