// Zoom and pan. The transform's scale is the side of a square, in CSS pixels.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Square, View } from "#page";
import type { Zoom } from "../../common/links/formats.ts";
import type { Size } from "../../common/squares.ts";
import { type Point, regionOf } from "./geometry.ts";

/** The camera zooms in no further than squares of this side. */
const MAX_CELL_PIXELS = 160;
/** The squares left around the pieces when the view is fitted to them. */
const PADDING = 3;
/** The view opens on a problem's pieces, and not on the whole board, only if that magnifies by more than this. */
const MIN_OPENING_MAGNIFICATION = 1.8;

export class Camera {
  /** Whether the view goes where the knight goes. A pan or a pinch ends that. */
  following = true;
  /**
   * The squares to keep fitted when the window changes size. An empty list stands for the whole board, and `undefined`
   * means that the user has zoomed or panned.
   */
  fitted: Square[] | undefined = [];
  /** Whether the user has chosen a view other than the one that the problem opens with, so that a link must hold it. */
  private isChosen = false;
  private board: Size = { rows: 1, cols: 1 };
  private margins: View["margins"] = [0, 0, 0, 0];
  private size: Point = [0, 0];
  private behaviour = zoom<HTMLCanvasElement, unknown>();
  private listeners: (() => void)[] = [];

  constructor(private canvas: HTMLCanvasElement) {}

  get view(): View {
    const { x, y, k } = zoomTransform(this.canvas);
    return { width: this.size[0], height: this.size[1], x, y, cell: k, margins: this.margins };
  }

  /** Where the view is, in squares and not in pixels, so that it can be restored in a window of any size. */
  get place(): Zoom {
    const [[left, top], [right, bottom]] = this.innerCorners();
    const [col, row] = zoomTransform(this.canvas).invert([(left + right) / 2, (top + bottom) / 2]);
    return [row, col, Math.min(right - left, bottom - top) / this.view.cell];
  }

  /** The place, rounded for a link, if the user has chosen it. */
  get zoom(): Zoom | undefined {
    return this.isChosen ? (this.place.map((length) => Number(length.toFixed(2))) as Zoom) : undefined;
  }

  /** The share of the board that shows. */
  get inView(): number {
    const [[left, top], [right, bottom]] = this.innerCorners();
    const { cell } = this.view;
    return Math.min(1, (right - left) / cell / this.board.cols) * Math.min(1, (bottom - top) / cell / this.board.rows);
  }

  /** A square's side when the whole board shows. */
  get boardCell(): number {
    return this.cellToFit({ width: this.board.cols, height: this.board.rows });
  }

  get isZoomed(): boolean {
    return this.view.cell > 1.001 * this.boardCell;
  }

  get canZoomIn(): boolean {
    return this.view.cell < MAX_CELL_PIXELS;
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Shows a new problem: the whole board, or its pieces where they take up little of it. */
  open(board: Size, pieces: Square[]): void {
    this.board = board;
    this.isChosen = false;
    this.following = true;
    this.fitTo(this.magnification(pieces) > MIN_OPENING_MAGNIFICATION ? pieces : []);
  }

  /** Closes in on pieces that take up little of the board, unless the user has chosen a view. */
  closeIn(pieces: Square[]): void {
    if (this.fitted && !this.isChosen) this.open(this.board, pieces);
  }

  setMargins(margins: View["margins"]): void {
    if (String(margins) === String(this.margins)) return;
    this.keepingPlace(() => {
      this.margins = margins;
    });
  }

  /**
   * Fits the view to some squares, or with none to the whole board. The problem's `pieces` tell whether that is the
   * view that `open` gives anyway, which a link need not hold.
   */
  fit(squares: Square[], pieces: Square[]): void {
    const opensOnPieces = this.magnification(pieces) > MIN_OPENING_MAGNIFICATION;
    const fitsPieces = squares.length > 0;
    this.isChosen = opensOnPieces !== fitsPieces;
    this.following = true;
    this.fitTo(squares);
  }

  /** Whether `fit` would show these squares much better. */
  couldFit(squares: Square[]): boolean {
    const magnification = this.magnification(squares);
    const scaleChange = (magnification * this.boardCell) / this.view.cell;
    const changesScale = Math.abs(Math.log(scaleChange)) > 0.2;
    return magnification > 1.25 && (changesScale || !squares.every((it) => this.shows(it)));
  }

  restore([row, col, span]: Zoom): void {
    const [[left, top], [right, bottom]] = this.innerCorners();
    this.fitted = undefined;
    this.isChosen = true;
    this.lookAt(row, col, Math.min(right - left, bottom - top) / Math.max(span, 1));
  }

  setFollowing(following: boolean): void {
    this.following = following;
    this.notify();
  }

  shows([row, col]: Square): boolean {
    return this.overshoot([row, col], -this.view.cell / 4).every((length) => length === 0);
  }

  /**
   * Pans just enough to put a square inside the view, by a margin of `share` of the view's side. The row and the column
   * may be fractions, for a knight in the air.
   */
  reveal([row, col]: Square, share = 0): void {
    const [[left, top], [right, bottom]] = this.innerCorners();
    const { cell } = this.view;
    const [across, down] = this.overshoot([row, col], Math.max(cell / 2, share * Math.min(right - left, bottom - top)));
    const [middleRow, middleCol] = this.place;
    if (this.isZoomed && (across || down)) this.lookAt(middleRow + down / cell, middleCol + across / cell, cell);
  }

  zoomBy(factor: number, around?: Point): void {
    this.fitted = undefined;
    select(this.canvas).call(this.behaviour.scaleBy, factor, around);
    this.isChosen = this.isZoomed;
    this.notify();
  }

  /** Starts to listen for gestures. `allows` says whether an event may move the camera. */
  wire(allows: (event: Event) => boolean): void {
    let before = this.view;
    this.behaviour
      .extent(() => this.innerCorners())
      .clickDistance(Infinity)
      .filter(allows);
    this.behaviour.on("zoom", ({ sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      const { x, y, cell } = this.view;
      const hasMoved = x !== before.x || y !== before.y || cell !== before.cell;
      // During a gesture, d3 gives its `sourceEvent` to our own moves too, such as following the knight. A move is the
      // user's only if that event is the one now being handled.
      if (sourceEvent && sourceEvent === window.event && hasMoved) {
        this.fitted = undefined;
        this.isChosen = this.isZoomed;
        this.following = !this.isZoomed || (this.following && sourceEvent.type === "wheel");
      }
      before = this.view;
      this.notify();
    });
    select(this.canvas).call(this.behaviour).on("dblclick.zoom", null);
    new ResizeObserver(() => this.measure()).observe(this.canvas);
    this.measure();
  }

  private measure(): void {
    this.keepingPlace(() => {
      this.size = [this.canvas.clientWidth, this.canvas.clientHeight];
    });
  }

  /** Changes the canvas's size or margins, and then shows the same part of the board as before. */
  private keepingPlace(change: () => void): void {
    const { fitted, isChosen, place } = this;
    change();
    if (fitted) this.fitTo(fitted);
    else this.restore(place);
    this.isChosen = isChosen;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** The top left and the bottom right of the part of the canvas that lies inside the axes and the caption. */
  private innerCorners(): [Point, Point] {
    const [top, right, bottom, left] = this.margins;
    const [width, height] = this.size;
    return [
      [left, top],
      [Math.max(width - right, left + 1), Math.max(height - bottom, top + 1)],
    ];
  }

  /** How far a square's middle lies outside the view, once that is shrunk by `inset`. */
  private overshoot([row, col]: Square, inset: number): Point {
    const [[left, top], [right, bottom]] = this.innerCorners();
    const [x, y] = zoomTransform(this.canvas).apply([col + 0.5, row + 0.5]);
    const past = (at: number, low: number, high: number): number =>
      at - Math.max(low + inset, Math.min(at, high - inset));
    return [past(x, left, right), past(y, top, bottom)];
  }

  private cellToFit({ width, height }: { width: number; height: number }): number {
    const [[left, top], [right, bottom]] = this.innerCorners();
    return Math.min((right - left) / width, (bottom - top) / height, MAX_CELL_PIXELS);
  }

  /** How many times larger a square is when the view is fitted to these squares than when it shows the whole board. */
  private magnification(squares: Square[]): number {
    return this.cellToFit(regionOf(this.board, squares, PADDING)) / this.boardCell;
  }

  private fitTo(squares: Square[]): void {
    const region = regionOf(this.board, squares, PADDING);
    this.fitted = squares;
    this.lookAt(region.top + region.height / 2, region.left + region.width / 2, this.cellToFit(region));
  }

  private lookAt(row: number, col: number, cell: number): void {
    const [[left, top], [right, bottom]] = this.innerCorners();
    const minCell = this.boardCell;
    const extent: [Point, Point] = [
      [0, 0],
      [this.board.cols, this.board.rows],
    ];
    this.behaviour.scaleExtent([minCell, MAX_CELL_PIXELS]).translateExtent(extent);
    const centred = zoomIdentity
      .translate((left + right) / 2, (top + bottom) / 2)
      .scale(Math.max(minCell, Math.min(cell, MAX_CELL_PIXELS)))
      .translate(-col, -row);
    select(this.canvas).call(
      this.behaviour.transform,
      this.behaviour.constrain()(centred, this.innerCorners(), extent),
    );
  }
}
