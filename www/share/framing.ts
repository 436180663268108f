// Where the board lies in an exported picture.
import type { View } from "#page";
import { marginsOf } from "../board/margins.ts";
import type { Size } from "../../common/squares.ts";

export interface Box {
  width: number;
  height: number;
}

/** A part of a board, in squares. */
export interface Region extends Box {
  board: Size;
  left: number;
  top: number;
}

/** A labelled picture is at least this many pixels wide, so that its caption fits under a narrow board. */
const MIN_LABELLED_WIDTH = 410;
/** The space round a board that has no axes, as a share of the picture's side. */
const PADDING = 0.03;
const MAX_PREVIEWED_SQUARES = 70_000;
const NO_MARGINS: View["margins"] = [0, 0, 0, 0];

export const longerSide = ({ width, height }: Box): number => Math.max(width, height);

/** Whether a region has too many squares for a preview, which would take seconds to draw a line too fine to see. */
export const isDense = ({ width, height }: Region): boolean => width * height > MAX_PREVIEWED_SQUARES;

export const wholeBoard = (board: Size): Region => ({ board, left: 0, top: 0, width: board.cols, height: board.rows });

/** What a view shows of the board, without the empty space beside it. */
export function regionIn(board: Size, { width, height, x, y, cell, margins }: View): Region {
  const left = Math.max(0, (margins[3] - x) / cell);
  const top = Math.max(0, (margins[0] - y) / cell);
  const right = Math.min(board.cols, (width - x) / cell);
  const bottom = Math.min(board.rows, (height - margins[2] - y) / cell);
  // The board may have been panned out of sight.
  if (right <= left || bottom <= top) return wholeBoard(board);
  return { board, left, top, width: right - left, height: bottom - top };
}

const marginsRound = (board: Size, labelled: boolean, side: number): View["margins"] =>
  labelled ? marginsOf(board, true) : [side * PADDING, side * PADDING, side * PADDING, side * PADDING];

/** The region as large as fits, in the middle of a box. */
export function fitted(region: Region, { width, height }: Box, labelled: boolean): View {
  const room = marginsRound(region.board, labelled, Math.min(width, height));
  const [top, right, bottom, left] = room;
  const across = width - left - right;
  const down = height - top - bottom;
  const cell = Math.min(across / region.width, down / region.height);
  const x = left + (across - region.width * cell) / 2 - region.left * cell;
  const y = top + (down - region.height * cell) / 2 - region.top * cell;
  return { width, height, x, y, cell, margins: labelled ? room : NO_MARGINS };
}

/** The region with squares of this size, in a picture just large enough. */
export function atScale(region: Region, cell: number, labelled: boolean): View {
  const room = marginsRound(region.board, labelled, longerSide(region) * cell);
  const [top, right, bottom, left] = room;
  return {
    width: Math.round(Math.max(left + region.width * cell + right, labelled ? MIN_LABELLED_WIDTH : 0)),
    height: Math.round(top + region.height * cell + bottom),
    x: left - region.left * cell,
    y: top - region.top * cell,
    cell,
    margins: labelled ? room : NO_MARGINS,
  };
}
