// Edit a capture position, and watch best play.
import { Show } from "../../pkg/wasm.js";
import { NO_REVIEW, type Review } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import type { Capture, State } from "../state.ts";
import { NAMES, counted } from "../words.ts";
import { LIFTED_PROMPT, captureTools } from "./capture-tools.ts";
import { diagnosis } from "./diagnosis.ts";
import { bestLine } from "./reviews.ts";
import type { Screen, Status } from "./screen.ts";
import { stepsBefore, turnList } from "./turns.ts";

function captureStatus({ pawns, toMove }: Capture, review: Review): Status {
  const detail = `with best play, ${NAMES[toMove]} first. They take turns to send the knight to a pawn: Alice wants many moves, Bob few.`;
  return {
    headline: counted(stepsBefore(review.turns), "move"),
    detail: pawns.length ? detail : "There are no pawns yet.",
  };
}

export function watchCapture(state: State, ask: Ask): Screen {
  const { capture, values, heat } = state;
  const review = bestLine(capture, ask);
  const report = review && diagnosis(state, review.turns, ask);
  const { holding, ...tools } = captureTools(state);
  const { list, follow } = turnList(capture, review?.turns ?? []);

  return {
    show: () =>
      Show.capture(capture, review ?? NO_REVIEW, {
        values,
        heat,
        preview: values,
        spotlight: holding ? capture.knight : undefined,
      }),
    status: review && captureStatus(capture, review),
    prompt: holding
      ? LIFTED_PROMPT
      : report
        ? ""
        : "Click a square to add or remove a pawn. Drag any piece, or click the knight and then its new square.",
    panel: [report, list],
    solution: () => review && { capture, turns: review.turns },
    story: JSON.stringify([capture, !review]),
    // The overlays are about the position as it stands, so it waits to be studied.
    opening: values || heat ? "pause" : "play",
    follow,
    ...tools,
  };
}
