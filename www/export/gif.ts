// An animated GIF of a replay.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import type { Show } from "../../pkg/wasm.js";
import type { Frame } from "../board/stage.ts";
import { painted } from "./picture.ts";

/** A longer replay is sampled. */
const MOST_FRAMES = 160;
const LONGEST_SIDE = 900;
const LAST_FRAME_MS = 2500;
/** The palette's last entry. It stands for a pixel that has not changed, which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** The moments to draw, and how long each shows. A lesson has no moments between its steps. */
function schedule(show: Show): { times: number[]; delay: number } {
  const { steps } = show;
  const perStep = show.card(0) ? 1 : Math.max(1, Math.min(6, Math.floor(MOST_FRAMES / steps)));
  const count = Math.min(steps * perStep, MOST_FRAMES);
  const time = (index: number): number => (perStep > 1 ? index / perStep : Math.round((index * steps) / (count || 1)));
  const delay = show.card(0) && steps <= 60 ? 800 : perStep > 1 ? Math.max(60, 240 / perStep) : 120;
  return { times: Array.from({ length: count + 1 }, (_, index) => time(index)), delay };
}

/** Resolves to nothing if `signal` is aborted. */
export async function encodeGif(
  show: Show,
  frame: Frame,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob | undefined> {
  const density = Math.min(1, LONGEST_SIDE / Math.max(frame.view.width, frame.view.height));
  function draw(time: number): ImageData {
    const context = painted(show, { ...frame, time }, density);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }
  const samples = await new Blob([0, 0.5, 1].map((share) => draw(share * show.steps).data)).arrayBuffer();
  const colours = quantize(new Uint8ClampedArray(samples), UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const { times, delay } = schedule(show);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, time] of times.entries()) {
    progress(index / times.length);
    // Lets the page paint, and hear Cancel.
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return undefined;
    const { data, width, height } = draw(time);
    const pixels = applyPalette(data, colours);
    gif.writeFrame(
      pixels.map((pixel, at) => (pixel === before?.[at] ? UNCHANGED : pixel)),
      width,
      height,
      {
        palette: before ? undefined : palette,
        delay: index === times.length - 1 ? LAST_FRAME_MS : delay,
        transparent: before !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      },
    );
    before = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
