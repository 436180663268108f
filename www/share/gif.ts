// An animated GIF of a replay.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { type Film, frames, projectorOf } from "./film.ts";

/** The palette's last entry. It stands for a pixel that has not changed, which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const EXACT_COLOURS = 24;
/** One pixel in this many is enough to find those. */
const SAMPLING = 7;

/** The first pixel always counts, as a palette cannot be made of nothing. */
function changedPlaces(pixels: Uint32Array, before: Uint32Array | undefined): number[] {
  const places = [0];
  for (let place = 1; place < pixels.length; place++) if (pixels[place] !== before?.[place]) places.push(place);
  return places;
}

/** The commonest colours stay exact, or a plain background would change its shade from frame to frame. */
function indexed(pixels: Uint32Array<ArrayBuffer>): { colours: number[][]; indices: Uint8Array } {
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at += SAMPLING) counts.set(pixels[at]!, (counts.get(pixels[at]!) ?? 0) + 1);
  const exact = [...counts]
    .sort((one, other) => other[1] - one[1])
    .slice(0, EXACT_COLOURS)
    .map(([colour]) => colour);
  const bytes = new Uint8Array(pixels.buffer);
  const rough = quantize(bytes, UNCHANGED - EXACT_COLOURS);
  const places = new Map(exact.map((colour, at) => [colour, rough.length + at]));
  return {
    colours: [...rough, ...exact.map((colour) => [...new Uint8Array(Uint32Array.of(colour).buffer, 0, 3)])],
    indices: applyPalette(bytes, rough).map((index, at) => places.get(pixels[at]!) ?? index),
  };
}

export async function encodeGif(film: Film, signal: AbortSignal, progress: (share: number) => void): Promise<Blob> {
  const [gif, projector, { width, height }] = [GIFEncoder(), projectorOf(film), film.pixels];
  let before: Uint32Array | undefined;
  for await (const { seconds } of frames(film, projector, signal, progress)) {
    const { data } = projector.context.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    // Each frame has a palette of its own, made from what has changed, so no colour is lost however briefly it shows.
    const places = changedPlaces(pixels, before);
    const { colours, indices } = indexed(Uint32Array.from(places, (place) => pixels[place]!));
    const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
    indices.forEach((colour, at) => (frame[places[at]!] = colour));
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
