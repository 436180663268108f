// The tour words that only the dialogs and the second module give cause to say.
import type { Square, TourProblem } from "#core";
import { counted, numeral, place } from "../format.ts";
import { Click } from "./click.ts";

export const tour = {
  examples: {
    smallest: "3 × 4, the smallest",
    five: "5 × 5",
    closed: "8 × 8, closed",
    fifty: "50 × 50, a spiral",
    symmetric: "26 × 26, alike on four sides",
    wrongColour: "7 × 7 from the wrong colour",
    hole: "12 × 12 around a hole",
    heart: "A heart",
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
      ? "The engine walked it from your start."
      : `Your first ${counted(own, "square")}, completed by the engine’s other ${numeral(others)}.`,
  goBack: `${Click} a visited square to go back to it.`,
  hint: (square: Square) => `Hint: from ${place(square)} the tour can still be finished.`,
  finishForMe: "Finish for me",
  backToSound: (step: number) => `Go back to step ${step}, the last that can be finished`,
  unreadable: "Unreadable",
  notATour: "Not a tour",
  valid: (closed: boolean) => `A valid ${closed ? "closed" : "open"} tour`,
  validDetail: (count: number, closed: boolean) =>
    `It visits ${counted(count, "square")} once each, and the last is ${closed ? "" : "not "}a knight move from the first.`,
  playsToFault: "Your tour plays up to its first fault, which is marked.",
  yourTour: "This is the tour that you pasted.",
  keepAndFinish: (step: number) => `Keep it up to step ${step}, and finish it`,
  noLoops: "With no tour, there are no loops to join.",
  tooLargeToJoin: "This board is too large to show its loops.",
  anotherCover: "Try other loops",
  exercise: (it: TourProblem, base: number) =>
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
  lessons: { warnsdorff: "Warnsdorff’s rule", fixed: "Fixed order", joining: "Joining loops" },
  cluesIgnored: "This lesson ignores the clues.",
  onwardNote: "A number beside the knight counts that square’s onward moves.",
  useBoard: (side: number) => `Use a board of ${side} × ${side}`,
};
