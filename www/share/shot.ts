// What a picture or a film is made from, given the page and the user's choices.
import type { Frame, View } from "#page";
import type { App } from "../wiring/app.ts";
import type { Position } from "../state/puzzle.ts";
import type { CodeLanguage } from "../state/settings.ts";
import { writeSize } from "../../common/squares.ts";
import type { Words } from "../../common/words/index.ts";
import type { Area, Choices } from "./choices.ts";
import { type Region, regionIn, wholeBoard } from "./framing.ts";

/**
 * All that is needed to draw one picture. If the position is a lesson's, and so has `cardAt`, the picture is a slide.
 */
export interface Shot {
  position: Position;
  frame: Frame;
  words: Words;
  codeLanguage: CodeLanguage;
  showsCode: boolean;
}

/** The area that was chosen, if it is on offer. Otherwise a puzzle's sheet, the pieces in view, or the whole board. */
export function areaOf({ pieces, cardAt }: Position, offered: Area[], chosen: Area | undefined): Area {
  const preferences: (Area | undefined)[] = [chosen, "puzzle", pieces.length || cardAt ? "screen" : "board"];
  return preferences.find((area) => area && offered.includes(area))!;
}

export const regionOf = ({ store: { position }, stage }: App, area: Area): Region =>
  area === "screen" ? regionIn(position.board, stage.watchedView) : wholeBoard(position.board);

export function shotOf({ store: { position }, stage, settings }: App, choices: Choices, view: View): Shot {
  const frame: Frame = {
    ...stage.frame,
    ...(choices.moment === "end" ? { time: position.steps, whole: false } : { time: position.step }),
    view,
    coarse: false,
    // A slide's card has the page's colours, and names the squares itself.
    monochrome: choices.ink === "black" && !position.cardAt,
    medium: position.cardAt ? "screen" : "file",
  };
  return { position, frame, words: settings.words, codeLanguage: settings.codeLanguage, showsCode: settings.showsCode };
}

export const fileName = ({ store: { session, position } }: App, ...parts: string[]): string =>
  ["knightwork", session.puzzle.name, writeSize(position.board), ...parts].join("-");

/** The part of a file's name that says which lesson it is of, such as `["table"]`. It is empty outside a lesson. */
export const lessonName = ({ cardAt, state: { view } }: Position): string[] =>
  cardAt && "lesson" in view ? [String(view.lesson)] : [];
