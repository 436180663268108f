import { hasLeetCodeRules } from "../../../common/leetcode.ts";
import { indexIn, same } from "../../../common/squares.ts";
import { job } from "../../jobs/jobs.ts";
import type { Puzzle } from "../../state/puzzle.ts";
import { type CaptureAction, act, effect, grabs } from "./act.ts";
import { explain } from "./explain.tsx";
import { play } from "./play.tsx";
import { type CapturePosition, at, unsolved } from "./position.ts";
import { type CaptureState, OPENING, TOOLS, keys, loss, open, refusal, replay } from "./state.ts";
import { watch } from "./watch.tsx";

const EXAMPLES = {
  corner: "knight=1,1&pawns=0,0",
  diagonal: "knight=0,2&pawns=1,1;2,2;3,3",
  passing: "knight=0,0&pawns=1,2;2,4",
  trap: "knight=26,22&pawns=6,9;5,31;13,44;17,18;29,5;31,38;43,14;45,43",
  shortest: "knight=7,0&pawns=0,7&size=8x8",
  tricky: "knight=0,0&pawns=6,9;2,8;0,10",
  chessboard: "knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8",
  heat: "knight=24,24&pawns=8,12;12,38;40,30;34,8&heat=1",
  fifteen: "knight=24,25&pawns=3,4;2,27;6,45;11,14;14,35;20,3;22,46;27,16;30,33;36,6;38,23;37,44;46,12;47,31;45,47",
};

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
  examples: Object.entries(EXAMPLES).map(([name, query]) => ({
    label: (words) => words.capture.examples[name as keyof typeof EXAMPLES],
    link: `#capture?${query}`,
  })),
  screen: (props) => ({ watch, play, explain })[props.position.state.view.mode](props),

  describe({ state: { problem }, review, over, picture, step }, square, { capture: { contents } }) {
    const pawn = indexIn(problem.pawns, square);
    const isTaken = review.turns.slice(0, over).some((turn) => turn.pawn === pawn);
    if (pawn >= 0) return contents.pawn(pawn, isTaken);
    return !same(square, problem.knight)
      ? contents.empty
      : same(square, picture.knight(step))
        ? contents.knight
        : contents.start;
  },
};
