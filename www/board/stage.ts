// What is on the board, and its painting. Requests to redraw merge into one frame.
import type { Square } from "../../lib/types.ts";
import type { Show } from "../../pkg/wasm.js";
import { isDark } from "../theme.ts";
import { timeline } from "../timeline.ts";
import { type View, camera, canvas } from "./camera.ts";

export interface Frame {
  time: number;
  view: View;
  dark: boolean;
  hover?: Square | undefined;
  route?: [Square, Square] | undefined;
}

/** iOS refuses a larger canvas. */
const LONGEST_SIDE = 4096;
let requested = false;

export const stage = {
  show: undefined as Show | undefined,
  hover: undefined as Square | undefined,

  /** The ends of a route that the panel points at. */
  route: undefined as [Square, Square] | undefined,

  get frame(): Frame {
    return { time: timeline.moment, view: camera.view, dark: isDark() };
  },

  /** Frees the old show first, as a large tour takes much memory. */
  replace(make: () => Show): Show {
    stage.show?.free();
    stage.show = stage.route = undefined;
    stage.redraw();
    return (stage.show = make());
  },

  point(square: Square | undefined): void {
    stage.hover = square;
    stage.redraw();
  },

  redraw(): void {
    if (!requested) requestAnimationFrame(paint);
    requested = true;
  },
};

function paint(): void {
  requested = false;
  const { width, height } = camera.view;
  const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height));
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext("2d", { alpha: false });
  if (context && across && down) stage.show?.paint(context, { ...stage.frame, hover: stage.hover, route: stage.route });
}
