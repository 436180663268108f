// A small board, one unit to a square. It holds only paths, so that a slide can trace it.
import type { ComponentChildren, JSX } from "preact";
import type { Square, TourSetup } from "#page";

/** Past this many, blocked squares would be too small to see. */
const MAX_BLOCKED_SQUARES_DRAWN = 2500;

export const centre = ([row, col]: Square): string => `${col + 0.5} ${row + 0.5}`;

const tiles = (squares: Square[]): string =>
  squares.map(([row, col]) => `M${col + 0.04} ${row + 0.04}h.92v.92h-.92z`).join("");

export function MiniBoard({ board, children }: { board: TourSetup; children: ComponentChildren }): JSX.Element {
  const { rows, cols, blocked } = board;
  return (
    <svg class="mini" viewBox={`0 0 ${cols} ${rows}`} style={{ "--side": Math.max(rows, cols) }} aria-hidden>
      <path class="ground" d={`M0 0H${cols}V${rows}H0z`} />
      <path class="blocked" d={blocked.length > MAX_BLOCKED_SQUARES_DRAWN ? "" : tiles(blocked)} />
      {children}
    </svg>
  );
}
