// The capture game, as the page's `Puzzle`.
import { hasLeetCodeRules } from "../../../common/leetcode.ts";
import { indexIn, same } from "../../../common/squares.ts";
import { job } from "../../jobs/jobs.ts";
import type { Puzzle } from "../../state/puzzle.ts";
import { type CaptureAction, act, effect, grabs } from "./act.ts";
import { examples } from "./examples.ts";
import { explain } from "./explain.tsx";
import { LEVELS } from "./levels.ts";
import { play } from "./play.tsx";
import { type CapturePosition, at, unsolved } from "./position.ts";
import { type CaptureState, OPENING, TOOLS, keys, loss, open, refusal, replay } from "./state.ts";
import { watch } from "./watch.tsx";

export const capture: Puzzle<CaptureState, CapturePosition, CaptureAction> = {
  name: "capture",
  opening: OPENING,
  keys,
  refusal,
  loss,
  open,
  question: ({ problem }) => (problem.pawns.length ? problem : undefined),
  replay,
  at,
  act,
  grabs,
  effect,
  tools: TOOLS.map((name) => ({ name, icon: name, label: (words) => words.capture.tools[name] })),
  random: (problem, seed) => job("randomCapture", { problem, seed }),
  levels: LEVELS,
  daily: (seed) => job("dailyCapture", { seed }),

  unsolved: ({ state }) => unsolved(state.problem),
  exercise: ({ problem }, words) => (problem.pawns.length ? words.capture.exercise(problem) : ""),
  writing({ state: { problem, view }, review, solved, over }) {
    if (!solved) return { obstacle: (words) => words.page.stillSolving };
    const isPlay = view.mode === "play";
    const turns = isPlay ? review.turns.slice(0, over) : review.turns;
    return {
      title: (words) => (isPlay ? words.capture.gameAsText : words.capture.solutionAsText),
      job: (format) => job("writeCapture", { problem, turns, format }),
      leetCodeLoses: hasLeetCodeRules(problem) ? undefined : (words) => words.capture.otherGame,
    };
  },

  titles: (words) => words.capture,
  examples,
  screen: (props) => ({ watch, play, explain })[props.position.state.view.mode](props),

  describe({ state: { problem }, review, over, choices, picture, step }, square, { capture: { contents } }) {
    const pawn = indexIn(problem.pawns, square);
    const isTaken = review.turns.slice(0, over).some((turn) => turn.pawn === pawn);
    if (pawn >= 0) return contents.pawn(pawn, isTaken, choices?.moves[pawn]);
    if (!same(square, problem.knight)) return contents.empty;
    return same(square, picture.knight(step)) ? contents.knight : contents.start;
  },
};
