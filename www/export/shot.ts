import type { Frame } from "#solvers";
import type { Position } from "../shell/puzzle.ts";
import type { Words } from "../../common/words/index.ts";
import { SLIDE, slide, topOf } from "./slide.tsx";

/** All that an exported picture is made from. A position with cards makes a slide. */
export interface Shot {
  position: Pick<Position, "picture" | "steps" | "beats" | "cardAt">;
  frame: Frame;
  words: Words;
}

export const sizeOf = ({ position, frame }: Shot): { width: number; height: number } =>
  position.cardAt ? SLIDE : frame.view;

export function svgOf(shot: Shot): string {
  const board = shot.position.picture.svg(shot.frame, shot.words.board);
  return shot.position.cardAt ? slide(shot, board) : board;
}

export function canvasOf(
  { width, height }: { width: number; height: number },
  density: number,
): CanvasRenderingContext2D {
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  return Object.assign(document.createElement("canvas"), size).getContext("2d", { willReadFrequently: true })!;
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function painted(shot: Shot, density: number): Promise<CanvasRenderingContext2D> {
  const { position, frame, words } = shot;
  const board = canvasOf(frame.view, density);
  position.picture.paint(board, frame, words.board);
  if (!position.cardAt) return board;
  const whole = canvasOf(SLIDE, density);
  whole.drawImage(await imageOf(slide(shot, "")), 0, 0, whole.canvas.width, whole.canvas.height);
  whole.drawImage(board.canvas, 0, Math.round(topOf(shot) * density));
  return whole;
}
