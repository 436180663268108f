// Framing and painting of exported pictures.
import { Show } from "../../pkg/wasm.js";
import type { View } from "../board/camera.ts";
import type { Frame } from "../board/stage.ts";
import type { Size } from "../state.ts";

/** The caption needs this much, however narrow the board. */
const LEAST_WIDTH = 410;

function boardAt({ rows, cols }: Size, cell: number): View {
  const [top = 0, right = 0, bottom = 0, left = 0] = Show.margins();
  const width = Math.ceil(Math.max(left + cols * cell + right, LEAST_WIDTH));
  return { width, height: Math.ceil(top + rows * cell + bottom), x: left, y: top, cell };
}

/** The whole board, large enough to read a step number in every square. */
export const legible = (board: Size): View =>
  boardAt(board, Math.max(28, 8 * String(board.rows * board.cols).length, 560 / Math.max(board.rows, board.cols)));

/** The whole board, with its longer side this long. */
export const overview = (board: Size, length: number): View =>
  boardAt(board, length / Math.max(board.rows, board.cols));

/** What is on screen, without the empty space beside the board. */
export function cropped(board: Size, view: View): View {
  const whole = boardAt(board, view.cell);
  const [across, down] = [whole.width <= view.width + 1, whole.height <= view.height + 1];
  return {
    ...view,
    ...(across && { width: whole.width, x: whole.x }),
    ...(down && { height: whole.height, y: whole.y }),
  };
}

export function painted(show: Show, frame: Frame, density: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(frame.view.width * density), Math.round(frame.view.height * density)];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This device has no memory for so large a picture.");
  show.paint(context, frame);
  return context;
}
