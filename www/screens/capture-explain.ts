// The textbook algorithms for the capture game, on the position or on its last few turns.
import { Show } from "../../pkg/wasm.js";
import { openLink } from "../open.ts";
import { button, h } from "../dom.ts";
import { NO_REVIEW, type Review } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import type { Capture, State } from "../state.ts";
import { store } from "../store.ts";
import { NAMES, counted } from "../words.ts";
import { LIFTED_PROMPT, captureTools } from "./capture-tools.ts";
import { lesson } from "./card.ts";
import { bestLine } from "./reviews.ts";
import type { Screen } from "./screen.ts";
import { stepsBefore } from "./turns.ts";

/** With more, a tree or a table is a wall of cells. */
const MOST_PAWNS = 6;
const CORNER = "#capture?knight=1,1&pawns=0,0&size=8x8&mode=explain";

/** The position that the best line reaches with `count` turns to go. */
function ending(capture: Capture, { turns }: Review, count: number): Capture {
  const last = turns.slice(-count);
  const pawns = capture.pawns.filter((_, index) => last.some(({ pawn }) => pawn === index));
  return { ...capture, knight: last[0]!.path[0]!, pawns, toMove: last[0]!.player };
}

function turnsChoice({ lastTurns }: State): HTMLElement {
  const choice = (count: number): HTMLElement =>
    h(
      "button",
      { ariaPressed: String(count === lastTurns), onclick: () => store.adjust({ lastTurns: count }) },
      `${count}`,
    );
  return h(
    "div",
    "row muted",
    "Too many pawns to follow at once; edit them under Watch. Explain the last",
    h("div", "tabs", ...[2, 3, 4, 5, 6].map(choice)),
    "turns.",
  );
}

export function explainCapture(state: State, ask: Ask): Screen {
  const { capture, captureLesson, lastTurns } = state;
  const review = bestLine(capture, ask);
  const isWhole = capture.pawns.length <= MOST_PAWNS;
  const part = isWhole ? capture : review && ending(capture, review, lastTurns);
  const { holding, ...tools } = captureTools(state);
  const total = review ? stepsBefore(review.turns) : 0;
  const rest =
    review && !isWhole ? `; the last ${lastTurns} turns take ${total - stepsBefore(review.turns, -lastTurns)}` : "";
  const corner = h(
    "p",
    "row muted",
    "Point at an entry to see its route.",
    button("Show the corner oddity", () => openLink(CORNER)),
  );
  return {
    show: () => (part?.pawns.length ? Show.captureLesson(part, captureLesson) : Show.capture(capture, NO_REVIEW, {})),
    status: review && {
      headline: counted(total, "move"),
      detail: `with best play, ${NAMES[capture.toMove]} first${rest}.`,
    },
    prompt: holding ? LIFTED_PROMPT : capture.pawns.length ? "" : "Click a square to add a pawn.",
    solution: () => review && { capture, turns: review.turns },
    story: JSON.stringify([captureLesson, part]),
    ...lesson(captureLesson === "distances" && corner, !isWhole && turnsChoice(state)),
    ...(isWhole && tools),
  };
}
