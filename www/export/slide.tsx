// A step of a lesson as a slide: the board, and beside it the card, laid out just as on the page.
import { render } from "preact";
import type { View } from "#solvers";
import { LessonCard } from "../lesson/card.tsx";
import type { Shot } from "./shot.ts";
import { lowered, svgFile, trace } from "./trace.ts";

export const SLIDE = { width: 1280, height: 720 };

/** The board's room, which is less where a tree lies under it. */
const roomFor = ({ cardAt }: Shot["position"]): typeof SLIDE =>
  cardAt?.(0).figure?.kind === "tree" ? { width: 450, height: 480 } : { width: 520, height: SLIDE.height };

/** The part of the board that `view` shows, as large as fits on the slide's left. */
export function onSlide({ width, height, x, y, cell, margins }: View, position: Shot["position"]): View {
  const [top, right, bottom, left] = margins;
  const room = roomFor(position);
  const [across, down] = [(width - left - right) / cell, (height - top - bottom) / cell];
  const fitted = Math.min((room.width - left - right) / across, (room.height - top - bottom) / down);
  const moved = (start: number, margin: number): number => margin + ((start - margin) * fitted) / cell;
  const size = { width: room.width, height: Math.ceil(top + down * fitted + bottom) };
  return { ...size, x: moved(x, left), y: moved(y, top), cell: fitted, margins };
}

/** The slide as SVG, with `board` in its place. */
export function slide(shot: Shot, board: string): string {
  const [{ position, frame, words }, { width, height }] = [shot, SLIDE];
  const room = roomFor(position);
  const sheet = Object.assign(document.createElement("div"), { className: "slide" });
  sheet.style.cssText = `width: ${width}px; height: ${height}px; --across: ${room.width}px; --down: ${room.height}px`;
  document.body.append(sheet);
  render(<LessonCard card={position.cardAt!(Math.floor(frame.time))} words={words} />, sheet);
  const card = trace(sheet);
  render(null, sheet);
  sheet.remove();
  return svgFile(width, height, card + lowered(topOf(shot), board));
}

export const topOf = ({ position, frame }: Shot): number =>
  Math.round((roomFor(position).height - frame.view.height) / 2);
