import type { Reason, Square, TourSetup } from "#page";
import type { Size } from "../../squares.ts";
import { counted, numeral, place, sides } from "../format.ts";
import { Click } from "./click.ts";

const REASONS: Record<Reason, string> = {
  "too-small": "too few squares",
  disconnected: "squares out of reach",
  colours: "the colours don’t fit",
  "four-wide": "four squares wide",
  "dead-ends": "a dead end",
  "forced-moves": "forced moves clash",
  crowded: "too few ways in",
  exhausted: "every way fails",
  symmetry: "the symmetry rules it out",
  clues: "the clues clash",
};

export const tour = {
  title: "Knight’s tour",
  help: " (LeetCode 2664). The knight visits every square exactly once.",
  source: "LeetCode 2664",
  intro: "The knight must land on every square of the board exactly once.",
  contents: {
    knight: "the knight",
    start: "start",
    end: "end",
    blocked: "blocked",
    visited: "visited",
    move: "a knight move away",
    open: "open",
    clue: (number: number) => `given as step ${number}`,
  },

  squares: (count: number) => counted(count, "square"),
  found: ({ closed, start, end }: TourSetup) =>
    `${closed ? "A closed tour" : "A tour"}${start ? ` from ${place(start)}` : end ? "" : " that may start anywhere"}${end ? ` to ${place(end)}` : ""}.`,
  noTour: (reason: Reason) => `No tour: ${REASONS[reason]}`,
  undecided: "Undecided",
  outOfBudget: "The search ran out of budget before it found a tour or a proof that there is none.",
  searchAgain: "Search another way",
  style: "Style",
  styles: { spiral: "Spiral", straight: "Straight", untangled: "Untangled", any: "No style" },
  symmetry: "Symmetry",
  symmetries: { none: "No symmetry", half: "Half turn", quarter: "Quarter turn" },
  symmetryDropped: "The tour is no longer symmetric.",
  dropSymmetry: "Do without the symmetry",
  look: "How the tour is drawn",
  looks: { numbers: "Numbers", line: "Line", woven: "Woven" },
  zoomToNumbers: "Zoom in to read the numbers",
  noOther: "No other tour was found.",
  shapeWord: "Type a word for a shape",
  shapePicture: "Or a picture",
  shapeSize: "Size of the shape",
  noShape: "No shape stands out there. Try a word, or a dark figure on a plain ground.",
  fitted: (changed: number) =>
    changed ? `${counted(changed, "square")} changed, so that the shape has a tour.` : "The shape has a tour as it is.",
  puzzleStays: "That would spoil the puzzle, so nothing has changed.",
  numberPuzzle: (clues: number) => `A number puzzle with ${counted(clues, "clue")}.`,
  solveIt: "Solve it yourself",
  puzzleEnded: "That took the puzzle’s clues off the board.",
  endsFreed: "It has no place for the start or the end that you chose.",
  pixelsWithheld: (name: string) => `The browser does not let a page read the pixels of “${name}”. Save it as a PNG.`,
  randomChanged: (change: string) => `No start gave a tour, so Random also made this change: ${change}.`,
  groups: { board: "Board", tour: "Tour", line: "Drawn as" },
  invitation: `${Click} a square to start the tour there`,
  showSolution: "Show the solution",
  another: "Another tour",
  figures: (bends: number, crossings: number | undefined) =>
    `The line has ${counted(bends, "bend")}${crossings === undefined ? "" : ` and ${counted(crossings, "crossing")}`}.`,

  options: "Options",
  tools: { start: "Start", end: "End", block: "Block" },
  prompts: {
    start: `${Click} the square to start on.`,
    end: `${Click} the square to end on, or the end to free it.`,
    block: `${Click} or drag to block squares. Begin on a blocked one to free them.`,
  },
  closed: "Closed: end one move from the start",
  shade: { start: "Shade where a tour can start", end: "Shade where a tour can end" },
  onward: "Show each move’s number of onward moves",
  ways: "Show how many ways to finish each move leaves",
  newPuzzle: "Make a number puzzle",
  puzzleMoved: (size: Size) => `A puzzle needs a tour of 12 to 144 squares, so this one is on ${sides(size)}.`,
  dropClues: "Remove the clues",
  meetClues: `Visit every square, and reach each number at that step. ${Click} a marked square to move.`,
  freeTheEnd: "Free the end, and go ahead",
  walkEnded: "That ended the walk that you had in Play.",
  pastedEnded: "That replaced the tour that you pasted.",
  pathNeedsStart: "A path needs a start. Add one, as in start=0,0.",

  smallerBoard: (size: Size) => `A board of ${sides(size)} is easier to follow.`,
  keepBoard: (size: Size) => `Keep ${sides(size)}`,
  mustClose: "End one move from the start.",
  chooseStart: `Visit every square once. ${Click} one to start there.`,
  firstMove: `Visit every square once. ${Click} a marked square to move, or any other to start there.`,
  chooseMove: `${Click} a marked square to move, or a visited one to go back to it.`,
  lookBack: `${Click} any square to go back to that step.`,
  movesDropped: (count: number) => `That dropped your ${count === 1 ? "next move" : `next ${numeral(count)} moves`}.`,

  showOwn: "Show Knightwork’s own tour of this board",

  examples: {
    one: "LeetCode 2664, example 1",
    smallest: "LeetCode 2664, example 2",
    spiral: "A spiral",
    woven: "A woven quarter turn",
    word: "A word",
    closed: "A closed tour of a chessboard",
    slow: "Why is my backtracking so slow?",
    wrongColour: "A start with no tour",
    puzzle: "A puzzle with one solution",
  },
  nearest: "The nearest thing that works:",
  ends: (end: "start" | "end", found: number, open: number) =>
    (found || !open ? `A tour can ${end} on ${counted(found, "square")}, shaded green. ` : "") +
    (open
      ? `Pale green marks ${counted(open, "square")} that no short argument rules out, but that are unproven.`
      : ""),
  visited: (count: number, all: number) => `${numeral(count)} of ${numeral(all)}`,
  canFinish: "This tour can still be finished.",
  cannotFinish: "Cannot be finished",
  complete: "Tour complete",
  visitedAll: (all: number) => `You visited all ${counted(all, "square")}.`,
  completed: (own: number, others: number) =>
    own === 1
      ? "Knightwork walked it from your start."
      : `Your first ${counted(own, "square")}, completed by Knightwork’s other ${numeral(others)}.`,
  goBack: `${Click} a visited square to go back to it.`,
  hint: (square: Square) => `Hint: from ${place(square)} the tour can still be finished.`,
  finishForMe: "Finish for me",
  backToSound: (step: number) => `Go back to step ${step}, the last that can be finished`,
  unreadable: "Unreadable",
  unreadableDetail: "The link holds no tour that can be read.",
  notATour: "Not a tour",
  valid: (closed: boolean) => `A valid ${closed ? "closed" : "open"} tour`,
  validDetail: (count: number, closed: boolean) =>
    `It visits ${counted(count, "square")} once each, and the last is ${closed ? "" : "not "}a knight move from the first.`,
  shownToFault: "Your tour is shown up to its first fault, which is marked.",
  yourTour: "This is the tour that you pasted.",
  keepAndFinish: (step: number) => `Keep it up to step ${step}, and finish it`,
  noLoops: "With no tour, there are no loops to join.",
  tooLargeToJoin: "This board is too large to show its loops.",
  anotherCover: "Try other loops",
  exercise: (it: TourSetup, base: number) =>
    `Number the ${counted(it.rows * it.cols - it.blocked.length, "open square")} from ${base}, so that each is a knight move from the one before.` +
    (it.closed ? " The last must be a knight move from the first." : ""),
  puzzleAsText: "The puzzle as text",
  tourAsText: "The tour as text",
  walkAsText: "The walk so far as text",
  nothingToWrite: {
    noTour: "This board has no tour, so there is none to save.",
    undecided: "No tour has been found, so there is none to save.",
    noStart: `The walk has not begun. ${Click} a square to start it.`,
    notJoined: "The loops are not one tour yet. Go to the last step to save it.",
    notYet: "There is no tour on the board to save.",
    tooLarge: "This tour would be too much text to paste back in. Copy link keeps it whole.",
  },
  cluesIgnored: "This lesson ignores the clues.",
  useBoard: (side: number) => `Use a board of ${side} × ${side}`,
};
