// What the board was last made from. It is no part of the state, as a link holds only the squares.
import type { Square } from "#solvers";

export const source: { word: string; side: number; shape?: HTMLCanvasElement | undefined; made?: Square[] } = {
  word: "",
  side: 60,
};
