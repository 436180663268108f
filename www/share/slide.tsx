// A step of a lesson as a slide: the board, and beside it the card, laid out just as on the page.
import { render } from "preact";
import type { View } from "#page";
import { LessonCard } from "../lesson/card.tsx";
import { type Region, atScale, fitted } from "./framing.ts";
import type { Shot } from "./shot.ts";
import { movedDown, svgFile } from "./svg.ts";
import { trace } from "./trace.ts";

export const SLIDE = { width: 1280, height: 720 };

const BOARD_ROOM = { width: 500, height: SLIDE.height };

/** The region, as large as fits on the slide's left. It keeps its axes, as the card names squares. */
export function onSlide(region: Region): View {
  const { cell } = fitted(region, BOARD_ROOM, true);
  return { ...atScale(region, cell, true), width: BOARD_ROOM.width };
}

/** The slide as SVG, with `board` in its place. */
export function slide(shot: Shot, board: string): string {
  const { position, frame, words, codeLanguage, showsCode } = shot;
  const { width, height } = SLIDE;
  const sheet = Object.assign(document.createElement("div"), { className: "slide" });
  sheet.style.cssText = `width: ${width}px; height: ${height}px; --across: ${BOARD_ROOM.width}px`;
  document.body.append(sheet);
  render(
    <LessonCard
      card={position.cardAt!(Math.floor(frame.time))}
      words={words}
      language={codeLanguage}
      showsCode={showsCode}
      dark={frame.dark}
    />,
    sheet,
  );
  const card = trace(sheet);
  render(null, sheet);
  sheet.remove();
  return svgFile(width, height, card + movedDown(boardTopOf(shot), board));
}

export const boardTopOf = ({ frame }: Shot): number => Math.round((BOARD_ROOM.height - frame.view.height) / 2);
