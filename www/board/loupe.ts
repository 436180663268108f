// Shows what lies under a finger, enlarged and above it.
import type { View } from "#page";
import type { Point } from "./geometry.ts";

export const LOUPE_RADIUS = 66;
const SIDE = 2 * LOUPE_RADIUS;
/** A square's side in the loupe, in pixels. A board whose squares are at least this large needs no loupe. */
export const LOUPE_CELL = 28;
/** The distance from the finger to the loupe's middle, in pixels. */
const LIFT = 104;

export class Loupe {
  readonly canvas = Object.assign(document.createElement("canvas"), { id: "loupe", ariaHidden: "true" });

  /** Moves to a point of the board's canvas, and gives the view to paint. */
  show(board: HTMLCanvasElement, [x, y]: Point, view: View): View {
    const box = board.getBoundingClientRect();
    const across = box.left + x;
    const down = box.top + y;
    // At the top of the window there is room only beside the finger.
    const top = Math.max(0, down - LIFT - SIDE / 2);
    const aside = Math.sqrt(Math.max(0, LIFT ** 2 - (down - top - SIDE / 2) ** 2));
    const middle = across + (across > innerWidth / 2 ? -aside : aside);
    const left = Math.max(0, Math.min(middle - SIDE / 2, innerWidth - SIDE));
    this.canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${SIDE}px; height: ${SIDE}px`;
    if (!this.canvas.isConnected) document.body.append(this.canvas);
    const origin = (at: number, corner: number): number => SIDE / 2 - ((at - corner) * LOUPE_CELL) / view.cell;
    const size = { width: SIDE, height: SIDE };
    return { ...size, x: origin(x, view.x), y: origin(y, view.y), cell: LOUPE_CELL, margins: [0, 0, 0, 0] };
  }

  hide(): void {
    this.canvas.remove();
  }
}
