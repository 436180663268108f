// An animated GIF of a replay.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { type Shot, painted } from "./shot.ts";

/** A longer replay is sampled. */
const MOST_FRAMES = 160;
const LAST_FRAME_MS = 2500;
const BEAT_MS = 1200;
/** The palette's last entry. It stands for a pixel that has not changed, which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const EXACT_COLOURS = 24;
/** One pixel in this many is enough to find those. */
const SAMPLING = 7;

/** The moments to draw, and how long each shows. A lesson has no moments between its steps. */
function schedule({ steps, cardAt }: Shot["position"]): { times: number[]; delay: number } {
  const isLesson = cardAt !== undefined;
  const perStep = isLesson ? 1 : Math.max(1, Math.min(6, Math.floor(MOST_FRAMES / steps)));
  const count = Math.min(steps * perStep, MOST_FRAMES);
  const time = (index: number): number => (perStep > 1 ? index / perStep : Math.round((index * steps) / (count || 1)));
  const delay = isLesson && steps <= 100 ? 800 : perStep > 1 ? Math.max(60, 240 / perStep) : 120;
  return { times: Array.from({ length: count + 1 }, (_, index) => time(index)), delay };
}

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

export async function encodeGif(
  shot: Shot,
  density: number,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob> {
  const { times, delay } = schedule(shot.position);
  async function draw(time: number): Promise<ImageData> {
    // Lets the page paint, and hear Cancel.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const context = await painted({ ...shot, frame: { ...shot.frame, time, whole: false } }, density);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [index, time] of times.entries()) {
    progress(index / times.length);
    const { data, width, height } = await draw(time);
    const pixels = new Uint32Array(data.buffer);
    // Each frame has a palette of its own, made from what has changed, so no colour is lost however briefly it shows.
    const places = changedPlaces(pixels, before);
    const { colours, indices } = indexed(Uint32Array.from(places, (place) => pixels[place]!));
    const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
    indices.forEach((colour, at) => (frame[places[at]!] = colour));
    gif.writeFrame(frame, width, height, {
      palette: Array.from({ length: 256 }, (_, colour) => colours[colour] ?? [0, 0, 0]),
      delay: index === times.length - 1 ? LAST_FRAME_MS : shot.position.beats?.includes(time) ? BEAT_MS : delay,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
