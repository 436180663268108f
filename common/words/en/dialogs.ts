// Help and Paste.
import type { CaptureCase, Grade, Signs } from "#readers";
import type { Size } from "../../squares.ts";
import { counted, listed, numeral, place, sides, stretches } from "../format.ts";
import { Click } from "./click.ts";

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
type Lines = [first: number, last: number][];

const pieces = ({ knight, pawns }: Pieces): string =>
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
  whichColumn: "Which column holds the answers?",
  answersColumn: "The answers are in the column",
  holes: "Squares without a step are holes",
  ignored: (columns: string[]) => `Columns not read: ${columns.join(", ")}.`,
  unread: (lines: Lines) =>
    `Not read: line${lines.length > 1 || lines[0]![0] < lines[0]![1] ? "s" : ""} ${stretches(lines.slice(0, 8)).join(", ")}${lines.length > 8 ? " and more" : ""}.`,
  cases: (count: number) => `This text holds ${counted(count, "case")}.`,
  tally: ({ right, wrong, "no-answer": none, unmarked }: Record<Grade | "unmarked", number>) =>
    `${numeral(right)} right, ${numeral(wrong)} wrong${none ? `, ${numeral(none)} with no answer` : ""}` +
    `${unmarked ? `, ${numeral(unmarked)} not marked` : ""}.`,
  allFor: (problem: string) => `All are for ${problem}.`,
  openOne: `${Click} one to open it.`,
  onlySome: (shown: number) => `The list shows ${shown} of them, with the right ones last. The CSV has them all.`,
  columns: ["Name", "Problem", "Verdict", "Notes"],
  case: (number: number) => `Case ${number}`,
  tour: (number: number) => `Tour ${number}`,
  pieces,
  right: (total: number) => `Right: ${total}`,
  wrong: (answer: number | string, total: number) => `Wrong: ${answer}, not ${total}`,
  wrongKey: (key: number, total: number) => `The expected answer is wrong: ${key}, not ${total}.`,
  possibleMistakes: (all: string[]) =>
    `${all.length > 1 ? "Possible mistakes, each of which gives it" : "A possible mistake, which gives it"}: ${all.join("; ")}.`,
  sentinel: "No game has such a total. Look for a starting value that is never replaced.",
  notMarked: (why: string) => `Not marked. ${why}`,
  noAnswer: "No answer",
  validTour: "Right: a valid tour",
  faulty: (flaw: string) => `Wrong. ${flaw}`,
  save: "Save as CSV",
  readCase: (found: CaptureCase) => `Read ${pieces(found)}.`,
  named: (name: string, said: string) => `${name}: ${said}`,
  backToList: "Paste opens the list again.",
  readProblem: (size: Size) => `Read a tour problem on ${sides(size)}.`,
  readDrawing: (size: Size, clues: number, { open, blocked }: Signs) =>
    `Read a board of ${sides(size)}${clues ? ` with ${counted(clues, "clue")}` : ""}, taking ${sign(open)} as open` +
    `${blocked.length ? `, and ${listed(blocked.map(sign), "and")} as blocked` : ""}.`,
  takeAsOpen: (it: string) => `Take ${sign(it)} as open`,
  asPuzzle: "Solve it as a puzzle",
  asTour: "Check it as a tour",
  readTour: (size: Size) => `Read a tour on ${sides(size)}.`,
};

export const dialogs = { help, paste };
