// The knight's tour, as the page's `Puzzle`.
import { walkFault, tourPicture } from "#page";
import { indexIn, same } from "../../../common/squares.ts";
import { job } from "../../jobs/jobs.ts";
import type { Puzzle } from "../../state/puzzle.ts";
import { type TourAction, act, effect, grabs } from "./act.ts";
import { examples } from "./examples.ts";
import { explain, rules } from "./explain.tsx";
import { LEVELS } from "./levels.ts";
import { lostLevel } from "./lost-level.tsx";
import { open } from "./opening.ts";
import { pasted } from "./pasted.tsx";
import { play } from "./play.tsx";
import { type TourPosition, at } from "./position.ts";
import { OPENING, TOOLS, type TourState, baseOf, keys, loss, refusal, replay, revealed } from "./state.ts";
import { walkSoFar } from "./walking.ts";
import { watch } from "./watch.tsx";
import { writing } from "./writing.ts";

export const tour: Puzzle<TourState, TourPosition, TourAction> = {
  name: "tour",
  opening: OPENING,
  keys,
  refusal,
  loss,
  open,
  studiesMoves: ({ view }) => view.mode === "explain",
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
  levels: LEVELS,
  daily: (seed) => job("dailyTour", { seed }),
  unsolved: ({ state, board }) => tourPicture({ problem: board, notes: { base: baseOf(state.problem) } }),
  exercise: ({ problem }, words) => words.tour.exercise(problem, baseOf(problem)),
  writing,

  titles: (words) => words.tour,
  examples,

  screen({ position, ...rest }) {
    switch (position.kind) {
      case "watch":
        return watch({ position, ...rest });
      case "pasted":
        return pasted({ position, ...rest });
      case "lost-level":
        return lostLevel({ position, ...rest });
      case "play":
        return play({ position, ...rest });
      case "explain":
        return explain({ position, ...rest });
      case "rules":
        return rules({ position, ...rest });
    }
  },

  describe(position, square, { tour: { contents }, rules: { fates } }) {
    const { board, picture, step } = position;
    const fate = position.kind === "rules" && position.fates?.[square[0] * board.cols + square[1]];
    if (fate) return fates[fate];
    if (indexIn(board.blocked, square) >= 0) return contents.blocked;
    if (same(square, picture.knight(step))) return contents.knight;
    if (same(square, board.start) || same(square, board.end))
      return contents[same(square, board.end) ? "end" : "start"];
    const clue = board.clues.find((it) => same(it.square, square));
    if (clue) return contents.clue(clue.step + baseOf(position.state.problem));
    if (position.kind !== "play" || !position.visited) return contents.open;
    const fault = walkFault({ problem: board, squares: [...walkSoFar(position), square] });
    return !fault ? contents.move : fault.kind === "visited" ? contents.visited : contents.open;
  },
};
