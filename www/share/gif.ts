// An animated GIF of a replay.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { type Film, frames, projectorOf } from "./film.ts";

/** The palette's last entry. It stands for a pixel that has not changed, which keeps the file small. */
const UNCHANGED = 255;
/** GIF's disposal method that leaves a frame in place, under the next. */
const KEEP_FRAME = 1;
/** How many of a frame's commonest colours are not quantised. */
const EXACT_COLOURS = 24;
/** The commonest colours are found by counting one pixel in this many. */
const SAMPLING_STRIDE = 7;

/**
 * The indices of the pixels that differ from the frame before. Pixel 0 is always among them, as a palette needs a
 * colour.
 */
function changedPixels(pixels: Uint32Array, before: Uint32Array | undefined): number[] {
  const places = [0];
  for (let place = 1; place < pixels.length; place++) if (pixels[place] !== before?.[place]) places.push(place);
  return places;
}

/**
 * Makes a palette, and gives each pixel's index in it. The commonest colours are kept exact, or a plain background
 * would change its shade from frame to frame.
 */
function indexed(pixels: Uint32Array<ArrayBuffer>): { colours: number[][]; indices: Uint8Array } {
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at += SAMPLING_STRIDE)
    counts.set(pixels[at]!, (counts.get(pixels[at]!) ?? 0) + 1);
  const exact = [...counts]
    .sort((one, other) => other[1] - one[1])
    .slice(0, EXACT_COLOURS)
    .map(([colour]) => colour);
  const bytes = new Uint8Array(pixels.buffer);
  const quantised = quantize(bytes, UNCHANGED - EXACT_COLOURS);
  const places = new Map(exact.map((colour, at) => [colour, quantised.length + at]));
  return {
    colours: [...quantised, ...exact.map((colour) => [...new Uint8Array(Uint32Array.of(colour).buffer, 0, 3)])],
    indices: applyPalette(bytes, quantised).map((index, at) => places.get(pixels[at]!) ?? index),
  };
}

export async function encodeGif(film: Film, signal: AbortSignal, progress: (share: number) => void): Promise<Blob> {
  const gif = GIFEncoder();
  const projector = projectorOf(film);
  const { width, height } = film.pixels;
  let before: Uint32Array | undefined;
  for await (const { seconds } of frames(film, projector, signal, progress)) {
    const { data } = projector.context.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    // Each frame has a palette of its own, made from what has changed, so no colour is lost however briefly it shows.
    const places = changedPixels(pixels, before);
    const { colours, indices } = indexed(Uint32Array.from(places, (place) => pixels[place]!));
    const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < places.length; at++) frame[places[at]!] = indices[at]!;
    gif.writeFrame(frame, width, height, {
      palette: Array.from({ length: 256 }, (_, colour) => colours[colour] ?? [0, 0, 0]),
      delay: 1000 * seconds,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
