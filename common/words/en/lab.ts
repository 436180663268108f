// The race of two searches.
import { MAX_FORECAST_AREA } from "#limits";
import type { Cost, Lane, Obstacle, Square, FatalMove } from "#page";
import type { MovesFault } from "#readers";
import { PLACEMENTS_A_SECOND, duration, numeral, place, rounded } from "../format.ts";

const amount = ({ placed, exact }: Cost): string => (exact ? numeral(placed) : `about ${rounded(placed, "en")}`);

export const placements = (cost: Cost): string => `${amount(cost)} placement${cost.placed === 1 ? "" : "s"}`;

function harm(it: Obstacle): string {
  switch (it.kind) {
    case "stuck":
      return "no move leads on from there";
    case "cut-off":
    case "dead-end-next":
      return `it stranded ${"count" in it && it.count > 1 ? "the marked squares" : place(it.square)}`;
    case "dead-ends":
      return `it left ${it.count} marked squares one way in each, and only one can be last`;
    case "dead-end-not-end":
    case "dead-end-not-home":
      return `it left ${place(it.square)} one way in, and the tour cannot end there`;
    case "dead-end-colour":
      return `it left ${place(it.square)} one way in, so that must be last, and the last square has the other colour`;
    case "clash":
      return "no tour begins with those moves, and the proof turns on what is marked";
    default:
      return "no tour begins with those moves";
  }
}

function fault(it: MovesFault): string {
  switch (it.kind) {
    case "no-table":
      return "No table of moves is there. Paste eight pairs, such as (2, 1), or two lists of eight.";
    case "lacks":
      return `That table lacks the leap ${place(it.leap)}. It must hold each of the eight once.`;
    case "several":
      return "That text gives more than one order. Paste one table alone, with its brackets.";
  }
}

export const lab = {
  race: "The race",
  placements,
  time({ placed }: Cost): string {
    const time = duration(placed / PLACEMENTS_A_SECOND, "en", "years");
    return time ? `about ${time} at 100 million a second` : "no time to speak of";
  },
  rules: { warnsdorff: "The same code, with its moves sorted", fixed: "Plain backtracking" },
  unforeseen: "Too long to follow",
  progress: ({ hasEnded, hasTour, placed }: Lane) =>
    hasEnded ? (hasTour ? "a tour" : "no tour") : `${placed.placed < 1e6 ? numeral(placed.placed) : "…"} so far`,

  sound: "From here, this search never has to step back.",
  tooLarge: `A search can be foretold on up to ${MAX_FORECAST_AREA} squares. On this board, its fatal moves are not known.`,
  fatal: ({ step, square }: FatalMove, obstacle: Obstacle) =>
    `Step ${step}, to ${place(square)}, was fatal: ${harm(obstacle)}.`,
  looming: ({ step, square }: FatalMove) =>
    `A tour is still possible, but step ${step}, to ${place(square)}, will be fatal.`,
  hopeless: "There is no tour from this start, but the search cannot know that.",
  wasted: ({ step, cost }: FatalMove) => `The search spends ${placements(cost)} before it takes step ${step} back.`,
  skip: "Skip to when it is taken back",
  skipTo: "Skip to that move",
  takeBack: "Take it back",
  shortened: "A step is one move or one retreat. After 20,000, the replay skips ahead.",

  order: "Order of moves",
  dragOrder: "Order of moves (row, column): drag to change",
  howToOrder: "Drag it, or press ← or →",
  orders: { own: "Your own order", clockwise: "Clockwise", published: "Widely published", sorted: "Row by row" },
  pasteTable: "Paste your table",
  read: (moves: Square[]) => `Read as (row, column): ${moves.map(place).join(", ")}.`,
  fault,

  everyStart: "Every start",
  pickStart: "Every start: pick one to race from it",
  grades: {
    direct: "no retreat",
    second: "under a second",
    hour: "under an hour",
    year: "under a year",
    ages: "longer",
  },
  noTour: "no tour",
};
