// A word or a picture as the squares of a board. The browser does the lettering, the decoding and the scaling.
import type { Square } from "#page";
import type { Size } from "../../../common/squares.ts";

/** A shape in black on a transparent canvas, cropped to its ink. */
export type Silhouette = HTMLCanvasElement;

/** A picture is scaled to this many pixels on its longer side before its ink is picked out. */
const WORKING_SIDE_PIXELS = 480;
const LETTER_HEIGHT = 160;
/** A shape's board has at most this many rows or columns. */
const MAX_BOARD_SIDE = 240;

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d", { willReadFrequently: true })!;
  context.imageSmoothingQuality = "high";
  return context;
}

const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/**
 * Picks out a picture's ink. If over 2% of the picture is transparent, the ink is what is opaque. Otherwise it is what
 * differs from the background, which is the median colour of the picture's edge.
 */
function silhouette({ data, width, height }: ImageData): Silhouette | undefined {
  const places = Array.from({ length: width * height }, (_, at) => at);
  const edge = places.filter((at) => at < width || at >= width * (height - 1) || (at + 1) % width < 2);
  const edgeMedian = (channel: number): number =>
    edge.map((at) => data[4 * at + channel]!).sort((a, b) => a - b)[edge.length >> 1]!;
  const background = [0, 1, 2].map(edgeMedian);
  const hasTransparency = places.filter((at) => data[4 * at + 3]! < 128).length * 50 > places.length;
  const strength = places.map((at) =>
    hasTransparency ? data[4 * at + 3]! : Math.hypot(...background.map((it, channel) => data[4 * at + channel]! - it)),
  );
  const threshold = Math.max(24, 0.35 * strength.reduce((most, it) => Math.max(most, it)));
  const ink = places.filter((at) => strength[at]! > threshold);
  if (!ink.length) return undefined;
  const left = ink.reduce((it, at) => Math.min(it, at % width), width);
  const right = ink.reduce((it, at) => Math.max(it, at % width), 0);
  const top = Math.floor(ink[0]! / width);
  const bottom = Math.floor(ink.at(-1)! / width);
  const mask = new ImageData(width, height);
  for (const at of ink) mask.data[4 * at + 3] = 255;
  const cropped = contextOf(right - left + 1, bottom - top + 1);
  cropped.putImageData(mask, -left, -top);
  return cropped.canvas;
}

export function ofPicture(picture: ImageBitmap | HTMLImageElement): Silhouette | undefined {
  const scale = WORKING_SIDE_PIXELS / Math.max(picture.width, picture.height);
  const context = contextOf(picture.width * scale, picture.height * scale);
  context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height);
  return silhouette(pixelsOf(context));
}

export function ofWord(word: string): Silhouette | undefined {
  const font = `900 ${LETTER_HEIGHT}px ${getComputedStyle(document.body).fontFamily}`;
  const { width } = Object.assign(contextOf(1, 1), { font }).measureText(word);
  // A knight needs strokes about four squares wide, so the letters are thickened.
  const look = { font, textBaseline: "middle", lineJoin: "round", lineWidth: LETTER_HEIGHT / 40 };
  const context = Object.assign(contextOf(width + LETTER_HEIGHT, 1.6 * LETTER_HEIGHT), look);
  for (const draw of ["fillText", "strokeText"] as const) context[draw](word, LETTER_HEIGHT / 2, 0.8 * LETTER_HEIGHT);
  return silhouette(pixelsOf(context));
}

/** Scales a silhouette to a board of about `side` × `side` squares in area, and blocks the squares with no ink. */
export function boardOf(shape: Silhouette, side: number): Size & { blocked: Square[] } {
  const scale = Math.min(
    side / Math.sqrt(shape.width * shape.height),
    MAX_BOARD_SIDE / Math.max(shape.width, shape.height),
  );
  const context = contextOf(shape.width * scale, shape.height * scale);
  const { width: cols, height: rows } = context.canvas;
  context.drawImage(shape, 0, 0, cols, rows);
  const { data } = pixelsOf(context);
  const squares = Array.from({ length: rows * cols }, (_, at): Square => [Math.floor(at / cols), at % cols]);
  return { rows, cols, blocked: squares.filter((_, at) => data[4 * at + 3]! < 128) };
}
