import type { Frame } from "#core";
import type { Position } from "../shell/puzzle.ts";
import type { Words } from "../words/index.ts";

/** All that an exported picture is made from. */
export interface Shot {
  position: Position;
  frame: Frame;
  words: Words;
}

export function painted({ position, frame, words }: Shot, density: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(frame.view.width * density), Math.round(frame.view.height * density)];
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  position.picture.paint(context, frame, words.board);
  return context;
}
