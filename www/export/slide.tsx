// A step of a lesson as a slide: the board, and beside it the card, laid out just as on the page.
import { render } from "preact";
import type { View } from "#core";
import { LessonCard } from "../lesson/card.tsx";
import type { Shot } from "./shot.ts";
import { trace } from "./trace.ts";

export const SLIDE = { width: 1280, height: 720 };
const BOARD_WIDTH = 520;

/** The part of the board that `view` shows, as large as fits on the slide's left. */
export function onSlide(
  { width, height, x, y, cell }: View,
  [top = 0, right = 0, bottom = 0, left = 0]: Float64Array,
): View {
  const [across, down] = [(width - left - right) / cell, (height - top - bottom) / cell];
  const fitted = Math.min((BOARD_WIDTH - left - right) / across, (SLIDE.height - top - bottom) / down);
  const moved = (start: number, margin: number): number => margin + ((start - margin) * fitted) / cell;
  const size = { width: BOARD_WIDTH, height: Math.ceil(top + down * fitted + bottom) };
  return { ...size, x: moved(x, left), y: moved(y, top), cell: fitted };
}

/** The slide as SVG, with `board` in its place. */
export function slide({ position, frame, words }: Shot, board: string): string {
  const sheet = Object.assign(document.createElement("div"), { className: "slide" });
  Object.assign(sheet.style, {
    width: `${SLIDE.width}px`,
    height: `${SLIDE.height}px`,
    paddingLeft: `${BOARD_WIDTH + 16}px`,
  });
  document.body.append(sheet);
  render(<LessonCard card={position.cardAt!(Math.floor(frame.time))} words={words} />, sheet);
  const card = trace(sheet);
  render(null, sheet);
  sheet.remove();
  const { width, height } = SLIDE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
${card}<g transform="translate(0 ${topOf(frame.view)})">${board}</g>\n</svg>\n`;
}

export const topOf = (view: View): number => Math.round((SLIDE.height - view.height) / 2);
