import type { Square } from "#solvers";

export interface Size {
  rows: number;
  cols: number;
}

export const same = (one: Square | undefined, other: Square | undefined): boolean =>
  one !== undefined && one[0] === other?.[0] && one[1] === other[1];

/** A square's place in a list, or -1. */
export const indexIn = (squares: Square[], square: Square): number => squares.findIndex((other) => same(other, square));

export const isOn = ({ rows, cols }: Size, [row, col]: Square): boolean =>
  row >= 0 && col >= 0 && row < rows && col < cols;
