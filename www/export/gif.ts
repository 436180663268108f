// An animated GIF of a replay.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import type { Position } from "../shell/puzzle.ts";
import { type Shot, painted } from "./shot.ts";

/** A longer replay is sampled. */
const MOST_FRAMES = 160;
const LAST_FRAME_MS = 2500;
/** The palette's last entry. It stands for a pixel that has not changed, which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** The moments to draw, and how long each shows. A lesson has no moments between its steps. */
function schedule({ steps, state }: Position): { times: number[]; delay: number } {
  const isLesson = state.view.mode === "explain";
  const perStep = isLesson ? 1 : Math.max(1, Math.min(6, Math.floor(MOST_FRAMES / steps)));
  const count = Math.min(steps * perStep, MOST_FRAMES);
  const time = (index: number): number => (perStep > 1 ? index / perStep : Math.round((index * steps) / (count || 1)));
  const delay = isLesson && steps <= 60 ? 800 : perStep > 1 ? Math.max(60, 240 / perStep) : 120;
  return { times: Array.from({ length: count + 1 }, (_, index) => time(index)), delay };
}

export async function encodeGif(
  shot: Shot,
  density: number,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob> {
  function draw(time: number): ImageData {
    const context = painted({ ...shot, frame: { ...shot.frame, time } }, density);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }
  const samples = await new Blob([0, 0.5, 1].map((share) => draw(share * shot.position.steps).data)).arrayBuffer();
  const colours = quantize(new Uint8ClampedArray(samples), UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const { times, delay } = schedule(shot.position);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, time] of times.entries()) {
    progress(index / times.length);
    // Lets the page paint, and hear Cancel.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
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
