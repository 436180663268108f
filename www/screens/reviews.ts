// Asks for capture games, and spares the solver the turns that it has seen in any mode.
import type { Player } from "../../lib/types.ts";
import { NO_REVIEW, type Review } from "../jobs.ts";
import type { Ask } from "../solver.ts";
import type { Capture } from "../state.ts";

const latest = new WeakMap<Capture, Review>();

export const latestReview = (capture: Capture): Review | undefined => latest.get(capture);

export function reviewOf(capture: Capture, taken: number[], computers: Player[], ask: Ask): Review | undefined {
  const review = ask("review", { capture, taken, computers, known: latest.get(capture) ?? NO_REVIEW });
  if (review) latest.set(capture, review);
  return review;
}

export const bestLine = (capture: Capture, ask: Ask): Review | undefined =>
  reviewOf(capture, [], ["alice", "bob"], ask);
