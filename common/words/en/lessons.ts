import type {
  Arrival,
  Counter,
  Decision,
  Effort,
  Label,
  Player,
  Pseudocode,
  Ring,
  Saving,
  Says,
  Spot,
  Square,
} from "#solvers";
import { NAMES, counted, listed, numeral, place } from "../format.ts";

/** A card names a line by its number. As a tuple, a listing must be as long in every language. */
const lines = <T extends unknown[]>(...listing: T): T => listing;

const search = (choice: string) =>
  lines(
    "path = [start]",
    "until path is a tour:",
    "  if an untried move is left:",
    choice,
    "  else: step back",
    "stop",
  );

const code = {
  distances: lines(
    "for each pawn p:",
    "  ring = [p]; d = 0",
    "  until every piece is reached:",
    "    ring = unseen squares one",
    "           move from ring; d += 1",
    "    for each piece q in ring:",
    "      dist[p][q] = d",
  ),
  recursion: lines(
    "best(at, mask):",
    "  if mask has all bits: return 0",
    "  if memo has (at, mask):",
    "    return memo[at, mask]",
    "  for each p not in mask:",
    "    sum[p] = dist[at][p]",
    "      + best(p, mask | 1 << p)",
    "  v = Alice: max sum; Bob: min sum",
    "  memo[at, mask] = v; return v",
  ),
  table: lines(
    "best[all bits][any] = 0",
    "for mask = all − 1 down to 0:",
    "  for each square at:",
    "    sum[p] = dist[at][p]",
    "      + best[mask | 1 << p][p]",
    "    best[mask][at] =",
    "      Alice: max sum; Bob: min sum",
    "trace from best[0][start]",
  ),
  warnsdorff: search("    take the fewest-onward one,\n    in a tie the first clockwise"),
  fixed: search("    take the first, clockwise"),
  joining: lines(
    "give each square two moves,",
    "  and each end one",
    "while there are 2 or more pieces:",
    "  find a–b in one, c–d in another",
    "  swap them for a–c and b–d",
    "  if none: reroute and go on",
    "number the squares along the line",
  ),
} satisfies Record<Pseudocode, unknown>;

const spot = (it: Spot, start: string): string => (it.kind === "pawn" ? `${it.pawn}` : start);

const ring = ({ pawn, distance, size }: Ring): string =>
  `Ring ${distance} has ${counted(size, "square")}, ${counted(distance, "move")} from ${pawn}.`;

const effort = ({ moves, retreats }: Effort): string => `${counted(moves, "move")} and ${counted(retreats, "retreat")}`;

function leaps(moves: [Square, Square][]): string {
  const names = moves.map(([from, to]) => `${place(from)}–${place(to)}`);
  return listed(names, "and");
}

function arrival(it: Arrival): string {
  switch (it.kind) {
    case "first-call":
      return `The first call has the knight on ${place(it.square)}.`;
    case "supposed":
      return `Suppose ${NAMES[it.player]} takes ${it.pawn}, in ${counted(it.moves, "move")}.`;
  }
}

function decision({ player, sums, total }: Decision): string {
  const options = sums.map(([hop, rest]) => `${hop}\u00a0+\u00a0${rest}`);
  const ending = sums.length === 2 ? "er" : "est";
  const pick = player === "alice" ? `She takes the larg${ending},` : `He takes the small${ending},`;
  const verdict = sums.length === 1 ? "That makes" : pick;
  return `${NAMES[player]} has ${counted(sums.length, "pawn")} left: ${listed(options, "or")}. ${verdict} ${total}.`;
}

function advance({ from, to, failed, onward, order }: Extract<Says, { kind: "advances" }>): string {
  const options = `From ${place(from)}: ${failed ? `${failed} failed and ` : ""}${counted(onward.length, "move")} to try`;
  if (onward.length === 1) return `${options}. The knight takes it, to ${place(to)}.`;
  switch (order) {
    case "warnsdorff":
      return `${options}, with ${listed(onward.map(String), "and")} onward moves. The knight takes the fewest${onward[0] === onward[1] ? ", and in a tie the first clockwise" : ""}, to ${place(to)}.`;
    case "fixed":
      return `${options}. The knight takes the first clockwise, to ${place(to)}.`;
  }
}

function knowledge({ known, closed, end }: Extract<Says, { kind: "cut-short" }>): string {
  const wanted = `${closed ? "closed " : ""}tour from this start${end ? ` to ${place(end)}` : ""}`;
  switch (known) {
    case "found":
      return `There is a ${wanted}: the engine has found one.`;
    case "impossible":
      return `The engine has proved that there is no ${wanted}.`;
    case "undecided":
      return "The engine is undecided too.";
  }
}

function sentence(it: Says): string {
  switch (it.kind) {
    case "spread-begins":
      return `The search begins on ${it.pawn}, at ${place(it.square)}, which is 0 moves from itself.`;
    case "empty-ring":
      return `${ring(it.ring)} No piece stands on it.`;
    case "ring-reaches": {
      const names = it.reached.map((each) => spot(each, "the knight’s start"));
      const nearer = it.withoutEdge.map(([each, moves]) => `${spot(each, "the start")} would be at ${moves}`);
      const aside = nearer.length ? ` Without the board’s edge, ${listed(nearer, "and")}.` : "";
      return `${ring(it.ring)} It reaches ${listed(names, "and")}, so ${it.ring.distance} goes into the matrix.${aside}`;
    }

    case "no-pawn-left":
      return `${arrival(it.arrival)} No pawn is left, so 0 moves follow.`;
    case "remembered":
      return `${arrival(it.arrival)} That state was solved before: memo[${it.pawn},\u00a0${it.bits}] is ${it.value}.`;
    case "branches":
      return `${arrival(it.arrival)} Now ${NAMES[it.player]} has ${counted(it.pawns, "pawn")} to try.`;
    case "returns":
      return decision(it.decision) + (it.isAnswer ? " Best play from here takes that many moves." : "");

    case "all-taken":
      return `Each bit is a pawn, with ${it.pawn} on the right. At ${it.bits} all are taken, so 0 moves follow wherever the knight is.`;
    case "fills":
      return `Mask ${it.bits}, knight on ${spot(it.knight, "start")}. ${decision(it.decision)}`;
    case "traces": {
      const ending = it.answer === undefined ? "" : ` In all, that is ${counted(it.answer, "move")}.`;
      return `Trace back: ${it.hop + it.rest} came from ${it.hop} + ${it.rest}, so ${NAMES[it.player]} takes ${it.pawn}.${ending}`;
    }

    case "advances":
      return advance(it);
    case "not-closed":
      return `Every square is visited, but ${place(it.square)} is no move from the start. Step back.`;
    case "dead-end":
      return `${place(it.square)} is a dead end, with ${counted(it.left, "square")} still to visit${it.end ? `: the end, ${place(it.end)}, is kept for last` : ""}. Step back.`;
    case "all-failed":
      return `Every move from ${place(it.square)} has failed. Step back.`;
    case "found":
      return `Every square is visited: a tour, after ${effort(it.effort)}.`;
    case "exhausted":
      return `Every move from the start has failed, after ${effort(it.effort)}. There is no such tour.`;
    case "cut-short":
      return `Cut short after ${effort(it.effort)}. ${knowledge(it)}`;

    case "first-cover":
      return `A matching gives each square two moves, and an end of the tour one. The moves make ${numeral(it.pieces)} separate pieces, each in its own colour.`;
    case "end-joins":
      return `A free end can reach a loop. Drop ${leaps(it.dropped)} and add ${leaps(it.added)}.`;
    case "swaps":
      return `Two pieces pass close by. Drop ${leaps(it.dropped)}; add ${leaps(it.added)}.`;
    case "reroutes":
      return `No simple swap is left. Rerouting ${counted(it.moves, "move")} opens a way out of a stuck piece.`;
    case "pieces-left":
      return `Every square still has as many moves as before, and ${numeral(it.pieces)} pieces are left.`;
    case "one-line":
      return `${it.atOnce ? "This cover came out in one piece. " : ""}One line runs through all ${numeral(it.squares)} squares. That is the tour.`;
  }
}

const COUNTERS: Record<Counter["kind"], string> = {
  calls: "Calls",
  "calls-without-memo": "Without the memo",
  "memo-hits": "Memo hits",
  "cells-filled": "Cells filled",
  visited: "Visited",
  steps: "Steps",
  retreats: "Retreats",
  pieces: "Separate pieces",
};

const counter = (it: Counter): [name: string, value: string] => [
  COUNTERS[it.kind],
  "total" in it ? `${it.count} of ${it.total}` : numeral(it.count),
];

function label(it: Label): string {
  switch (it.kind) {
    case "text":
      return it.text;
    case "start":
      return "start";
    case "order":
      return { warnsdorff: "Warnsdorff", fixed: "Fixed order" }[it.order];
    case "steps":
      return "Steps";
    case "retreats":
      return "Retreats";
    case "outcome":
      return "Result";
    case "tour":
      return "a tour";
    case "no-tour":
      return "no tour";
    case "cut-short":
      return "cut short";
  }
}

export const lessons = {
  code,
  sentence,
  counter,
  label,
  spot: (it: Spot) => spot(it, "start"),
  aim: (player: Player) => `${NAMES[player]}\n${{ alice: "max", bob: "min" }[player]}`,
  tree: "The tree of calls",
  memo: (stored: number, shown: number) => `memo[at, mask]${shown < stored ? `: the latest of ${stored}` : ""}`,
  saving: (here: Saving, many: Saving) =>
    (here.calls < here.withoutMemo
      ? `With the memo, ${counted(here.calls, "call")} instead of ${numeral(here.withoutMemo)}. `
      : "With so few pawns, the memo saves no call. ") +
    `With ${many.pawns} pawns, ${numeral(many.calls)} calls instead of ${numeral(many.withoutMemo)}.`,
};
