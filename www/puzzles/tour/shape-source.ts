// The word or picture that a board was made from. It is no part of the state, as a link holds only the squares.
import type { Square } from "#page";

export interface ShapeSource {
  /** The shape in black on a transparent canvas, cropped to its ink. */
  silhouette: HTMLCanvasElement;
  /** Empty for a picture. */
  word: string;
  /** The shape covers about as many squares as a square board of this side has. */
  side: number;
}

export const DEFAULT_SIDE = 60;

/** Each source is filed under its board's `blocked` list. Undo restores that very list, and so the word too. */
export const shapeSources = new WeakMap<Square[], ShapeSource>();
