// What a board was made from. It is no part of the state, as a link holds only the squares.
import type { Square } from "#solvers";

export interface ShapeSource {
  /** Black on clear, cropped to its ink. */
  silhouette: HTMLCanvasElement;
  /** Empty for a picture. */
  word: string;
  /** The shape covers about as many squares as a square board of this side has. */
  side: number;
}

export const USUAL_SIDE = 60;

/** By each board's list of blocked squares, so that Undo brings a word back, and any other board has none. */
export const sources = new WeakMap<Square[], ShapeSource>();
