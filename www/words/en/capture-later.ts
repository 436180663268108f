// The capture words that only the dialogs and the second module give cause to say.
import { counted } from "../format.ts";

export const capture = {
  solutionAsText: "The solution as text",
  gameAsText: "The game so far as text",
  copiedCase: "Test case copied.",
  copiedOtherCase: "Test case copied. LeetCode plays it on 50 × 50 with Alice first, so its answer may differ.",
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
};
