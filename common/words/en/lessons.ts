import type { Arrival, Counter, Decision, Label, Player, Ring, Rule, Saving, Says, Spot } from "#page";
import type { Square, Tone, Topic } from "#page";
import { NAMES, counted, listed, numeral, place, rounded, sides } from "../format.ts";
import { Click } from "./click.ts";
import { placements } from "./lab.ts";
import { titles } from "./rules.ts";

/** A lesson's legend. Each entry has a colour, a sample text in that colour, and what it means. */
type Legend = [tone: Tone | Player, sample: string, meaning: string][];

const search = (number: string): Legend => [
  ["plain", "3", number],
  ["chosen", "3", "the next move"],
  ["failed", "×", "tried, and failed"],
];

const tabs: Record<Topic, string> = {
  mask: "Bitmask",
  distances: "Distances",
  recursion: "Recursion",
  table: "Table",
  search: "Search",
  cost: "Why so slow?",
  rules: "Best rule",
  joining: "Our method",
};

const questions: Record<Topic, string> = {
  mask: "Why is a set of bits enough?",
  distances: "How far apart are the pieces?",
  recursion: "How does recursion find the best choice?",
  table: "How does a table do it without recursion?",
  search: "How does the search go?",
  cost: "Why is mine so slow?",
  rules: "Which rule is best?",
  joining: "How does Knightwork find a tour?",
};

/** What a lesson begins with, before any term or code. The mask's first step is such a sentence itself. */
const openings: Partial<Record<Topic, string>> = {
  distances: "First we need the fewest moves between any two pieces. Spread out from each pawn, one move at a time.",
  recursion:
    "To choose, a player tries each pawn, and asks how the rest of the game would go. Each answer is noted in a memo.",
  table: "Start from the end of the game, where the answer is 0, and work back one pawn at a time.",
  search: "The knight goes on for as long as it can. When it is stuck, it steps back and tries its next move.",
  cost: "One early move can rule out every tour, and a plain search only finds that out by trying all that could follow.",
  rules: "A rule picks the knight’s next square and never steps back. The higher its line, the more often it finishes.",
  joining: "Knightwork covers the board with many small loops, which is easy, and then joins them into one line.",
};

/** The search with a fixed order has a legend of its own. */
const legends: Record<Topic | "fixed", Legend> = {
  mask: [],
  cost: [],
  rules: [],
  distances: [
    ["plain", "2", "moves from the row’s pawn"],
    ["current", " ", "found in this ring, which has the strong colour on the board"],
  ],
  recursion: [
    ["plain", "3+2", "3 moves take that pawn, and 2 follow"],
    ["current", " ", "this call"],
    ["source", " ", "waiting"],
    ["hit", " ", "from the memo"],
    ["chosen", " ", "this call’s pick, and what follows it"],
    ["alice", "━", "Alice’s pick"],
    ["bob", "┅", "Bob’s pick"],
  ],
  table: [
    ["plain", "n", "moves to come. A row is the pawns taken, and a column is where the knight stands"],
    ["current", " ", "being filled"],
    ["source", " ", "read for it"],
    ["chosen", " ", "best line"],
  ],
  search: search("how many free squares that square leads to"),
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

function decision({ player, sums, pick, equals, total }: Decision): string {
  const options = sums.map(([pawn, hop, rest]) => `${pawn}\u00a0for\u00a0${hop}\u00a0+\u00a0${rest}`);
  if (sums.length === 1) return `${NAMES[player]} must take ${options[0]}. That makes ${total}.`;
  const aim = player === "alice" ? "She wants the most" : "He wants the fewest";
  const tie = equals.length ? ` ${listed(equals, "and")} ${equals.length > 1 ? "are" : "is"} just as good.` : "";
  return `${NAMES[player]} can take ${listed(options, "or")}. ${aim}: ${pick}, with ${total}.${tie}`;
}

const TIE_BREAKS: Partial<Record<Rule, string>> = {
  pohl: "the one whose onward squares have the fewest moves in all",
  roth: "the one farthest from the centre",
};

const toMove = (player: Player | undefined): string => (player ? `it is ${NAMES[player]}’s turn` : "the game is over");

function walkEnds({ rule, start, end, left, hasTour }: Extract<Says, { kind: "walk-ends" }>): string {
  if (!left) return `${titles[rule]} visits every square from ${place(start)}, and ends on ${place(end)}.`;
  const stuck = `${titles[rule]} starts on ${place(start)} and gets stuck on ${place(end)}, with ${counted(left, "red square")} not visited.`;
  return hasTour ? stuck : `${stuck} No tour starts there.`;
}

function advance({ from, to, failed, onward, rule }: Extract<Says, { kind: "advances" }>): string {
  const options = `From ${place(from)}: ${failed ? `${failed} failed and ` : ""}${counted(onward.length, "move")} to try`;
  if (onward.length === 1) return `${options}. The knight takes it, to ${place(to)}.`;
  if (rule === "fixed") return `${options}. The knight takes the first in the order, to ${place(to)}.`;
  const tie = onward[0] === onward[1] ? `, and in a tie ${TIE_BREAKS[rule] ?? "the first in the order"}` : "";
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
    case "too-many-orders":
      return `${it.most.pawns} pawns can be taken in ${rounded(it.most.orders, "en")} orders, far too many to try. But those orders pass through only ${numeral(it.most.states)} different situations, or states. Step forward to see why.`;
    case "bit-per-pawn":
      return `Give each pawn one bit: 0 while it stands, and 1 once it is taken. The row of bits, with ${it.rightmost} on the right, is called a mask. ${Click} a pawn to flip its bit.`;
    case "sets-bit":
      return `${NAMES[it.player]} takes ${it.pawn}, which sets its bit. The mask is now ${it.bits}.`;
    case "first-order":
      return `Suppose the pawns go in the order ${it.order.pawns.join(", ")}. The mask is then ${it.order.bits}, and the knight is on ${it.order.pawns.at(-1)}’s square.`;
    case "other-order":
      return `Now try ${it.order.pawns.join(", ")}. The knight goes another way, but the mask is the same, and so is the knight’s square.`;
    case "orders-meet":
      return `The same pawns are left, the knight is on ${it.pawn}, and the same player is next. So the rest of the game is the same, ${counted(it.rest, "move")}, whatever the order and the moves so far. Forget the order, and solve the rest once.`;
    case "counts-ones":
      return `The mask even says whose turn it is. Each turn adds a 1, so ${NAMES[it.first]} is next when their number is even. ${it.bits} has ${it.ones}, so ${toMove(it.player)}.`;
    case "few-states":
      return `So a state is just a mask and the knight’s square. With ${it.most.pawns} pawns there are ${numeral(it.most.states)} of those, which a computer solves in a moment.`;
    case "flipped":
      return `The mask ${it.bits} says that ${it.taken.length ? listed(it.taken.toSorted(), "and") : "no pawn"} ${it.taken.length > 1 ? "are" : "is"} taken, and that ${toMove(it.player)}. It does not say in what order.`;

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

    case "map-of-starts":
      return `The board shows ${sides({ rows: it.side, cols: it.side })}. ${titles[it.rule]} finishes from each pale green start, and gets stuck from each red one. ${Click} a start to see its walk.`;
    case "walk-ends":
      return walkEnds(it);

    case "first-cover":
      return `Each square gets a way in and a way out, except the tour’s two ends. That makes ${numeral(it.pieces)} separate pieces of line. Each piece has one colour, though colours repeat.`;
    case "end-joins":
      return `A loose end of the line is one move from a loop. Drop ${leaps(it.dropped)} and add ${leaps(it.added)}.`;
    case "swaps":
      return `Two pieces pass close by. Drop ${leaps(it.dropped)}; add ${leaps(it.added)}.`;
    case "reroutes":
      return `No simple swap is left. Rerouting ${counted(it.moves, "move")} opens a way out of a stuck piece.`;
    case "pieces-left":
      return `Every square still has as many moves as before, and ${numeral(it.pieces)} pieces are left.`;
    case "one-line":
      return `${it.atOnce ? "It came out in one piece. " : ""}One line runs through all ${numeral(it.squares)} squares. That is the tour.`;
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
  tabs,
  questions,
  openings,
  legends,
  sentence,
  mask: "Mask",
  orderColumns: ["Order", "Moves so far", "Mask", "Knight on"],
  growthColumns: ["Pawns", "Orders", "States"],
  showCode: "Show the code",
  hideCode: "Hide the code",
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
    cover: "give each square a way in and a way out",
    loop: "while there are 2 or more pieces:",
    find: "  find two that pass close by",
    swap: "  cut a move from each, and tie their ends together",
    reroute: "  if there are none, change a few moves and go on",
    number: "number the squares along the line",
  },
};
