// The margins of the board's canvas, in pixels: top, right, bottom and left.
import type { View } from "#page";
import type { Size } from "../../common/squares.ts";

/** The room round a board for its axes and, if it `hasFooter`, for the caption and the legend. */
export const marginsOf = ({ rows, cols }: Size, hasFooter: boolean): View["margins"] => [
  20,
  8,
  hasFooter ? 32 : 8,
  10 + 7 * Math.max(2, String(Math.max(rows, cols) - 1).length),
];
