// The capture words that only the dialogs and the second module give cause to say.
import type { CaptureProblem } from "#core";
import { NAMES, counted, listed, place, sides } from "../format.ts";

export const capture = {
  examples: {
    corner: "One pawn in the corner",
    diagonal: "Three pawns on a diagonal",
    passing: "Passing over a pawn",
    tricky: "A case that trips up solutions",
    fifteen: "Fifteen pawns",
  },
  exercise: (it: CaptureProblem) =>
    `On a board of ${sides(it)}, the knight is on ${place(it.knight)}, with pawns on ${listed(it.pawns.map(place), "and")}. ` +
    `${NAMES[it.toMove]} picks first. Alice wants the most moves, and Bob the fewest. How many are made?`,
  solutionAsText: "The solution as text",
  gameAsText: "The game so far as text",
  otherGame: "LeetCode plays it on 50 × 50 with Alice first, so its answer may differ.",
  pointAtEntry: "Point at an entry to see its route.",
  cornerOddity: "Show the corner oddity",
  tooManyToDiagnose: "The known mistakes are compared on positions of up to 16 pawns.",
  likelyMistakes: (count: number, answer: number) =>
    count
      ? `${count > 1 ? "These mistakes give" : "This mistake gives"} exactly ${answer}. That makes a likely cause, not a certain one:`
      : `None of the known mistakes gives ${answer}.`,
  comparison: ["Turn", "Best play", "With the mistake"],
  seeItFail: (pawns: number) => `See it fail with only ${counted(pawns, "pawn")}`,
  everyMistake: "What each known mistake gives",
  lessons: { distances: "Distances", recursion: "Memoised recursion", table: "Bottom-up table" },
  lastTurns: (turns: number) => `Last ${turns} turns`,
};
