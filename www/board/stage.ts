// Paints the position on the canvas, and says what a click or a drag at a point of it is for.
import type { Aim, Frame, Grip, Square, View } from "#page";
import { indexIn } from "../../common/squares.ts";
import { IS_TOUCH } from "../../common/words/format.ts";
import type { Settings } from "../state/settings.ts";
import type { Store } from "../state/store.ts";
import type { Camera } from "./camera.ts";
import { CloseUp } from "./close-up.ts";
import { isCoarse } from "./detail.ts";
import { type Point, centreOf, distance } from "./geometry.ts";
import { LOUPE_CELL, Loupe } from "./loupe.ts";
import { passageAt, passagesOf } from "./passages.ts";

/** Where the user aims: with the mouse or a finger at a point, or with the keyboard at a square. */
export type Aiming = { point: Point; finger?: "tapping" | "sliding" | "dragging" | undefined } | { square: Square };

/** iOS refuses a canvas with a longer side. */
const MAX_CANVAS_PIXELS = 4096;
/** In Play, a click this many pixels from a choice still takes it. */
const REACH = 28;
/**
 * The ghost previews the piece that a click would place. After a click it stays for a while and then fades, and it
 * comes back once the pointer has moved `wakesAt` pixels.
 */
const GHOST = { staysMs: 350, fadesMs: 300, wakesAt: 4 };

export class Stage {
  /** A piece in hand that is not drawn on a square, and where it is held. */
  held: Frame["held"];
  /** Whether the board was last touched by a finger, and not by a mouse. */
  isFinger = IS_TOUCH;
  private aiming: Aiming | undefined;
  /** The last click, for as long as the pointer rests there. */
  private click: { point: Point; time: number } | undefined;
  private route: [Square, Square] | undefined;
  private loupe = new Loupe();
  private closeUp: CloseUp;
  private isPaintQueued = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private store: Store,
    private camera: Camera,
    private settings: Settings,
  ) {
    this.closeUp = new CloseUp(canvas, this.redraw);
    store.subscribe(this.redraw);
    camera.subscribe(this.redraw);
  }

  get frame(): Frame {
    const { store, camera, settings } = this;
    const { view } = camera;
    const whole = store.position.motion === "pending";
    return { time: store.time, view, dark: settings.dark, medium: "screen", coarse: isCoarse(view.cell), whole };
  }

  /** The view in which the game is watched: the close-up's if that shows all of it, or else the board's. */
  get watchedView(): View {
    const { view } = this.camera;
    return (passageAt(this.store.position, view)?.isWholeGame && this.closeUp.view) || view;
  }

  /**
   * Whether the replay waits for the Watch button. With a finger there is no close-up, so one that is too small does.
   */
  get awaitsWatch(): boolean {
    const { position } = this.store;
    const isUnasked = position.motion === "pending" || (position.motion === "autoplay" && position.playing);
    return this.isFinger && isUnasked && passagesOf(position, this.camera.view).length > 0;
  }

  /** Whether the squares are too small for a finger. */
  get needsLoupe(): boolean {
    return this.camera.view.cell < LOUPE_CELL;
  }

  /** The square under a point, whatever is drawn over it. */
  squareAt([x, y]: Point): Square | undefined {
    return this.store.position.picture.squareAt(this.camera.view, x, y);
  }

  /** The square that a click acts on. In Play that is a label's pawn, or else a choice nearby, if there is one. */
  targetAt(point: Point): Square | undefined {
    const { picture, targets } = this.store.position;
    if (!targets) return this.squareAt(point);
    const away = (square: Square): number => distance(centreOf(this.camera.view, square), point);
    const [nearest] = targets.filter((it) => away(it) <= REACH).sort((one, other) => away(one) - away(other));
    return picture.labelAt(this.frame, ...point, this.settings.words.board) ?? nearest ?? this.squareAt(point);
  }

  gripAt([x, y]: Point): Grip | undefined {
    return this.store.position.picture.grip(this.frame, x, y);
  }

  /** What a click would do now. It is worked out for each frame, as a replay moves on under a resting pointer. */
  get aim(): Aim | undefined {
    const { aiming, store } = this;
    const square = aiming && ("square" in aiming ? aiming.square : this.targetAt(aiming.point));
    if (!square) return undefined;
    const finger = "point" in aiming ? aiming.finger : undefined;
    const hasNoEffect =
      finger === "dragging" || store.outcomeOf({ type: "tap", square, slid: finger === "sliding" }).notice?.refused;
    const effect = hasNoEffect ? undefined : store.session.puzzle.effect(store.position, square);
    const fading = this.click ? (performance.now() - this.click.time - GHOST.staysMs) / GHOST.fadesMs : 0;
    return { square, effect, placing: store.position.editable, opacity: 1 - Math.max(0, Math.min(fading, 1)) };
  }

  /** Sets where the user aims, and tells the store which of Play's choices that points at. */
  aimAt(aiming?: Aiming): void {
    if (!aiming && !this.aiming) return;
    this.aiming = aiming;
    const mouse = aiming && "point" in aiming && !aiming.finger ? aiming.point : undefined;
    if (!mouse || (this.click && distance(mouse, this.click.point) > GHOST.wakesAt)) this.click = undefined;
    this.closeUp.giveWayTo(mouse);
    const square = aiming && "square" in aiming ? aiming.square : mouse && this.targetAt(mouse);
    const isChoice = square && indexIn(this.store.position.targets ?? [], square) >= 0;
    this.store.point(isChoice ? { square, by: "board" } : undefined);
    this.redraw();
  }

  /** Lets the ghost fade, so that it hides neither the piece that a click has just placed nor the replay. */
  settle(point: Point): void {
    this.click = { point, time: performance.now() };
    this.redraw();
  }

  /** Draws a shortest route between two squares, until it is called without them. */
  trace(route?: [Square, Square]): void {
    this.route = route;
    this.redraw();
  }

  /** Asks for a repaint. Any number of calls before the next frame make one. */
  redraw = (): void => {
    if (!this.isPaintQueued) requestAnimationFrame(() => this.paint());
    this.isPaintQueued = true;
  };

  private paint(): void {
    this.isPaintQueued = false;
    const { canvas, loupe, aiming, aim, held, route } = this;
    const frame = { ...this.frame, aim: aim?.opacity ? aim : undefined, held, route };
    const isMagnified = this.paintCloseUp();
    this.paintOn(canvas, isMagnified ? { ...frame, medium: "bare" } : frame);
    if (this.click && frame.aim) this.redraw();

    if (!aim || !aiming || !("point" in aiming) || !aiming.finger || !this.needsLoupe) return loupe.hide();
    const view = loupe.show(canvas, aiming.point, frame.view);
    this.paintOn(loupe.canvas, { ...frame, view, medium: "bare", coarse: false, held: undefined });
  }

  /** Paints or hides the close-up. Returns whether it shows the whole game, so that the board needs no labels. */
  private paintCloseUp(): boolean {
    const { closeUp, frame } = this;
    const { position, session } = this.store;
    const passage = this.isFinger || session.draft ? undefined : passageAt(position, frame.view);
    if (!passage) {
      closeUp.hide();
      return false;
    }
    const view = closeUp.show(position, frame.view, passage);
    if (view) this.paintOn(closeUp.canvas, { ...frame, view });
    return passage.isWholeGame && closeUp.opacity > 0.5;
  }

  private paintOn(canvas: HTMLCanvasElement, frame: Frame): void {
    const density = Math.min(devicePixelRatio, MAX_CANVAS_PIXELS / Math.max(frame.view.width, frame.view.height));
    const width = Math.round(frame.view.width * density);
    const height = Math.round(frame.view.height * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { alpha: false });
    if (context && width && height) this.store.position.picture.paint(context, frame, this.settings.words.board);
  }
}
