// A PNG of an SVG.
import type { Box } from "./framing.ts";
import { imageOf } from "./svg.ts";

/** The length of a PNG's signature and header chunk, after which another chunk may be put. */
const HEADER_BYTES = 33;

export const canvasOf = ({ width, height }: Box): CanvasRenderingContext2D =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true })!;

export const scaled = ({ width, height }: Box, factor: number): Box => ({
  width: Math.max(1, Math.round(width * factor)),
  height: Math.max(1, Math.round(height * factor)),
});

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** The chunk that tells a printer how large the picture is, which a canvas does not write. */
function densityChunk(pixelsPerMetre: number): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const axis of [8, 12]) fields.setUint32(axis, Math.round(pixelsPerMetre));
  fields.setUint8(16, 1);
  fields.setUint32(17, crc32(chunk.subarray(4, 17)));
  return chunk;
}

/** Draws an SVG on white. With `sheet`, its size on paper in millimetres, the PNG also states its resolution. */
export async function pngOf(svg: string, pixels: Box, sheet?: Box): Promise<Blob> {
  const context = canvasOf(pixels);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, pixels.width, pixels.height);
  context.drawImage(await imageOf(svg), 0, 0, pixels.width, pixels.height);
  const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!png) throw new RangeError("The canvas is too large.");
  if (!sheet) return png;
  const density = densityChunk((1000 * pixels.width) / sheet.width);
  return new Blob([png.slice(0, HEADER_BYTES), density, png.slice(HEADER_BYTES)]);
}
