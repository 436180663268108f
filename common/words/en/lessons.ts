import type { Arrival, Counter, Decision, Label, Listing, Player, Ring, Saving, Says, Spot } from "#page";
import type { Square, Tone } from "#page";
import { NAMES, counted, listed, numeral, place } from "../format.ts";
import { placements } from "./lab.ts";

/** A lesson's legend. Each entry has a colour, a sample text in that colour, and what it means. */
type Legend = [tone: Tone | Player, sample: string, meaning: string][];

const search = (number: string): Legend => [
  ["plain", "3", number],
  ["chosen", "3", "the next move"],
  ["failed", "×", "tried, and failed"],
];

const legends: Record<Listing, Legend> = {
  distances: [
    ["plain", "2", "moves from the row’s pawn"],
    ["current", " ", "found in this ring, which has the strong colour on the board"],
  ],
  recursion: [
    ["plain", "3+2", "3 moves take that pawn, and 2 follow"],
    ["current", " ", "this call"],
    ["source", " ", "waiting"],
    ["hit", " ", "from the memo"],
    ["chosen", " ", "best line"],
    ["alice", "━", "Alice’s pick"],
    ["bob", "┅", "Bob’s pick"],
  ],
  table: [
    ["plain", "n", "moves to come. A row is the pawns taken, and a column is where the knight stands"],
    ["current", " ", "being filled"],
    ["source", " ", "read for it"],
    ["chosen", " ", "best line"],
  ],
  warnsdorff: search("a square’s onward moves"),
  fixed: search("a move’s place in the order"),
  joining: [
    ["failed", "┄", "dropped"],
    ["chosen", "━", "added"],
  ],
};

const spot = (it: Spot, start: string): string => (it.kind === "pawn" ? `${it.pawn}` : start);

const ring = ({ pawn, distance, size }: Ring): string =>
  `Ring ${distance} has ${counted(size, "square")}, ${counted(distance, "move")} from ${pawn}.`;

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

function decision({ player, sums, pick, total }: Decision): string {
  const options = sums.map(([pawn, hop, rest]) => `${pawn}\u00a0for\u00a0${hop}\u00a0+\u00a0${rest}`);
  if (sums.length === 1) return `${NAMES[player]} must take ${options[0]}. That makes ${total}.`;
  const aim = player === "alice" ? "She wants the most" : "He wants the fewest";
  return `${NAMES[player]} can take ${listed(options, "or")}. ${aim}: ${pick}, with ${total}.`;
}

function advance({ from, to, failed, onward, rule }: Extract<Says, { kind: "advances" }>): string {
  const options = `From ${place(from)}: ${failed ? `${failed} failed and ` : ""}${counted(onward.length, "move")} to try`;
  if (onward.length === 1) return `${options}. The knight takes it, to ${place(to)}.`;
  if (rule === "fixed") return `${options}. The knight takes the first in the order, to ${place(to)}.`;
  const tie = onward[0] === onward[1] ? ", and in a tie the first in the order" : "";
  return `${options}. The knight takes the one with the fewest onward moves${tie}, to ${place(to)}.`;
}

const saving = ([here, many]: [Saving, Saving]): string =>
  (here.calls < here.withoutMemo ? "" : "With so few pawns, the memo saves no call. ") +
  `With ${many.pawns} pawns, the memo cuts ${numeral(many.withoutMemo)} calls to ${numeral(many.calls)}.`;

function knowledge({ known, closed, end }: Extract<Says, { kind: "cut-short" }>): string {
  const wanted = `${closed ? "closed " : ""}tour from this start${end ? ` to ${place(end)}` : ""}`;
  switch (known) {
    case "found":
      return `There is a ${wanted}: Knightwork has found one.`;
    case "impossible":
      return `Knightwork has proved that there is no ${wanted}.`;
    case "undecided":
      return "Knightwork is undecided too.";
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
      return `${arrival(it.arrival)} That state was solved before: memo[${it.pawn}][${it.bits}] is ${it.value}.`;
    case "branches":
      return `${arrival(it.arrival)} Now ${NAMES[it.player]} has ${counted(it.pawns, "pawn")} to try.`;
    case "returns":
      return decision(it.decision) + (it.savings ? ` That is the answer. ${saving(it.savings)}` : "");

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
    case "skipped":
      return `Skipping ahead: after ${placements(it.placed)} in all, every move from ${place(it.square)} has failed. Step back.`;
    case "found":
      return `Every square is visited: a tour, after ${placements(it.placed)}.`;
    case "exhausted":
      return `Every move from the start has failed, after ${placements(it.placed)}. There is no such tour.`;
    case "cut-short":
      return `Cut short after ${placements(it.placed)}. ${knowledge(it)}`;

    case "first-cover":
      return `A matching gives each square two moves, and an end of the tour one. The moves make ${numeral(it.pieces)} separate pieces. A colour runs along a whole piece, and may be used again.`;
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
    case "squares":
      return counted(it.count, "square");
    case "mask":
      return `${it.bits} (${it.taken.length ? it.taken.join(", ") : "none"} taken)`;
  }
}

export const lessons = {
  legends,
  sentence,
  counter,
  label,
  spot: (it: Spot) => spot(it, "start"),
  aim: (player: Player) => `${NAMES[player]}\n${{ alice: "max", bob: "min" }[player]}`,
  tree: "The tree of calls",
  table: "The table",
  code: "The code",
  language: "Programming language",
  copy: "Copy",
  copied: "Copied the whole solution.",
  differs: {
    "bob-first": "The code has Alice move first, as LeetCode does. Here Bob does, so its max and min trade places.",
    board: "The code is for LeetCode’s board of 50 × 50.",
    conditions: "The code is for a full board with any end.",
  },
  variables: "Variables",
  stack: "Call stack",
  deeper: (count: number) => `${numeral(count)} more`,
  joining: {
    cover: "give each square two moves, and each end one",
    loop: "while there are 2 or more pieces:",
    find: "  find a–b in one, c–d in another",
    swap: "  swap them for a–c and b–d",
    reroute: "  if none: reroute and go on",
    number: "number the squares along the line",
  },
};
