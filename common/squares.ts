// Squares, and a board's size.
import type { Square } from "#page";

export interface Size {
  rows: number;
  cols: number;
}

/** Nine digits always fit the solvers' 32 bits. */
const SIZE = /^(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?$/i;

/** Reads "6x10" or "6 × 10" as 6 rows of 10, and "8" as 8 × 8. It is for the caller to say which sizes it takes. */
export function parseSize(text: string): Size | undefined {
  const [, rows, cols = rows] = SIZE.exec(text.trim()) ?? [];
  return rows === undefined ? undefined : { rows: Number(rows), cols: Number(cols) };
}

/** Writes "6x10", for a link or a file's name. A sentence takes `sides`, in words/format.ts. */
export const writeSize = ({ rows, cols }: Size): string => `${rows}x${cols}`;

export const same = (one: Square | undefined, other: Square | undefined): boolean =>
  one !== undefined && one[0] === other?.[0] && one[1] === other[1];

/** A square's place in a list, or -1. */
export const indexIn = (squares: Square[], square: Square): number => squares.findIndex((other) => same(other, square));

export const isOn = ({ rows, cols }: Size, [row, col]: Square): boolean =>
  row >= 0 && col >= 0 && row < rows && col < cols;
