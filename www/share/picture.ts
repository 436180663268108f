// A still picture. One SVG is the preview, the file and the source of the PNG, unless the board is very large.
import type { App } from "../wiring/app.ts";
import { isCoarse } from "../board/detail.ts";
import type { Drawings } from "../state/puzzle.ts";
import { run } from "../jobs/runner.ts";
import type { Area, Choices } from "./choices.ts";
import { withTask } from "./exercise.ts";
import { type Box, atScale, isDense, longerSide } from "./framing.ts";
import { onPaper } from "./paper.ts";
import { scaled } from "./png.ts";
import { fileName, lessonName, regionOf, shotOf } from "./shot.ts";
import { onSlide, slide } from "./slide.tsx";
import { boxOf } from "./svg.ts";

/** In a square of this many pixels, a step number of four digits can be read. */
const LEGIBLE_CELL = 28;
/**
 * The longer side of a whole board, in the SVG's pixels: its minimum, its maximum for a screen and for paper, and its
 * size on an exercise sheet.
 */
const SIDE_PIXELS = { min: 640, screen: 1600, paper: 4000, exercise: 600 };
/**
 * A board with more squares a side than this is drawn at the size for paper even for a screen, so that its line can be
 * seen.
 */
const MAX_SQUARES_A_SIDE_ON_SCREEN = 500;
/** iOS refuses a canvas of more pixels than a square of this side. */
const CANVAS_SIDE = 4096;
const PRINT_PIXELS_PER_MM = 300 / 25.4;

export interface Still {
  preview: string;
  /** The SVG to save, or to make the PNG from. */
  svgFor(this: void, format: "svg" | "png"): string;
  /** The file's name, without an extension. */
  name: string;
  /** The size of the PNG. */
  pixels: Box;
  /** Its size on paper, in millimetres. */
  sheet?: Box;
}

export const drawingsOf = ({ store }: App): Partial<Record<Area, Drawings["line"]>> =>
  store.session.puzzle.writing(store.position).drawings ?? {};

/** The board as the page draws it, alone or on a slide. */
function boardSvg(app: App, choices: Choices, area: Area, coarse: boolean): string {
  const { position } = app.store;
  const region = regionOf(app, area);
  const squares = longerSide(region);
  const maxSide =
    choices.size === "screen" && squares <= MAX_SQUARES_A_SIDE_ON_SCREEN ? SIDE_PIXELS.screen : SIDE_PIXELS.paper;
  const side = Math.max(SIDE_PIXELS.min, Math.min(squares * LEGIBLE_CELL, maxSide));
  const cell = area === "screen" ? app.stage.watchedView.cell : side / squares;
  const view = position.cardAt ? onSlide(region) : atScale(region, cell, choices.labelled);
  const shot = shotOf(app, choices, view);
  // A picture may be printed, so only a slide keeps the dark theme.
  const dark = shot.frame.dark && position.cardAt !== undefined;
  const board = position.picture.svg({ ...shot.frame, coarse, dark }, shot.words.board);
  return position.cardAt ? slide(shot, board) : board;
}

/**
 * The problem without its solution, for an exercise sheet: in light colours, and with the axes that the task refers to.
 * It shows the whole board unless every piece is in view, as a missing piece would make another problem.
 */
function unsolvedSvg(app: App, { ink }: Choices): string {
  const { position, session } = app.store;
  const showsAll = position.pieces.length > 0 && position.pieces.every((piece) => app.camera.shows(piece));
  const region = regionOf(app, showsAll ? "screen" : "board");
  const view = atScale(region, showsAll ? app.stage.watchedView.cell : SIDE_PIXELS.exercise / longerSide(region), true);
  const unsolved = session.puzzle.unsolved(position);
  const frame = { view, time: 0, dark: false, monochrome: ink === "black", medium: "file" } as const;
  const svg = unsolved.svg(frame, app.settings.words.board);
  unsolved.free();
  return svg;
}

function pictureName(app: App, { moment }: Choices, area: Area): string {
  const { position } = app.store;
  if (area !== "screen" && area !== "board") return fileName(app, area);
  if (!position.cardAt) return fileName(app);
  // The step is padded with zeros, as in "07", so that a lesson's slides sort in order.
  const step = String(moment === "end" ? position.steps : position.step);
  return fileName(app, ...lessonName(position), step.padStart(String(position.steps).length, "0"));
}

/** A drawing at the size that was chosen. */
function sized(svg: string, { size }: Choices, area: Area): { svg: string; pixels: Box; sheet?: Box } {
  if (size === "screen") {
    const box = boxOf(svg);
    const largest = CANVAS_SIDE / longerSide(box);
    const usual = Math.max(2, (2 * SIDE_PIXELS.min) / longerSide(box));
    const isForPrint = area !== "screen" && area !== "board";
    return { svg, pixels: scaled(box, isForPrint ? largest : Math.min(usual, largest)) };
  }
  const printed = onPaper(svg, size);
  const largest = (CANVAS_SIDE - 1) / Math.sqrt(printed.sheet.width * printed.sheet.height);
  return { ...printed, pixels: scaled(printed.sheet, Math.min(PRINT_PIXELS_PER_MM, largest)) };
}

export async function stillOf(app: App, choices: Choices, area: Area, signal?: AbortSignal): Promise<Still> {
  const { position, session } = app.store;
  const drawing = drawingsOf(app)[area];
  const region = regionOf(app, area);
  const hasRoughPreview = (area === "board" || area === "screen") && isDense(region);
  let drawn: string;
  if (drawing) drawn = await run(drawing(), signal);
  else drawn = area === "unsolved" ? unsolvedSvg(app, choices) : boardSvg(app, choices, area, hasRoughPreview);
  if (area === "unsolved" || area === "puzzle")
    drawn = await withTask(drawn, session.puzzle.exercise(position.state, app.settings.words));

  const { svg: preview, ...size } = sized(drawn, choices, area);
  const pixelsASquare = Math.min(size.pixels.width / region.width, size.pixels.height / region.height);
  function svgFor(format: "svg" | "png"): string {
    if (!hasRoughPreview || (format === "png" && isCoarse(pixelsASquare))) return preview;
    return sized(boardSvg(app, choices, area, false), choices, area).svg;
  }
  const name = pictureName(app, choices, area) + (size.sheet ? `-${choices.size}` : "");
  return { ...size, preview, svgFor, name };
}
