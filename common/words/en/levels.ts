// The levels of Play, and how a game ends.
import type { Player, Square } from "#page";
import { counted, letter, place } from "../format.ts";
import { Click, click } from "./click.ts";

type Challenge = { level: number } | { day: string };
type Help = { hints: number; takeBacks: number };
/** The moves that reach a pawn, those that follow with best play, and the game's final total. */
export type Outlook = { pawn: number; now: number; later: number; total: number };

const name = (it: Challenge): string => ("level" in it ? `Level ${it.level}` : `Daily ${it.day}`);

function withHelp({ hints, takeBacks }: Help): string {
  const taken = [hints && counted(hints, "hint"), takeBacks && counted(takeBacks, "take-back")].filter(Boolean);
  return taken.length ? `with ${taken.join(" and ")}` : "with no hints and no take-backs";
}

export const levels = {
  title: "Levels",
  name,
  today: "Today’s challenge",
  freePlay: "Free play",
  standing: (level: number, mark: "open" | "won" | "flawless") =>
    `Level ${level}${{ open: "", won: ", solved", flawless: ", solved with no help" }[mark]}`,
  key: "✓ solved. ★ solved with no hints and no take-backs or fresh starts. This is kept in this browser only.",
  left: "This is not the level’s board. Play goes back to the level.",
  warnAtOnce: "Tell me at once when a move is a mistake",

  captureGoal: (goal: number) =>
    `Make the knight travel far: ${goal} moves in all. ${Click} a pawn to take it; its number says how many moves away it is. Then Bob picks one, and he wants few moves.`,
  shortGoal: (goal: number) => `Reach ${goal} moves in all; Bob wants few. ${Click} a pawn.`,
  movesOf: (moves: number, goal: number) => `${moves} of ${goal} moves`,
  takes: (player: Player, pawn: number, moves: number) =>
    `${player === "alice" ? "You take" : "Bob takes"} ${letter(pawn)} in ${counted(moves, "move")}.`,
  wouldTake: (player: Player, pawn: number, moves: number) =>
    `${player === "alice" ? "You" : "Bob"} would take ${letter(pawn)} in ${counted(moves, "move")}.`,
  yourTurn: `Your turn: ${click} a pawn.`,
  outOfReach: (goal: number) => `Hint: ${goal} moves are out of reach now. Take a turn back.`,
  between: "Moves between the pawns",
  fellShort: (moves: number, goal: number) => `${counted(moves, "move")}, but ${goal} were possible`,
  costlyTurn: (turn: number, pawn: number, cost: number) =>
    `Taking ${letter(pawn)} at turn ${turn} cost you ${counted(cost, "move")} in the end.`,
  laterCost: "You lost the rest later.",
  betterPawn: (chosen: Outlook, best: Outlook) =>
    `You took ${letter(chosen.pawn)}: ${counted(chosen.now, "move")} now and at best ${chosen.later} later, to end on ${chosen.total}. ` +
    `Taking ${letter(best.pawn)} gives ${best.now} now and ${best.later} later, to end on ${best.total}. Step forward to see how.`,
  mistakeAt: (turn: number) => `A mistake at turn ${turn}`,
  perfect: "A perfect game",
  seeWhy: "See why",
  tryAgain: "Try again",

  tourGoal: `Land on every free square once. ${Click} a green dot to move the knight there.`,
  puzzleGoal: `Land on every square once, and on each number at that step. ${Click} a green dot to move.`,
  clueIsDue: (step: number) => `This is step ${step}, so the knight must go to the ${step}.`,
  squareIsKept: (clue: number, step: number) => `That square is for step ${clue}, and this is step ${step}.`,
  tourHint: "Hint: move to the ringed square.",
  squaresOf: (visited: number, all: number) => `${visited} of ${all} squares`,
  stuck: "Stuck",
  noMove: (hasClues: boolean): string => (hasClues ? "No move is left that keeps to the numbers." : "No move is left."),
  fatalStep: (step: number) => `After your move to step ${step}, no tour was possible.`,
  fork: (step: number, right: Square, fatal: Square) =>
    `At step ${step} you went to ${place(fatal)}, and no tour goes on from there. This one goes to ${place(right)} instead. Step forward to see how.`,
  backToLevel: "Back to the level",
  countsAsHint: "This look counts as a hint.",
  backTo: (step: number) => `Go back to step ${step}`,

  solved: "Solved!",
  help: (help: Help) => `You did it ${withHelp(help)}.`,
  next: "Next level",
  share: "Copy result",
  copied: "Copied your result, with a link that does not give the solution away.",
  result: (puzzle: string, challenge: Challenge, help: Help) =>
    `Knightwork · ${puzzle} · ${name(challenge)}: solved ${withHelp(help)}.`,
};
