import { misstep, tourPicture } from "#solvers";
import { ORDERS } from "../../../common/leaps.ts";
import { indexIn, same } from "../../../common/squares.ts";
import { job } from "../../jobs/jobs.ts";
import type { Puzzle } from "../../state/puzzle.ts";
import { type TourAction, act, effect, grabs } from "./act.ts";
import { explain } from "./explain.tsx";
import { open } from "./opening.ts";
import { pasted } from "./pasted.tsx";
import { play } from "./play.tsx";
import { type TourPosition, at } from "./position.ts";
import { OPENING, TOOLS, type TourState, baseOf, keys, loss, refusal, replay, revealed } from "./state.ts";
import { walkSoFar } from "./walking.ts";
import { watch } from "./watch.tsx";
import { writing } from "./writing.ts";

const EXAMPLES = {
  spiral: "start=0,0",
  woven: "size=18x18&style=untangled&symmetry=quarter&look=woven",
  word: "size=33x40&shape=AhBFiBHBJKJDSKJDSKJDSKJDSKJEHBJKJFFCJKJMJKJJBCJKJDSKJDSKJDSKJDlBBBBlBDlBDlBDlBDlBDlBDlBDSKJDSKJDSKJDSKJDSKJDSKJDSKJDSKJDSKJCTKJDSKJD",
  closed: "size=8x8&start=0,0&closed=1",
  slow: `size=8x8&start=0,1&mode=explain&view=fixed&moves=${ORDERS.published.join(";")}`,
  wrongColour: "size=7x7&start=0,1",
  puzzle: "size=5x5&start=4,2&clues=0,4,2;7,3,0;9,0,3;11,4,3;12,3,1;20,0,4&from=1&mode=play",
  smallest: "size=3x4&start=0,0",
  one: "size=1x1&start=0,0",
};

export const tour: Puzzle<TourState, TourPosition, TourAction> = {
  name: "tour",
  opening: OPENING,
  keys,
  refusal,
  loss,
  open,
  revealed,
  replay,
  at,
  act,
  grabs,
  effect,
  tools: TOOLS.map((name) => ({
    name,
    icon: name === "start" ? "knight" : name,
    label: (words) => words.tour.tools[name],
  })),
  random: (problem, seed) => job("randomTour", { problem, seed }),
  unsolved: ({ state, board }) => tourPicture({ problem: board, notes: { base: baseOf(state.problem) } }),
  exercise: ({ problem }, words) => words.tour.exercise(problem, baseOf(problem)),
  writing,

  titles: (words) => words.tour,
  examples: Object.entries(EXAMPLES).map(([name, query]) => ({
    label: (words) => words.tour.examples[name as keyof typeof EXAMPLES],
    link: `#tour?${query}`,
  })),

  screen({ position, ...rest }) {
    switch (position.kind) {
      case "watch":
        return watch({ position, ...rest });
      case "pasted":
        return pasted({ position, ...rest });
      case "play":
        return play({ position, ...rest });
      case "explain":
        return explain({ position, ...rest });
    }
  },

  describe(position, square, { tour: { contents } }) {
    const { board, picture, step } = position;
    if (indexIn(board.blocked, square) >= 0) return contents.blocked;
    if (same(square, picture.knight(step))) return contents.knight;
    if (same(square, board.start) || same(square, board.end))
      return contents[same(square, board.end) ? "end" : "start"];
    const clue = board.clues.find((it) => same(it.square, square));
    if (clue) return contents.clue(clue.step + baseOf(position.state.problem));
    if (position.kind !== "play" || !position.visited) return contents.open;
    const fault = misstep({ problem: board, squares: [...walkSoFar(position), square] });
    return !fault ? contents.move : fault.kind === "visited" ? contents.visited : contents.open;
  },
};
