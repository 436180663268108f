// What was read, as a state of its puzzle.
import type { Marked, TourProblem } from "#extras";
import { capture } from "../puzzles/capture/index.ts";
import { type CaptureState, EMPTY } from "../puzzles/capture/state.ts";
import { tour } from "../puzzles/tour/index.ts";
import { type TourState, UNPLAYED } from "../puzzles/tour/state.ts";
import type { Puzzle, State } from "../shell/puzzle.ts";
import { type Session, stateOf } from "../shell/session.ts";
import type { Saying } from "../words/index.ts";

export interface Opening {
  puzzle: Puzzle;
  state: State;
  summary: Saying;
}

function caseOpening(session: Session, { case: found, oddOutput }: Marked & { kind: "case" }): Opening {
  const { output, expected, name: _, ...position } = found;
  const { play, view } = stateOf(session, capture);
  const state: CaptureState = {
    problem: { ...EMPTY, ...position },
    play: { taken: [], computer: play.computer, answer: output, expected },
    view: { ...view, mode: "watch" },
    moments: {},
  };
  const summary: Saying = ({ paste }) => (oddOutput ? paste.oddOutput(oddOutput) : paste.readCase(found));
  return { puzzle: capture, state, summary };
}

/** Without a tour to check, the page solves the problem. */
export function tourOpening(session: Session, problem: TourProblem, read?: string): Opening {
  const view = { ...stateOf(session, tour).view, mode: "watch", shade: false } as const;
  const pasted = read === undefined ? undefined : { tour: read, switched: false };
  const state: TourState = { problem, play: { ...UNPLAYED, pasted }, view, moments: {} };
  return { puzzle: tour, state, summary: ({ paste }) => (pasted ? paste.readTour : paste.readProblem)(problem) };
}

export const opening = (session: Session, answer: Marked): Opening =>
  answer.kind === "case" ? caseOpening(session, answer) : tourOpening(session, answer.problem, answer.tour);
