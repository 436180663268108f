// Zoom and pan. The transform's scale is the side of a square, in CSS pixels.
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Square } from "../../lib/types.ts";
import { Show } from "../../pkg/wasm.js";
import { byId } from "../dom.ts";
import type { Size } from "../state.ts";

export interface View {
  width: number;
  height: number;
  x: number;
  y: number;
  cell: number;
}

/** A rectangle of squares. */
interface Region extends Size {
  top: number;
  left: number;
}

type Box = [[number, number], [number, number]];

const LARGEST_CELL = 160;
const SMALLEST_SEEN = 5;
const MOST_CLOSED_IN_ON = 50;
export const canvas = byId<HTMLCanvasElement>("board");
const selection = select(canvas);
const behaviour = zoom<HTMLCanvasElement, unknown>();
let board: Size = { rows: 0, cols: 0 };
/** What to keep in view when the window changes, until the user moves the camera. */
let fitted: Region | undefined;

/** The part of the canvas inside the axes and the caption. */
function inner(): Box {
  const [top = 0, right = 0, bottom = 0, left = 0] = Show.margins();
  const [width, height] = [
    Math.max(canvas.clientWidth - right, left + 1),
    Math.max(canvas.clientHeight - bottom, top + 1),
  ];
  return [
    [left, top],
    [width, height],
  ];
}

function cellToFit({ rows, cols }: Size): number {
  const [[left, top], [right, bottom]] = inner();
  return Math.min((right - left) / cols, (bottom - top) / rows, LARGEST_CELL);
}

function lookAt(row: number, col: number, cell: number): void {
  const [[left, top], [right, bottom]] = inner();
  const extent: Box = [
    [0, 0],
    [board.cols, board.rows],
  ];
  behaviour.scaleExtent([cellToFit(board), LARGEST_CELL]).translateExtent(extent);
  const centred = zoomIdentity
    .translate((left + right) / 2, (top + bottom) / 2)
    .scale(cell)
    .translate(-col, -row);
  selection.call(behaviour.transform, behaviour.constrain()(centred, inner(), extent));
}

function frame(region: Region): void {
  lookAt(region.top + region.rows / 2, region.left + region.cols / 2, Math.max(cellToFit(region), cellToFit(board)));
  fitted = region;
}

function isInView([row, col]: Square): boolean {
  const [[left, top], [right, bottom]] = inner();
  const { x, y, k } = zoomTransform(canvas);
  return x + (col + 1) * k > left && x + col * k < right && y + (row + 1) * k > top && y + row * k < bottom;
}

export const camera = {
  get view(): View {
    const { x, y, k } = zoomTransform(canvas);
    return { width: canvas.clientWidth, height: canvas.clientHeight, x, y, cell: k };
  },

  /** The square at a point of the canvas, which may be off the board. */
  squareAt(x: number, y: number): Square | undefined {
    const [[left, top], [, bottom]] = inner();
    const [col, row] = zoomTransform(canvas).invert([x, y]);
    return x < left || y < top || y > bottom ? undefined : [Math.floor(row), Math.floor(col)];
  },

  setBoard({ rows, cols }: Size): void {
    if (rows === board.rows && cols === board.cols) return;
    board = { rows, cols };
    camera.fit();
  },

  /** Shows the whole board, or closes in on `squares` where they take up little of it. */
  fit(squares: Square[] = []): void {
    const span = (axis: 0 | 1, side: number): [number, number] => {
      const lines = squares.map((square) => square[axis]);
      const [first, last] = [Math.max(0, Math.min(...lines) - 3), Math.min(side, Math.max(...lines) + 4)];
      return [first, last - first];
    };
    const [[top, rows], [left, cols]] = [span(0, board.rows), span(1, board.cols)];
    const isSmall = squares.length > 0 && cellToFit({ rows, cols }) > 1.8 * cellToFit(board);
    frame(isSmall ? { top, left, rows, cols } : { top: 0, left: 0, ...board });
  },

  /** Fits again if some of `squares` are out of a view that the user has not chosen. */
  keepInView(squares: Square[]): void {
    if (fitted && !squares.every(isInView)) camera.fit(squares);
  },

  /** Closes in on a few squares that are too small to see, unless the user has chosen the view. */
  closeIn(squares: Square[]): void {
    if (fitted && squares.length > 0 && squares.length <= MOST_CLOSED_IN_ON && camera.view.cell < SMALLEST_SEEN)
      camera.fit(squares);
  },

  /** Pans, if it must, to bring a square into view. */
  reveal([row, col]: Square): void {
    if (!isInView([row, col])) lookAt(row + 0.5, col + 0.5, camera.view.cell);
  },

  zoomBy(factor: number, around?: [number, number]): void {
    selection.call(behaviour.scaleBy, factor, around);
  },

  /** `allows` says whether a press may begin a pan. */
  wire(allows: (event: Event) => boolean, onMove: () => void): void {
    behaviour.extent(inner).clickDistance(Infinity).filter(allows);
    behaviour.on("zoom", () => {
      fitted = undefined;
      onMove();
    });
    selection.call(behaviour).on("dblclick.zoom", null);
    new ResizeObserver(() => {
      const { width, height, x, y, cell } = camera.view;
      if (fitted) frame(fitted);
      else if (board.rows) lookAt((height / 2 - y) / cell, (width / 2 - x) / cell, Math.max(cell, cellToFit(board)));
    }).observe(canvas);
  },
};
