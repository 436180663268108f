import type { Reason, TourProblem } from "#core";
import type { Size } from "../../board/squares.ts";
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
  found: ({ closed, start, end }: TourProblem) =>
    `${closed ? "A closed tour" : "A tour"}${start ? ` from ${place(start)}` : end ? "" : " with any ends"}${end ? ` to ${place(end)}` : ""}.`,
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
  numbers: "Number squares where it fits",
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
  dropClues: "Remove the clues",
  meetClues: `Visit every square, and reach each number at that step. ${Click} a marked square to move.`,
  freeTheEnd: "Free the end, and go ahead",
  walkEnded: "That ended the walk that you had in Play.",
  pastedEnded: "That replaced the tour that you pasted.",
  pathNeedsStart: "A path needs a start. Add one, as in start=0,0.",

  smallerBoard: (size: Size) => `A board of ${sides(size)} is easier to follow.`,
  goal: "Visit every square once, by the marked moves.",
  keepBoard: (size: Size) => `Keep ${sides(size)}`,
  chooseStart: `Visit every square once. ${Click} one to start there.`,
  firstMove: `Visit every square once. ${Click} a marked square to move, or any other to start there.`,
  chooseMove: `${Click} a marked square to move, or a visited one to go back to it.`,
  lookBack: `${Click} any square to go back to that step.`,
  movesDropped: (count: number) => `That dropped your ${count === 1 ? "next move" : `next ${numeral(count)} moves`}.`,

  showOwn: "Show Knightwork’s own tour of this board",

  howItSolves: "How Knightwork finds a tour",
};
