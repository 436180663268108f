// A replay as a series of frames, for a video, a GIF and their preview.
import type { App } from "../wiring/app.ts";
import { isCoarse } from "../board/detail.ts";
import type { Area, Choices } from "./choices.ts";
import { type Box, fitted, longerSide } from "./framing.ts";
import { canvasOf, scaled } from "./png.ts";
import { type Cue, gifCues, videoCues } from "./schedule.ts";
import { type Shot, regionOf, shotOf } from "./shot.ts";
import { SLIDE, onSlide, slide, boardTopOf } from "./slide.tsx";
import { imageOf } from "./svg.ts";

const SHAPES: Record<Choices["film"], Record<Choices["shape"], Box>> = {
  video: { square: { width: 1080, height: 1080 }, upright: { width: 1080, height: 1920 } },
  gif: { square: { width: 640, height: 640 }, upright: { width: 504, height: 896 } },
};
/**
 * A film is laid out 540 px wide and then scaled up, so that its text can be read on a phone. The layout is wider where
 * a square would otherwise have under 5 px.
 */
const LAYOUT = { width: 540, minCell: 5 };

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
  const region = regionOf(app, area);
  const cues = (choices.film === "gif" ? gifCues : videoCues)(position);
  if (position.cardAt) return { shot: shotOf(app, choices, onSlide(region)), pixels: SLIDE, cues };
  const pixels = SHAPES[choices.film][choices.shape];
  const width = Math.max(LAYOUT.width, longerSide(region) * LAYOUT.minCell);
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
    context.drawImage(board.canvas, 0, Math.round(boardTopOf(shot) * density));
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
    // Yields to the page, so that it can paint and notice Cancel. A timer would do, but a hidden tab slows timers to
    // one a second.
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
