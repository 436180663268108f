// Paints the position on the canvas, and says what lies under a point of it.
import type { Frame, Hit, Square } from "#core";
import type { Settings } from "../shell/settings.ts";
import type { Store } from "../shell/store.ts";
import type { Camera } from "./camera.ts";

export type Point = [x: number, y: number];

/** iOS refuses a larger canvas. */
const LONGEST_SIDE = 4096;

export class Stage {
  /** The width that buttons take under the board. */
  reserved = 0;
  /** What is pointed at. It is asked for every frame, as the pieces move under a pointer that rests. */
  private hover: (() => Hit | undefined) | undefined;
  /** A piece in hand that is not drawn on a square, and where it is held. */
  held: Frame["held"];
  private route: [Square, Square] | undefined;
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
    return { time: this.store.time, view: this.camera.view, dark: this.settings.dark };
  }

  hitAt([x, y]: Point): Hit | undefined {
    return this.store.position.picture.hit(this.frame, this.settings.words.board, x, y);
  }

  /** What lies under the middle of a square, and belongs to it. */
  hitOn(square: Square): Hit {
    return this.store.position.picture.hitOn(this.frame, this.settings.words.board, square);
  }

  /** The square under a point, whatever is drawn over it. */
  squareAt([x, y]: Point): Square | undefined {
    return this.store.position.picture.squareAt(this.camera.view, x, y);
  }

  point(hover?: () => Hit | undefined): void {
    this.hover = hover;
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

  private paint(): void {
    this.requested = false;
    const { canvas, frame, route, reserved, held } = this;
    const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(frame.view.width, frame.view.height));
    const [width, height] = [Math.round(frame.view.width * density), Math.round(frame.view.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { alpha: false });
    if (!context || !width || !height) return;
    const hover = this.hover?.();
    this.store.position.picture.paint(context, { ...frame, hover, held, route, reserved }, this.settings.words.board);
  }
}
