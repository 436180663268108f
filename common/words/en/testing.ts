// What is said of a user's program outside its editor.
export const testing = {
  testIts: "Test its code",
  byHand: "A smaller case may show more. “Test my code” looks for one, or try these on LeetCode.",
  copyCases: "Copy small cases",
  copiedCases: "Cases copied. Run them in LeetCode’s test box, and paste the first that fails here.",
  copyCase: "Copy this case",
  explained: "This mistake explains every answer that the program gave:",
  unexplained: "No known mistake explains all of the program’s answers.",
};
