// A replay as a series of frames, for a video, a GIF and their preview.
import type { App } from "../wiring/app.ts";
import { isCoarse } from "../board/detail.ts";
import type { Area, Choices } from "./choices.ts";
import { type Box, fitted, longerSide } from "./framing.ts";
import { canvasOf, scaled } from "./png.ts";
import { type Cue, gifCues, videoCues } from "./schedule.ts";
import { type Shot, regionOf, shotOf } from "./shot.ts";
import { SLIDE, onSlide, slide, topOf } from "./slide.tsx";
import { imageOf } from "./svg.ts";

const SHAPES: Record<Choices["film"], Record<Choices["shape"], Box>> = {
  video: { square: { width: 1080, height: 1080 }, upright: { width: 1080, height: 1920 } },
  gif: { square: { width: 640, height: 640 }, upright: { width: 504, height: 896 } },
};
/** A film is laid out about as wide as a phone, so that its type can be read on one, unless the squares would be lost. */
const LAYOUT = { width: 540, leastCell: 5 };

export interface Film {
  shot: Shot;
  pixels: Box;
  cues: Cue[];
}

/** Paints one moment after another on one canvas, so that the picture need only add what is new. */
export interface Projector {
  context: CanvasRenderingContext2D;
  show(time: number): Promise<void>;
}

export function filmOf(app: App, choices: Choices, area: Area): Film {
  const { position } = app.store;
  const [region, cues] = [regionOf(app, area), (choices.film === "gif" ? gifCues : videoCues)(position)];
  if (position.cardAt) return { shot: shotOf(app, choices, onSlide(region)), pixels: SLIDE, cues };
  const pixels = SHAPES[choices.film][choices.shape];
  const width = Math.max(LAYOUT.width, longerSide(region) * LAYOUT.leastCell);
  const view = fitted(region, scaled(pixels, Math.min(1, width / pixels.width)), choices.labelled);
  const shot = shotOf(app, choices, view);
  const coarse = isCoarse((view.cell * pixels.width) / view.width);
  return { shot: { ...shot, frame: { ...shot.frame, coarse } }, pixels, cues };
}

export function projectorOf({ shot, pixels }: Film, density = 1): Projector {
  const { picture, cardAt } = shot.position;
  const context = canvasOf(scaled(pixels, density));
  const board = cardAt ? canvasOf(scaled(shot.frame.view, density)) : context;
  let shown: number | undefined;
  async function show(time: number): Promise<void> {
    if (time === shown) return;
    shown = time;
    const frame = { ...shot.frame, time, whole: false };
    picture.paint(board, frame, shot.words.board);
    if (!cardAt) return;
    context.drawImage(await imageOf(slide({ ...shot, frame }, "")), 0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(board.canvas, 0, Math.round(topOf(shot) * density));
  }
  return { context, show };
}

/** Shows each cue in turn, and hands it on to be encoded. */
export async function* frames(
  { cues }: Film,
  projector: Projector,
  signal: AbortSignal,
  progress: (share: number) => void,
): AsyncGenerator<Cue> {
  for (const [index, cue] of cues.entries()) {
    progress(index / cues.length);
    // Lets the page paint, and hear Cancel. A timer would crawl in a hidden tab.
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(undefined);
    });
    signal.throwIfAborted();
    await projector.show(cue.time);
    yield cue;
  }
}
