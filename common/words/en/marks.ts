// The marks of a class, or of any text with several answers.
import type { CaptureCase, Grade } from "#readers";
import type { Player, TourSetup } from "#page";
import type { Size } from "../../squares.ts";
import { NAMES, counted, numeral, place, sides, stretches } from "../format.ts";
import { Click } from "./click.ts";
import { pieces } from "./dialogs.ts";

type Lines = [first: number, last: number][];

const withHoles = (board: TourSetup): string =>
  `${sides(board)}${board.blocked.length ? ` with ${counted(board.blocked.length, "hole")}` : ""}`;

const board = (setup: TourSetup): string =>
  `${setup.closed ? "a closed tour" : "a tour"} of ${withHoles(setup)}` +
  `${setup.start ? ` from ${place(setup.start)}` : ""}${setup.end ? ` to ${place(setup.end)}` : ""}`;

export const marks = {
  whichColumn: "Which column holds the answers?",
  answersColumn: "The answers are in the column",
  holes: "Squares without a step are holes",
  ignored: (columns: string[]) => `Columns not read: ${columns.join(", ")}.`,
  unread: (lines: Lines) =>
    `Not read: line${lines.length > 1 || lines[0]![0] < lines[0]![1] ? "s" : ""} ${stretches(lines.slice(0, 8)).join(", ")}${lines.length > 8 ? " and more" : ""}.`,
  onLine: (name: string, line: number) => `${name} (line ${line})`,
  unreadLines: (count: number) => `${counted(count, "line")} not read`,

  cases: (count: number) => `This text holds ${counted(count, "case")}.`,
  tally: ({ right, wrong, "no-answer": none, "not-marked": unmarked }: Record<Grade, number>) =>
    `${numeral(right)} right, ${numeral(wrong)} wrong${none ? `, ${numeral(none)} with no answer` : ""}` +
    `${unmarked ? `, ${numeral(unmarked)} not marked` : ""}.`,
  allFor: (problem: string) => `Marked against ${problem}.`,
  openOne: `${Click} a name to open it.`,
  onlySome: (shown: number) => `The table shows the first ${shown}. The CSV has them all.`,
  filter: "Show",
  all: "All",
  grades: { right: "Right", wrong: "Wrong", "no-answer": "No answer", "not-marked": "Not marked", question: "Problem" },
  columns: {
    name: "Name",
    problem: "Problem",
    answer: "Answer",
    mark: "Mark",
    rightAnswer: "Right answer",
    note: "Note",
  },
  save: "Save as CSV",

  case: (number: number) => `Case ${number}`,
  tour: (number: number) => `Tour ${number}`,
  leftover: (number: number) => `Other text ${number}`,
  game: (game: CaptureCase & Size & { toMove: Player }) =>
    `${pieces(game)} on ${sides(game)}, ${NAMES[game.toMove]} first`,
  board,

  right: (total: number) => `Right: ${total}`,
  wrong: (answer: number | string, total: number) => `Wrong: ${answer}, not ${total}`,
  rightKey: (total: number) => `The expected total is right: ${total}`,
  wrongKey: (key: number, total: number) => `Wrong: the expected total should be ${total}, not ${key}`,
  keyIsWrong: (key: number, total: number) => `The expected answer is wrong: ${key}, not ${total}.`,
  possibleMistakes: (all: string[]) =>
    `${all.length > 1 ? "Possible mistakes, each of which gives it" : "A possible mistake, which gives it"}: ${all.join("; ")}.`,
  sentinel: "No game has such a total. Look for a starting value that is never replaced.",
  validTour: (setup: TourSetup) => `Right: a valid tour of ${withHoles(setup)}`,
  faulty: (fault: string) => `Wrong. ${fault}`,
  noTour: (setup: TourSetup) => `Right: ${board(setup)} does not exist`,
  hasTour: (setup: TourSetup) => `Wrong. There is ${board(setup)}.`,
  notMarked: (why: string) => `Not marked. ${why}`,
};
