// The race of two searches, and their order of moves.
import { MAX_FORECAST_AREA } from "#limits";
import type { Cost, Lane, Obstacle, Square, StartCost, FatalMove } from "#page";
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
  racers: { fixed: "Plain backtracking", warnsdorff: "With Warnsdorff’s rule" },
  unforeseen: "Too long to follow",
  progress: ({ hasEnded, hasTour, placed }: Lane) =>
    hasEnded ? (hasTour ? "a tour" : "no tour") : `${placed.placed < 1e6 ? numeral(placed.placed) : "…"} so far`,

  sound: "From here, this search never has to step back.",
  failed: "The search has tried every walk from this start, and none is a tour.",
  unknownFatal: "This search could not be foretold, so its fatal moves are not known.",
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
  ownOrder: "Use your own order of moves",
  dragOrder: "Each is (row, column). Drag to change the order, or paste your program’s table.",
  howToOrder: "Drag it, or press ← or →",
  orders: { own: "Your own order", clockwise: "Clockwise", published: "Widely published", sorted: "Row by row" },
  pasteTable: "Paste your table",
  read: (moves: Square[]) => `Read as (row, column): ${moves.map(place).join(", ")}.`,
  fault,

  everyStart: "Every start",
  pickStart: "Every start: pick one",
  mapOf: (search: string) => `Every start: ${search}`,
  startCosts: (start: Square, { cost, hasTour }: StartCost) =>
    `${place(start)}: ${placements(cost)}${hasTour ? "" : ", no tour"}`,
  grades: {
    direct: "no retreat",
    second: "under a second",
    hour: "under an hour",
    year: "under a year",
    ages: "longer",
  },
  noTour: "no tour",
};
