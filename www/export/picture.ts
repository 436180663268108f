// Framing and painting of exported pictures.
import type { View } from "#solvers";
import { marginsOf } from "../board/margins.ts";
import type { Size } from "../../common/squares.ts";
import { encodeGif } from "./gif.ts";
import { type Shot, canvasOf, imageOf, painted, sizeOf, svgOf } from "./shot.ts";

export const PICTURE_FORMATS = ["svg", "png", "gif"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The longest side of a whole board that is still useful, and the side to offer in its place. */
export const SIDES: Record<PictureFormat, { most: number; offered: number }> = {
  svg: { most: 4096, offered: 1600 },
  png: { most: 4096, offered: 1600 },
  gif: { most: 900, offered: 640 },
};
/** The caption needs this much, however narrow the board. */
const LEAST_WIDTH = 410;

function boardAt({ rows, cols }: Size, cell: number): View {
  const margins = marginsOf({ rows, cols }, true);
  const [top, right, bottom, left] = margins;
  const width = Math.ceil(Math.max(left + cols * cell + right, LEAST_WIDTH));
  return { width, height: Math.ceil(top + rows * cell + bottom), x: left, y: top, cell, margins };
}

/** The whole board, large enough to read a step number in every square. */
export const legible = (board: Size): View =>
  boardAt(board, Math.max(44, 8 * String(board.rows * board.cols).length, 560 / Math.max(board.rows, board.cols)));

/** The whole board, with its longer side this long. */
export const overview = (board: Size, length: number): View =>
  boardAt(board, length / Math.max(board.rows, board.cols));

/** What is on screen, without the empty space beside the board, and with room for a caption. */
export function cropped(board: Size, shown: View): View {
  const whole = boardAt(board, shown.cell);
  const view = { ...shown, height: shown.height + whole.margins[2] - shown.margins[2], margins: whole.margins };
  const [across, down] = [whole.width <= view.width + 1, whole.height <= view.height + 1];
  return {
    ...view,
    ...(across && { width: whole.width, x: whole.x }),
    ...(down && { height: whole.height, y: whole.y }),
  };
}

export async function render(
  format: PictureFormat,
  shot: Shot,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob | string> {
  const { width, height } = sizeOf(shot);
  const fitting = SIDES[format].most / Math.max(width, height);
  if (format === "svg") return svgOf(shot);
  // A slide's small type needs every pixel.
  if (format === "gif") return encodeGif(shot, shot.position.cardAt ? 1 : Math.min(1, fitting), signal, progress);
  return blobOf((await painted(shot, Math.min(2, fitting))).canvas);
}

/** An SVG on white, large enough to print. */
export async function pngOf(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const context = canvasOf(image, SIDES.png.most / Math.max(image.width, image.height));
  const { width, height } = context.canvas;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return blobOf(context.canvas);
}

function blobOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new RangeError()))));
}
