// Help and Paste.
import type { CaptureCase, Signs } from "#readers";
import type { Size } from "../../squares.ts";
import { counted, listed, place, sides } from "../format.ts";

const help = {
  title: "Two knight puzzles",
  squares: "Squares are (row, column), counted from 0 at the top left.",
  gestures: [
    ["Tap", "Place what the chosen tool places, or remove a pawn"],
    ["Hold, then slide", "Aim at a small square under a magnifier"],
    ["Drag a piece", "Move it"],
    ["Pinch", "Zoom; then drag the board to pan"],
    ["Tap a pawn’s row", "See the game that follows; tap again to play it"],
  ] as [gesture: string, effect: string][],
  keys: [
    ["Space", "Play or pause"],
    ["← → PgUp PgDn", "Step back or forward"],
    ["Home End", "First or last step"],
    ["+ − 0", "Zoom in, zoom out, fit the board. The wheel zooms too, and a drag pans"],
    ["P F", "Fit the pieces; follow the knight"],
    ["B", "Go to the board: arrows move a cursor (further with Shift), and Enter clicks"],
    ["1 2 3", "Pick what a click places"],
    ["Esc", "Put a piece back, or leave the board"],
    ["Ctrl Z", "Undo; with Shift, redo"],
    ["Ctrl V", "Read a test case or a tour"],
  ] as [keys: string, effect: string][],
  language: "Language",
  theme: "Theme",
  themes: { system: "As the system", light: "Light", dark: "Dark" },
};

type Pieces = Pick<CaptureCase, "knight" | "pawns">;

export const pieces = ({ knight, pawns }: Pieces): string =>
  `a knight at ${place(knight)} and ${counted(pawns.length, "pawn")}`;

const sign = (it: string): string => (it === " " ? "gaps" : `“${it}”`);

const paste = {
  title: "Paste a case, a tour or a class’s answers",
  intro:
    "Paste a problem page, a failed submission, a program’s output or a drawn board, as it is. " +
    "A table of names and answers is marked. Ctrl+V and dropped files work anywhere on the page.",
  showSample: "Show a sample class",
  sampleClass: "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]]\nName,Answer\nStudent 1,12\nStudent 2,13\nStudent 3,",
  box: "Text to read",
  read: "Read",
  readSelection: "Read the selection",
  readCases: "Read its cases",
  noCases: "This code holds no case that can be read.",
  reading: "Reading",
  tooLong: "The text is too long to read. Keep it to 16 MB or less.",
  unopened: (name: string) => `“${name}” could not be opened.`,
  notUnicode: (name: string) => `“${name}” is not Unicode text. Save it as UTF-8; in Excel, that is “CSV UTF-8”.`,
  usePosition: (game: Pieces) => `Mark it against the game on the board: ${pieces(game)}`,
  readCase: (found: CaptureCase) => `Read ${pieces(found)}.`,
  named: (name: string, said: string) => `${name}: ${said}`,
  backToList: "Paste opens the list again.",
  readProblem: (size: Size) => `Read a tour problem on ${sides(size)}.`,
  readDrawing: (size: Size, clues: number, { open, blocked, hasEmptyLine }: Signs) =>
    `Read a board of ${sides(size)}${clues ? ` with ${counted(clues, "clue")}` : ""}, taking ${sign(open)} as open` +
    `${blocked.length ? `, and ${listed(blocked.map(sign), "and")} as blocked` : ""}.` +
    (hasEmptyLine ? " Its empty rows and columns count too; remove any that are only gaps." : ""),
  takeAsOpen: (it: string) => `Take ${sign(it)} as open`,
  asPuzzle: "Solve it as a puzzle",
  asTour: "Check it as a tour",
  readTour: (size: Size) => `Read a tour on ${sides(size)}.`,
};

export const dialogs = { help, paste };
