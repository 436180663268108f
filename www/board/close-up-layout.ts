// Where a close-up goes: over the emptiest part of the board, clear of the place that it shows and of the pointer.
import type { Square, View } from "#page";
import type { Size } from "../../common/squares.ts";
import { GIVING_WAY, countHidden, gapBetween, gapTo, onCanvas, regionOf, shownPart } from "./geometry.ts";
import type { Point, Rectangle } from "./geometry.ts";
import { marginsOf } from "./margins.ts";

/** The sides to try for the panel, as shares of the view's side. The first for which there is room is used. */
const PANEL_SHARES = [0.66, 0.56, 0.46, 0.38, 0.3];
/** The panel is tried at this many places along each axis. */
const PLACES_PER_AXIS = 9;
/** The panel shows at least this many rows and columns, so that even a single move has some board round it. */
const MIN_SIDE_IN_SQUARES = 6;
/** The least gap between the panel and its frame, in pixels. */
const CLEARANCE = 24;

export interface Layout {
  /** The outline on the board round the squares that the panel shows. */
  frame: Rectangle;
  panel: Rectangle;
  /** What the panel shows. */
  view: View;
}

/** A square region round some squares, as far as the board has room. */
function squareRegion(board: Size, squares: Square[]): Rectangle {
  const tight = regionOf(board, squares, 1);
  const side = Math.max(tight.width, tight.height, MIN_SIDE_IN_SQUARES);
  const width = Math.min(side, board.cols);
  const height = Math.min(side, board.rows);
  const centred = (first: number, spare: number, last: number): number =>
    Math.max(0, Math.min(first - Math.floor(spare / 2), last));
  const left = centred(tight.left, width - tight.width, board.cols - width);
  const top = centred(tight.top, height - tight.height, board.rows - height);
  return { left, top, width, height };
}

/** Panels of one size, spread evenly over an area. */
function* placesIn(area: Rectangle, width: number, height: number): Generator<Rectangle> {
  if (width > area.width || height > area.height) return;
  for (let row = 0; row < PLACES_PER_AXIS; row++) {
    for (let col = 0; col < PLACES_PER_AXIS; col++) {
      const left = Math.round(area.left + ((area.width - width) * col) / (PLACES_PER_AXIS - 1));
      const top = Math.round(area.top + ((area.height - height) * row) / (PLACES_PER_AXIS - 1));
      yield { left, top, width, height };
    }
  }
}

/**
 * Lays out a close-up of `squares`, hiding as few as it can of the `busy` ones, on which the game is drawn. Gives
 * `undefined` if there is no room for a panel that magnifies.
 */
export function layOut(
  view: View,
  board: Size,
  squares: Square[],
  busy: Square[],
  pointer?: Point,
): Layout | undefined {
  const region = squareRegion(board, squares);
  const frame = onCanvas(view, region);
  const shown = shownPart(view, board);
  const middle: Point = [shown.left + shown.width / 2, shown.top + shown.height / 2];
  const area = {
    left: 8,
    top: view.margins[0] + 4,
    width: view.width - 16,
    height: view.height - view.margins[0] - 16,
  };
  const margins = marginsOf(board, false);
  const [above, , , beside] = margins;

  const isFree = (panel: Rectangle): boolean =>
    gapBetween(panel, frame) >= CLEARANCE && (!pointer || gapTo(panel, pointer) >= GIVING_WAY.begins);
  function costOf(panel: Rectangle): number {
    const hidden = countHidden(view, panel, busy, CLEARANCE / 2);
    const offCentre = Math.hypot(panel.left + panel.width / 2 - middle[0], panel.top + panel.height / 2 - middle[1]);
    return hidden * view.width + offCentre;
  }

  for (const share of PANEL_SHARES) {
    const cell = Math.floor(
      (share * Math.min(view.width, view.height) - beside) / Math.max(region.width, region.height),
    );
    const width = beside + region.width * cell;
    const height = above + region.height * cell;
    const [panel] = [...placesIn(area, width, height)].filter(isFree).sort((a, b) => costOf(a) - costOf(b));
    if (!panel || cell <= view.cell) continue;
    const x = beside - region.left * cell;
    const y = above - region.top * cell;
    return { frame, panel, view: { width, height, x, y, cell, margins: [above, 0, 0, beside] } };
  }
  return undefined;
}
