// Orders in which a search may try the knight's eight leaps.
import { LEAPS } from "#limits";
import type { Square } from "#page";

const order = (leaps: string): Square[] => leaps.split(" ").map((leap) => leap.split(",").map(Number) as Square);

export const ORDERS = {
  clockwise: LEAPS,
  published: order("2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1"),
  sorted: order("-2,-1 -2,1 -1,-2 -1,2 1,-2 1,2 2,-1 2,1"),
};

/** Whether a list has each of the eight leaps just once. */
export const isOrder = (moves: Square[]): boolean => String(moves.toSorted()) === String(ORDERS.clockwise.toSorted());
