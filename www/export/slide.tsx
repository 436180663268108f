// A step of a lesson as a slide: the board, and beside it the card, laid out just as on the page.
import { render } from "preact";
import type { View } from "#solvers";
import { LessonCard } from "../lesson/card.tsx";
import { type Region, atScale, fitted } from "./framing.ts";
import type { Shot } from "./shot.ts";
import { lowered, svgFile } from "./svg.ts";
import { trace } from "./trace.ts";

export const SLIDE = { width: 1280, height: 720 };

/** The board's room, which is less where a tree lies under it. */
const roomFor = ({ cardAt }: Shot["position"]): typeof SLIDE =>
  cardAt?.(0).figure?.kind === "tree" ? { width: 450, height: 480 } : { width: 520, height: SLIDE.height };

/** The region, as large as fits on the slide's left. It keeps its axes, as the card names squares. */
export function onSlide(region: Region, position: Shot["position"]): View {
  const room = roomFor(position);
  const { cell } = fitted(region, room, true);
  return { ...atScale(region, cell, true), width: room.width };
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
