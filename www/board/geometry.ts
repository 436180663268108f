// Points and rectangles on the canvas, in CSS pixels, and regions of the board, in squares.
import type { Square, View } from "#page";
import type { Size } from "../../common/squares.ts";

export type Point = [x: number, y: number];

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Whatever floats over the board fades between these two distances from the pointer, in pixels. */
export const GIVING_WAY = { begins: 44, ends: 12 };

export const distance = (one: Point, other: Point): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

export const centreOf = ({ x, y, cell }: View, [row, col]: Square): Point => [
  x + (col + 0.5) * cell,
  y + (row + 0.5) * cell,
];

/** The smallest region that holds these squares and `padding` more round them. With no squares, the whole board. */
export function regionOf(board: Size, squares: Square[], padding: number): Rectangle {
  function span(axis: 0 | 1, side: number): [first: number, count: number] {
    if (!squares.length) return [0, side];
    const lines = squares.map((square) => square[axis]);
    const first = Math.max(0, Math.min(...lines) - padding);
    return [first, Math.min(side, Math.max(...lines) + 1 + padding) - first];
  }
  const [top, height] = span(0, board.rows);
  const [left, width] = span(1, board.cols);
  return { left, top, width, height };
}

/** Where a region of the board lies on the canvas. */
export const onCanvas = ({ x, y, cell }: View, { left, top, width, height }: Rectangle): Rectangle => ({
  left: x + left * cell,
  top: y + top * cell,
  width: width * cell,
  height: height * cell,
});

/** The part of the canvas that shows the board. */
export function shownPart(view: View, board: Size): Rectangle {
  const [above, , below, beside] = view.margins;
  const left = Math.max(view.x, beside);
  const top = Math.max(view.y, above);
  const right = Math.min(view.x + board.cols * view.cell, view.width);
  const bottom = Math.min(view.y + board.rows * view.cell, view.height - below);
  return { left, top, width: right - left, height: bottom - top };
}

/** The shortest distance between two rectangles, which is 0 where they overlap. */
export function gapBetween(one: Rectangle, other: Rectangle): number {
  const across = Math.max(0, one.left - other.left - other.width, other.left - one.left - one.width);
  const down = Math.max(0, one.top - other.top - other.height, other.top - one.top - one.height);
  return Math.hypot(across, down);
}

export const gapTo = (rectangle: Rectangle, [left, top]: Point): number =>
  gapBetween(rectangle, { left, top, width: 0, height: 0 });

/** How many of the squares something that floats over the board would hide, or come within `gap` pixels of. */
export const countHidden = (view: View, rectangle: Rectangle, squares: Square[], gap: number): number =>
  squares.filter((square) => gapTo(rectangle, centreOf(view, square)) < gap).length;

/** The opacity of something that floats over the board, and gives way as the pointer nears. */
export function opacityNear(rectangle: Rectangle, pointer: Point | undefined): number {
  if (!pointer) return 1;
  const share = (gapTo(rectangle, pointer) - GIVING_WAY.ends) / (GIVING_WAY.begins - GIVING_WAY.ends);
  return Math.max(0, Math.min(1, share));
}
