// Zoom and pan. The transform's scale is the side of a square, in CSS pixels.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Square, View } from "#solvers";
import type { Zoom } from "../../common/links/formats.ts";
import type { Size } from "../../common/squares.ts";
import { type Point, regionOf } from "./geometry.ts";

const LARGEST_CELL = 160;
/** The squares left around the pieces when the view is fitted to them. */
const PADDING = 3;
/** A new problem is closed in on only if that makes it this much larger. */
const WORTH_CLOSING_IN = 1.8;

export class Camera {
  /** Whether the view goes where the knight goes. A pan or a pinch ends that. */
  following = true;
  /** The squares to keep fitted when the window changes, until the user zooms or pans. None stand for the board. */
  fitted: Square[] | undefined = [];
  /** Whether the user has had a say in the view, so that a link must hold it. */
  private chosen = false;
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

  /** Where the view is, in terms that fit any window. */
  get place(): Zoom {
    const [[left, top], [right, bottom]] = this.inner();
    const [col, row] = zoomTransform(this.canvas).invert([(left + right) / 2, (top + bottom) / 2]);
    return [row, col, Math.min(right - left, bottom - top) / this.view.cell];
  }

  /** That place, if a link must hold it. */
  get zoom(): Zoom | undefined {
    return this.chosen ? (this.place.map((length) => Number(length.toFixed(2))) as Zoom) : undefined;
  }

  /** The share of the board that shows. */
  get inView(): number {
    const [[left, top], [right, bottom]] = this.inner();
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
    return this.view.cell < LARGEST_CELL;
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Shows a new problem: the whole board, or its pieces where they take up little of it. */
  open(board: Size, pieces: Square[]): void {
    [this.board, this.chosen, this.following] = [board, false, true];
    this.frame(this.gain(pieces) > WORTH_CLOSING_IN ? pieces : []);
  }

  /** Closes in on pieces that take up little of the board, unless the user has chosen a view. */
  closeIn(pieces: Square[]): void {
    if (this.fitted && !this.chosen) this.open(this.board, pieces);
  }

  setMargins(margins: View["margins"]): void {
    if (String(margins) !== String(this.margins)) this.keepingPlace(() => (this.margins = margins));
  }

  /** Fits the view to some squares, or with none to the whole board. `pieces` are those that `open` would get. */
  fit(squares: Square[], pieces: Square[]): void {
    this.chosen = this.gain(pieces) > WORTH_CLOSING_IN !== squares.length > 0;
    this.following = true;
    this.frame(squares);
  }

  /** Whether `fit` would show these squares much better. */
  couldFit(squares: Square[]): boolean {
    const change = (this.gain(squares) * this.boardCell) / this.view.cell;
    return this.gain(squares) > 1.25 && (Math.abs(Math.log(change)) > 0.2 || !squares.every((it) => this.shows(it)));
  }

  restore([row, col, span]: Zoom): void {
    const [[left, top], [right, bottom]] = this.inner();
    [this.fitted, this.chosen] = [undefined, true];
    this.lookAt(row, col, Math.min(right - left, bottom - top) / Math.max(span, 1));
  }

  setFollowing(following: boolean): void {
    this.following = following;
    this.tell();
  }

  shows([row, col]: Square): boolean {
    return this.overshoot([row, col], -this.view.cell / 4).every((length) => length === 0);
  }

  /** Pans as little as will bring a square in by a `share` of the view. Its row and column may be fractions. */
  reveal([row, col]: Square, share = 0): void {
    const [[left, top], [right, bottom]] = this.inner();
    const { cell } = this.view;
    const [across, down] = this.overshoot([row, col], Math.max(cell / 2, share * Math.min(right - left, bottom - top)));
    const [middleRow, middleCol] = this.place;
    if (this.isZoomed && (across || down)) this.lookAt(middleRow + down / cell, middleCol + across / cell, cell);
  }

  zoomBy(factor: number, around?: Point): void {
    this.fitted = undefined;
    select(this.canvas).call(this.behaviour.scaleBy, factor, around);
    this.chosen = this.isZoomed;
    this.tell();
  }

  /** `allows` says whether an event may move the camera. */
  wire(allows: (event: Event) => boolean): void {
    let before = this.view;
    this.behaviour
      .extent(() => this.inner())
      .clickDistance(Infinity)
      .filter(allows);
    this.behaviour.on("zoom", ({ sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      const { x, y, cell } = this.view;
      const hasMoved = x !== before.x || y !== before.y || cell !== before.cell;
      // A gesture's event stays with what the program does in the middle of it.
      if (sourceEvent && sourceEvent === window.event && hasMoved) {
        [this.fitted, this.chosen] = [undefined, this.isZoomed];
        this.following = !this.isZoomed || (this.following && sourceEvent.type === "wheel");
      }
      before = this.view;
      this.tell();
    });
    select(this.canvas).call(this.behaviour).on("dblclick.zoom", null);
    new ResizeObserver(() => this.measure()).observe(this.canvas);
    this.measure();
  }

  private measure(): void {
    this.keepingPlace(() => (this.size = [this.canvas.clientWidth, this.canvas.clientHeight]));
  }

  private keepingPlace(change: () => void): void {
    const [{ fitted, chosen }, place] = [this, this.place];
    change();
    if (fitted) this.frame(fitted);
    else this.restore(place);
    this.chosen = chosen;
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  /** The part of the canvas inside the axes and the caption. */
  private inner(): [Point, Point] {
    const [top, right, bottom, left] = this.margins;
    const [width, height] = this.size;
    return [
      [left, top],
      [Math.max(width - right, left + 1), Math.max(height - bottom, top + 1)],
    ];
  }

  /** How far a square's middle lies outside the view, once that is shrunk by `inset`. */
  private overshoot([row, col]: Square, inset: number): Point {
    const [[left, top], [right, bottom]] = this.inner();
    const [x, y] = zoomTransform(this.canvas).apply([col + 0.5, row + 0.5]);
    const past = (at: number, low: number, high: number): number =>
      at - Math.max(low + inset, Math.min(at, high - inset));
    return [past(x, left, right), past(y, top, bottom)];
  }

  private cellToFit({ width, height }: { width: number; height: number }): number {
    const [[left, top], [right, bottom]] = this.inner();
    return Math.min((right - left) / width, (bottom - top) / height, LARGEST_CELL);
  }

  /** How much larger the squares get when the view is fitted to them, and not to the board. */
  private gain(squares: Square[]): number {
    return this.cellToFit(regionOf(this.board, squares, PADDING)) / this.boardCell;
  }

  private frame(squares: Square[]): void {
    const region = regionOf(this.board, squares, PADDING);
    this.fitted = squares;
    this.lookAt(region.top + region.height / 2, region.left + region.width / 2, this.cellToFit(region));
  }

  private lookAt(row: number, col: number, cell: number): void {
    const [[left, top], [right, bottom]] = this.inner();
    const least = this.boardCell;
    const extent: [Point, Point] = [
      [0, 0],
      [this.board.cols, this.board.rows],
    ];
    this.behaviour.scaleExtent([least, LARGEST_CELL]).translateExtent(extent);
    const centred = zoomIdentity
      .translate((left + right) / 2, (top + bottom) / 2)
      .scale(Math.max(least, Math.min(cell, LARGEST_CELL)))
      .translate(-col, -row);
    select(this.canvas).call(this.behaviour.transform, this.behaviour.constrain()(centred, this.inner(), extent));
  }
}
