import type { Player, Square } from "#core";
import { NAMES, counted, place } from "../format.ts";

const judged = (subject: string) => (value: number, isRight: boolean) =>
  `${subject}, ${value}, is ${isRight ? "right" : "wrong"}.`;

export const capture = {
  title: "Capture game",
  help:
    " (LeetCode 3283). Alice and Bob take turns to pick a pawn, and the knight takes it by a shortest route. " +
    "Pawns on the way stay where they are. Alice wants the total number of moves high; Bob wants it low.",
  intro: "LeetCode 3283: Alice and Bob send the knight to pawns in turn. She wants many moves; he wants few.",
  contents: { knight: "the knight", start: "the knight’s start", pawn: "pawn", taken: "a taken pawn", empty: "empty" },

  moves: (count: number) => counted(count, "move"),
  withBestPlay: (first: Player) => `with best play, ${NAMES[first]} first.`,
  noPawnsYet: "There are no pawns yet.",
  editPrompt: "Click a square to add a pawn, or a pawn to remove it. Drag any piece to move it.",
  addPawn: "Click a square to add a pawn.",
  lifted: "Now choose the square for the knight.",
  gameEnded: "That ended the game that you had in Play.",
  strayPawn: (pawn: number) => `Pawn number ${pawn} is taken, but it is not on the board.`,
  turns: "Turns",
  takes: (pawn: Square) => `takes ${place(pawn)}`,
  cost: (moves: number) => `lost ${moves}`,

  options: "Analysis and options",
  overlays: { values: "Label pawns with the total if taken now", heat: "Colour squares by the total from there" },
  bobFirst: "Bob moves first",
  computerPlays: "The computer plays",
  computers: { bob: "Bob", alice: "Alice", both: "both sides", none: "neither side" },
  checkAnswer: "Check my answer",
  badAnswer: (text: string) => `An answer must be a whole number, but it is “${text}”.`,

  noPawns: "No pawns",
  addPawns: "Add some under Watch, or press Random.",
  toChoose: (player: Player) => `${NAMES[player]} to choose`,
  goesFor: (player: Player, pawn: Square) => `${NAMES[player]} takes ${place(pawn)}`,
  aim: (player: Player, best: number) =>
    `Make the total as ${player === "alice" ? "high" : "low"} as you can. Best play gives ${best}.`,
  bestChoice: (pawn: Square) => `${place(pawn)} was a best choice.`,
  worseChoice: (pawn: Square, player: Player, cost: number, better: Square) =>
    `${place(pawn)} cost ${NAMES[player]} ${counted(cost, "move")}: ${place(better)} was best.`,
  finalTotal: (total: number) => `Final total ${total}`,
  summary(total: number, best: number, mistakes: number) {
    const gap = total === best ? "the same as" : `${Math.abs(total - best)} ${total > best ? "more" : "fewer"} than`;
    return `That is ${gap} the ${best} of best play, with ${mistakes ? counted(mistakes, "mistake") : "no mistakes"}.`;
  },
  take: (pawn: Square) => `Take ${place(pawn)}`,
  choose: "Click the pawn that the knight should take.",
  chooseNext: (player: Player) => `Click the pawn that ${NAMES[player]} should take next.`,
  chooseAnew: (player: Player) => `Click a pawn for ${NAMES[player]}, to try another line from here.`,
  tryAnother: "To try another line, click a turn and choose again.",
  hint: (pawn: Square) => `Hint: ${place(pawn)} is a best choice.`,
  takenFirst: (player: Player, pawn: Square) => `${NAMES[player]} takes ${place(pawn)} before your next turn.`,
  newLine: (turn: number) => `This line replaces the old one from turn ${turn}.`,

  tooManyToExplain: "With so many pawns a lesson shows only the last turns. Edit the pawns under Watch.",
  lastTurnsTake: (turns: number, moves: number) => `with best play; the last ${turns} turns take ${moves}.`,

  yourAnswer: judged("Your answer"),
  expectedAnswer: judged("The text’s Expected"),
  supposedAnswer: (value: number, _isRight: boolean) => `With the mistake, a program would give ${value} here.`,
};
