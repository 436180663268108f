import type { CaptureSetup, Player, Rationale, Square, Turn } from "#page";
import { IS_TOUCH, NAMES, counted, letter, listed, place, sentences, sides } from "../format.ts";
import { Click, click } from "./click.ts";

const judged = (subject: string) => (value: number | string, isRight: boolean) =>
  `${subject}, ${value}, is ${isRight ? "right" : "wrong"}.`;

const EXTREMES = {
  alice: { most: "farthest", more: "farther", same: "far", gains: "gains", loses: "loses", worse: "fewer" },
  bob: { most: "nearest", more: "nearer", same: "near", gains: "saves", loses: "costs", worse: "more" },
};

function pawns(equals: number[]): string {
  const names = equals.map(letter);
  return listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names, "and");
}

function reason({ player, pawn, path }: Turn, why: Rationale, total: number): [title: string, body: string] {
  const picks = `${NAMES[player]} picks ${letter(pawn)}`;
  const terms = EXTREMES[player];
  switch (why.kind) {
    case "only-pawn":
      return [
        `${picks}, the only pawn left`,
        `It is ${counted(path.length - 1, "move")} away, which makes ${total} in all.`,
      ];
    case "greedy":
      return [
        `${picks}, the ${terms.most}`,
        `It is best in the end too: the next best, ${letter(why.runnerUp)}, gives ${counted(why.margin, "move")} ${terms.worse} in all.`,
      ];
    case "tie":
      return [
        `${picks}, in a tie`,
        `${pawns(why.equals)} ${why.equals.length > 1 ? "lead" : "leads"} to ${total} too, and no pawn does better for ${player === "alice" ? "her" : "him"}.`,
      ];
    case "trap": {
      const bait = letter(why.bait);
      const trade = why.gains
        ? `${bait} ${terms.gains} ${counted(why.gains, "move")} now, and ${terms.loses} ${why.loses} later.`
        : `${bait} is just as ${terms.same}, but leads to ${counted(why.loses, "move")} ${terms.worse} in all.`;
      const equals = why.equals.length
        ? `${pawns(why.equals)} ${why.equals.length > 1 ? "are" : "is"} as good as ${letter(pawn)}.`
        : "";
      return [why.gains ? `${picks}, though ${bait} is ${terms.more}` : picks, sentences(trade, equals)];
    }
  }
}

export const capture = {
  title: "Capture game",
  help:
    " (LeetCode 3283). Alice and Bob take turns to pick a pawn, and the knight takes it by a shortest route. " +
    "Pawns on the way stay where they are. Alice wants the total number of moves high; Bob wants it low.",
  source: "LeetCode 3283",
  intro:
    "Alice and Bob take turns to send the knight to a pawn by a shortest route. She wants the most moves, he the fewest.",
  contents: {
    knight: "the knight",
    start: "the knight’s start",
    pawn: (pawn: number, isTaken: boolean, moves: number | undefined) =>
      `pawn ${letter(pawn)}${isTaken ? ", taken" : ""}${moves === undefined ? "" : `, ${counted(moves, "move")} away`}`,
    empty: "empty",
  },

  moves: (count: number) => counted(count, "move"),
  withBestPlay: (first: Player): string => (first === "bob" ? "with best play, Bob first" : "with best play"),
  emptyBoard: "The board is empty.",
  noPawnsYet: "With no pawns yet, the game has 0 moves.",
  tools: { knight: "Knight", pawn: "Pawn" },
  prompts: {
    knight: `${Click} the knight’s square.`,
    pawn: IS_TOUCH ? "Tap to add a pawn." : "Click to add or remove a pawn. Drag to move a piece.",
    heat: `${Click} a square to start the knight there. Pick Pawn to add pawns.`,
  },
  invitations: { knight: `${Click} a square to place the knight`, pawn: `${Click} a square to add a pawn` },
  labelMeans: (player: Player) => `A pawn’s label is the total if ${NAMES[player]} takes it now.`,
  ghost: (pawn: number) =>
    `The game after ${letter(pawn)}. ${IS_TOUCH ? "Tap its row again" : "Click its row"} to play on from there.`,
  added: (pawn: number, square: Square) => `Added ${letter(pawn)} on ${place(square)}.`,
  removeInstead: (pawn: number) => `Remove ${letter(pawn)} instead`,
  removed: (pawn: number, relettered: boolean) =>
    `Removed ${letter(pawn)}.${relettered ? ` The letters close up, so ${letter(pawn + 1)} is now ${letter(pawn)}.` : ""}`,
  spared: (pawn: number) => `${letter(pawn)} stays, as a slide removes no pawn.`,
  removeAfterAll: (pawn: number) => `Remove ${letter(pawn)}`,
  answerDropped: "The answer that was being checked belongs to the old position, so it is gone.",
  gameEnded: "That ended the game that you had in Play.",
  strayPawn: (pawn: number) => `Pawn number ${pawn} is taken, but it is not on the board.`,

  reason,
  titled: (turn: number, title: string) => `Turn ${turn}: ${title}.`,
  passes: (pawn: number) => `On the way the knight lands on ${letter(pawn)}, which stays.`,
  allTaken: "Every pawn is taken",
  shares: (alice: number, bob: number) => `Alice’s turns took ${counted(alice, "move")}, and Bob’s ${bob}.`,
  turn: (number: number, { player, pawn, path }: Turn, cost: number) =>
    `Turn ${number}: ${NAMES[player]} takes ${place(path.at(-1)!)}, pawn ${letter(pawn)}, in ${counted(path.length - 1, "move")}` +
    (cost ? `, which lost ${cost}` : ""),
  pawns: "Pawns",
  columns: { past: (moves: number) => `${moves} so far`, now: "now", later: "later", total: "total" },
  outlook: (pawn: number, now: number, rest?: { later: number; total: number }) =>
    `Pawn ${letter(pawn)}: ${counted(now, "move")} now${rest ? `, ${rest.later} later, ${rest.total} in all` : ""}`,
  took: (player: Player, moves: number) => `${NAMES[player]} took it in ${counted(moves, "move")}`,
  remove: (pawn: number, square: Square) => `Remove pawn ${letter(pawn)} from ${place(square)}`,

  options: "Board and options",
  overlays: { values: "Show the total that each pawn leads to", heat: "Colour squares by the total from there" },
  bobFirst: "Bob moves first",
  computerPlays: "The computer plays",
  computers: { bob: "Bob", alice: "Alice", both: "both sides", none: "neither side" },
  checkAnswer: "Check my answer",
  badAnswer: (text: string) => `An answer must be a whole number, but it is “${text}”.`,

  noPawns: "No pawns",
  addPawns: "Add some under Watch, or press Random.",
  toChoose: (player: Player) => `${NAMES[player]} to choose`,
  goesFor: (player: Player, pawn: number) => `${NAMES[player]} takes ${letter(pawn)}`,
  aim: (player: Player, best: number) =>
    `As ${NAMES[player]}, make the total as ${player === "alice" ? "high" : "low"} as you can. Best play gives ${best}.`,
  bestChoice: (pawn: number) => `${letter(pawn)} was a best choice.`,
  worseChoice: (pawn: number, player: Player, cost: number, better: number) =>
    `${letter(pawn)} cost ${NAMES[player]} ${counted(cost, "move")} in the end: ${letter(better)} was best.`,
  finalTotal: (total: number) => `Final total ${total}`,
  summary(total: number, best: number, mistakes: number) {
    const gap = total === best ? "the same as" : `${Math.abs(total - best)} ${total > best ? "more" : "fewer"} than`;
    return `That is ${gap} the ${best} of best play, with ${mistakes ? counted(mistakes, "mistake") : "no mistakes"}.`;
  },
  take: (pawn: Square) => `Take ${place(pawn)}`,
  choose: `${Click} the pawn that the knight should take.`,
  chooseNext: (player: Player) => `${Click} the pawn that ${NAMES[player]} should take next.`,
  chooseAnew: (player: Player) => `${Click} a pawn for ${NAMES[player]}, to try another line from here.`,
  tryAnother: `To try another line, ${click} a turn and choose again.`,
  hint: (pawn: number, square: Square) => `Hint: ${letter(pawn)}, on ${place(square)}, is a best choice.`,
  takenFirst: (player: Player, pawn: number) => `${NAMES[player]} takes ${letter(pawn)} before your next turn.`,
  totalsAt: (turn: number) => `The totals at turn ${turn}:`,
  tookBack: (turn: number) => `That took back turn ${turn}, and the turns after it.`,
  newLine: (turn: number) => `This line replaces the old one from turn ${turn}.`,

  tooManyToExplain: "This lesson works on a part of the game. Edit the pawns under Watch.",
  fromTurn: (turn: number, total: number) => `from turn ${turn} on, of the game’s ${total}`,
  smallerGame: (left: number) => `in a smaller game, as ${left} pawns are too many to follow`,

  yourAnswer: judged("Your answer"),
  expectedAnswer: judged("The text’s Expected"),
  supposedAnswer: (value: number, _isRight: boolean) => `With the mistake, a program would give ${value} here.`,

  examples: {
    corner: "LeetCode 3283, example 1",
    diagonal: "LeetCode 3283, example 2",
    passing: "LeetCode 3283, example 3",
    trap: "A trap for greedy play",
    shortest: "The shortest way between two squares",
    tricky: "A case that trips up solutions",
    chessboard: "Four pawns on a chessboard",
    heat: "Where is the best start?",
    fifteen: "Fifteen pawns",
  },
  exercise: (it: CaptureSetup) =>
    `On a board of ${sides(it)}, the knight is on ${place(it.knight)}, with pawns on ${listed(it.pawns.map(place), "and")}. ` +
    `${NAMES[it.toMove]} picks first. Alice wants the most moves, and Bob the fewest. How many are made?`,
  solutionAsText: "The solution as text",
  gameAsText: "The game so far as text",
  otherGame:
    "This form cannot hold this game. It has no place for the board’s size or the first player, so it reads as a game on 50 × 50 with Alice first.",
  pointAtEntry: "Point at an entry to see its route.",
  tooManyToDiagnose: "The known mistakes are compared on positions of up to 16 pawns.",
  likelyMistakes: (count: number, answer: number) =>
    count
      ? `${count > 1 ? "These mistakes give" : "This mistake gives"} exactly ${answer}. That makes a likely cause, not a certain one:`
      : `None of the known mistakes gives ${answer}.`,
  comparison: ["Turn", "Best play", "With the mistake"],
  seeItFail: (pawns: number) => `See it fail with only ${counted(pawns, "pawn")}`,
  everyMistake: "What each known mistake gives",
  whichTurn: "The turn to explain",
  turnChoice: (turn: number) => `Turn ${turn}`,
};
